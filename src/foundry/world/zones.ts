import { FACINGS } from "../../rulesets/soda6/rows/movement.ts";
import { SYSTEM } from "../system.ts";

export interface Point {
  x: number;
  y: number;
}

type MaybeScene = Scene.Implementation | null | undefined;

/** A scene without a zone grid is this one zone. */
const WHOLE_SCENE = "0,0";

/** The side of a zone in pixels, or 0 if the scene has no zone grid. */
export function zoneSide(scene: MaybeScene): number {
  const squares = Number(scene?.getFlag(SYSTEM, "zoneSquares"));
  return scene && squares >= 1 ? squares * scene.grid.size : 0;
}

export function writePoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function readPoint(text: string): Point | undefined {
  const [, x, y] = /^(-?[\d.]+),(-?[\d.]+)$/.exec(text) ?? [];
  return Number.isFinite(Number(x) + Number(y)) ? { x: Number(x), y: Number(y) } : undefined;
}

/** The zone that holds a point, named by its column and row. Without a point there is none to name. */
export function zoneAt(scene: MaybeScene, point: Point | undefined): string {
  const side = zoneSide(scene);
  if (!scene || side === 0) return WHOLE_SCENE;
  if (!point) return "";
  const { sceneX, sceneY } = scene.dimensions;
  return writePoint({ x: Math.floor((point.x - sceneX) / side), y: Math.floor((point.y - sceneY) / side) });
}

/** The middle of a token that stands, or would stand, with its top left corner at `corner`. */
export function centreOf(token: TokenDocument.Implementation, corner: Point = token._source): Point {
  const half = (token.parent?.grid.size ?? 0) / 2;
  return { x: corner.x + token.width * half, y: corner.y + token.height * half };
}

function isOnMap(scene: MaybeScene, { x, y }: Point): boolean {
  const side = zoneSide(scene);
  if (!scene || side === 0) return x === 0 && y === 0;
  return (
    x >= 0 && y >= 0 && x * side < scene.dimensions.sceneWidth && y * side < scene.dimensions.sceneHeight
  );
}

/** Steps from one zone to another, or nothing if the second is not on the map. */
export function zoneGap(scene: MaybeScene, from: string, to: string): number | undefined {
  const [a, b] = [readPoint(from), readPoint(to)];
  return a && b && isOnMap(scene, b) ? Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) : undefined;
}

/** One step in each direction. */
const STEPS = FACINGS.map((way) => ({
  way,
  x: Number(way.includes("e")) - Number(way.includes("w")),
  y: Number(way.includes("s")) - Number(way.includes("n")),
}));

export function neighbouringZones(scene: MaybeScene, zone: string): [way: string, zone: string][] {
  const from = readPoint(zone);
  return STEPS.flatMap(({ way, x, y }): [string, string][] => {
    const to = from && { x: from.x + x, y: from.y + y };
    return to && isOnMap(scene, to) ? [[way, writePoint(to)]] : [];
  });
}

/** Where a token goes in another zone: to `spot` if that lies in it, or else to the place that it has in its own. */
export function spotIn(token: TokenDocument.Implementation, zone: string, spot: string): Point | undefined {
  const scene = token.parent;
  const wanted = readPoint(spot);
  if (wanted && zoneAt(scene, centreOf(token, wanted)) === zone) return wanted;
  const [from, to] = [readPoint(zoneAt(scene, centreOf(token))), readPoint(zone)];
  if (!scene || !from || !to) return undefined;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const [side, { size }] = [zoneSide(scene), scene.grid];
  // The last zone of a row may be cut short by the map's edge.
  return {
    x: Math.min(token._source.x + (to.x - from.x) * side, sceneX + sceneWidth - token.width * size),
    y: Math.min(token._source.y + (to.y - from.y) * side, sceneY + sceneHeight - token.height * size),
  };
}

/** An empty square next to a token and in its zone, or failing that its own. */
export function spotBeside(token: TokenDocument.Implementation): Point {
  const { parent: scene, _source: at } = token;
  const size = scene?.grid.size ?? 0;
  const zone = zoneAt(scene, centreOf(token));
  const free = STEPS.map(({ x, y }) => ({ x: at.x + x * size, y: at.y + y * size })).find(
    ({ x, y }) =>
      zoneAt(scene, { x: x + size / 2, y: y + size / 2 }) === zone &&
      !scene?.tokens.some(({ _source }) => _source.x === x && _source.y === y),
  );
  return free ?? { x: at.x, y: at.y };
}
