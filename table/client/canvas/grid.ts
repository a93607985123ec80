import type { Data } from "../../common/data.ts";

export interface Point {
  x: number;
  y: number;
}

type Offset = { i: number; j: number };

/** The table's only grid. A scene of another grid type is drawn and measured with squares too. */
export class SquareGrid {
  readonly type: number;
  readonly size: number;
  readonly sizeX: number;
  readonly sizeY: number;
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
}
