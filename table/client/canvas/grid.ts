import { CONST } from "../../common/constants.ts";
import type { Data } from "../../common/data.ts";
import * as hex from "../../common/hexes.ts";
import type { Cube, Offset, Point } from "../../common/hexes.ts";

export type { Point };

const { GRIDLESS, SQUARE, HEXODDR } = CONST.GRID_TYPES;

export abstract class BaseGrid {
  readonly type: number;
  readonly size: number;
  sizeX: number;
  sizeY: number;
  readonly distance: number;
  readonly units: string;
  readonly color: string;
  readonly alpha: number;

  constructor({ type, size, distance, units, color, alpha }: Data) {
    this.type = Number(type);
    this.size = this.sizeX = this.sizeY = Number(size);
    this.distance = Number(distance);
    this.units = String(units);
    this.color = String(color);
    this.alpha = Number(alpha);
  }

  get isGridless(): boolean {
    return this.type === GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type >= HEXODDR;
  }

  abstract getOffset(place: Point | Offset): Offset;
  abstract getCenterPoint(place: Point | Offset): Point;
  abstract getTopLeftPoint(place: Point | Offset): Point;
  /** The corners of a space, measured from its centre. */
  abstract getShape(): Point[];

  getVertices(place: Point | Offset): Point[] {
    const center = this.getCenterPoint(place);
    return this.getShape().map(({ x, y }) => ({ x: center.x + x, y: center.y + y }));
  }
}

/** A gridless scene is drawn and measured with squares too. */
export class SquareGrid extends BaseGrid {
  getOffset(place: Point | Offset): Offset {
    return "i" in place
      ? { i: place.i, j: place.j }
      : { i: Math.floor(place.y / this.size), j: Math.floor(place.x / this.size) };
  }

  getTopLeftPoint(place: Point | Offset): Point {
    const { i, j } = this.getOffset(place);
    return { x: j * this.size, y: i * this.size };
  }

  getCenterPoint(place: Point | Offset): Point {
    const { x, y } = this.getTopLeftPoint(place);
    return { x: x + this.size / 2, y: y + this.size / 2 };
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }
}

export class HexagonalGrid extends BaseGrid {
  readonly columns: boolean;
  readonly even: boolean;

  constructor(config: Data) {
    super(config);
    const layout = hex.layoutOf(this.type, this.size);
    this.columns = layout.columns;
    this.even = layout.even;
    this.sizeX = layout.sizeX;
    this.sizeY = layout.sizeY;
  }

  static cubeRound(cube: Cube): Cube {
    return hex.round(cube);
  }

  static cubeDistance(a: Cube, b: Cube): number {
    return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
  }

  getCube(place: Point | Offset | Cube): Cube {
    if ("i" in place) return hex.offsetToCube(this, place);
    if (!("q" in place)) return hex.round(hex.pointToCube(this, place));
    if (typeof place.s !== "number") throw new Error("A cube needs q, r and s.");
    return hex.round(place);
  }

  getOffset(place: Point | Offset | Cube): Offset {
    return hex.cubeToOffset(this, this.getCube(place));
  }

  getCenterPoint(place: Point | Offset | Cube): Point {
    return hex.centerOf(this, this.getCube(place));
  }

  getTopLeftPoint(place: Point | Offset | Cube): Point {
    return hex.topLeftOf(this, this.getCube(place));
  }

  getShape(): Point[] {
    const radius = this.size / Math.sqrt(3);
    return [0, 1, 2, 3, 4, 5].map((corner) => {
      const angle = ((this.columns ? 180 : 270) + 60 * corner) * (Math.PI / 180);
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  }
}

export function gridFor(config: Data): BaseGrid {
  return Number(config.type) >= HEXODDR ? new HexagonalGrid(config) : new SquareGrid(config);
}
