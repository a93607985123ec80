import { centreOf, type Point } from "../../world/tokens.ts";
import { mapOf, zoneOf } from "./scene-map.ts";
import { middleOf, readPoint, writePoint } from "./zone-map.ts";

/** How many squares out from the wanted one to look for room. */
const SEARCH = 12;

/** Finds room for tokens on one scene, and remembers what it has given out. */
export class Spots {
  readonly #taken: Set<string>;

  constructor(scene: Scene.Implementation | null | undefined) {
    this.#taken = new Set(scene?.tokens.map(({ _source }) => writePoint(_source)));
  }

  /** The empty square of a zone that is nearest to `near`. In a full zone, tokens share one. */
  near(token: TokenDocument.Implementation, zone: string, near: Point): Point {
    const size = token.parent?.grid.size ?? 1;
    const squares: Point[] = [];
    for (let y = -SEARCH; y <= SEARCH; y++) for (let x = -SEARCH; x <= SEARCH; x++) squares.push({ x, y });
    const corners = squares
      .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
      .map(({ x, y }) => ({ x: near.x + x * size, y: near.y + y * size }));
    const inside = (corner: Point): boolean => zoneOf(token, corner) === zone;
    const spot =
      corners.find((corner) => !this.#taken.has(writePoint(corner)) && inside(corner)) ??
      corners.find(inside) ??
      near;
    this.#taken.add(writePoint(spot));
    return spot;
  }

  /** Where a token goes in another zone: to `wanted` if that lies in it, or else to about the place that it has in its own. */
  within(token: TokenDocument.Implementation, zone: string, wanted: string): Point | undefined {
    const spot = readPoint(wanted);
    if (spot && zoneOf(token, spot) === zone) return spot;
    const map = mapOf(token.parent);
    const [from, to] = [map.bounds(zoneOf(token)), map.bounds(zone)];
    if (!to) return undefined;
    const { _source: corner } = token;
    const centre = centreOf(token);
    const aim = from
      ? {
          x: to.x + ((centre.x - from.x) * to.width) / from.width,
          y: to.y + ((centre.y - from.y) * to.height) / from.height,
        }
      : middleOf(to);
    const size = token.parent?.grid.size ?? 1;
    const inSquares = (pixels: number): number => Math.round(pixels / size) * size;
    return this.near(token, zone, {
      x: corner.x + inSquares(aim.x - centre.x),
      y: corner.y + inSquares(aim.y - centre.y),
    });
  }
}
