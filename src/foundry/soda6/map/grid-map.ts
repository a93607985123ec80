import { STEPS } from "../../../rulesets/soda6/grid.ts";
import type { Point } from "../../world/tokens.ts";
import { NOWHERE, readPoint, writePoint, type Box, type ZoneMap } from "./zone-map.ts";

/** Square zones of one size, each named by its column and row. */
export class GridMap implements ZoneMap {
  readonly #area: Box;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;

  /** With a `side` of 0 the whole area is one zone, and so is everything outside it. */
  constructor(area: Box, side: number) {
    this.#area = area;
    this.#side = side;
    this.#columns = side ? Math.ceil(area.width / side) : 1;
    this.#rows = side ? Math.ceil(area.height / side) : 1;
  }

  get zones(): string[] {
    const columns = this.#columns;
    return Array.from({ length: columns * this.#rows }, (_, i) =>
      writePoint({ x: i % columns, y: Math.floor(i / columns) }),
    );
  }

  #name({ x, y }: Point): string | undefined {
    return x >= 0 && y >= 0 && x < this.#columns && y < this.#rows ? writePoint({ x, y }) : undefined;
  }

  #cell(zone: string): Point | undefined {
    const cell = readPoint(zone);
    return cell && this.#name({ x: Math.floor(cell.x), y: Math.floor(cell.y) }) === zone ? cell : undefined;
  }

  at(point: Point | undefined): string {
    const [area, side] = [this.#area, this.#side];
    if (side === 0) return "0,0";
    return (
      (point &&
        this.#name({ x: Math.floor((point.x - area.x) / side), y: Math.floor((point.y - area.y) / side) })) ??
      NOWHERE
    );
  }

  gap(from: string, to: string): number | undefined {
    const [a, b] = [this.#cell(from), this.#cell(to)];
    return b && (a ? Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) : Infinity);
  }

  ahead(zone: string, facing: string): string | undefined {
    const [cell, step] = [this.#cell(zone), STEPS.find(({ way }) => way === facing)];
    return cell && step && this.#name({ x: cell.x + step.x, y: cell.y + step.y });
  }

  around(zone: string): string[] {
    return STEPS.flatMap(({ way }) => this.ahead(zone, way) ?? []);
  }

  bounds(zone: string): Box | undefined {
    const [area, side, cell] = [this.#area, this.#side, this.#cell(zone)];
    if (!cell || side === 0) return cell && area;
    // The last zone of a row or column may be cut short by the map's edge.
    const [x, y] = [cell.x * side, cell.y * side];
    return {
      x: area.x + x,
      y: area.y + y,
      width: Math.min(side, area.width - x),
      height: Math.min(side, area.height - y),
    };
  }

  outlines(zone: string): number[][] {
    const { x = 0, y = 0, width = 0, height = 0 } = this.bounds(zone) ?? {};
    return this.#side ? [[x, y, x + width, y, x + width, y + height, x, y + height]] : [];
  }
}
