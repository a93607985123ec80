import type { Polygon, Rectangle } from "pixi.js";
import type { Point } from "../canvas/grid.ts";
import { welcome } from "../connection.ts";
import { Document } from "./document.ts";
import type { Scene } from "./scene.ts";

interface RectangleShape extends Point {
  type: "rectangle";
  width: number;
  height: number;
  rotation: number;
  anchorX?: number;
  anchorY?: number;
}

type Shape = { hole: boolean } & (RectangleShape | { type: "polygon"; points: number[] });

function outline(shape: Shape): Polygon {
  if (shape.type === "polygon") return new PIXI.Polygon([...shape.points]);
  const { x, y, width, height, rotation, anchorX = 0, anchorY = 0 } = shape;
  const [left, top] = [x - anchorX * width, y - anchorY * height];
  // A rectangle turns about its centre in v13, and about its origin in v14.
  const pivot = welcome.generation >= 14 ? { x, y } : { x: x + width / 2, y: y + height / 2 };
  const turn = new PIXI.Matrix()
    .translate(-pivot.x, -pivot.y)
    .rotate(rotation * PIXI.DEG_TO_RAD)
    .translate(pivot.x, pivot.y);
  const corners = [
    { x: left, y: top },
    { x: left + width, y: top },
    { x: left + width, y: top + height },
    { x: left, y: top + height },
  ];
  return new PIXI.Polygon(corners.map((corner) => turn.apply(corner)));
}

export class RegionDocument extends Document {
  static override documentName = "Region";
  declare parent: Scene | null;
  declare color: string;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };

  /** One for each shape, holes included. Overlapping shapes are not merged. */
  get polygons(): Polygon[] {
    return this.shapes.map(outline);
  }

  get bounds(): Rectangle {
    const points = this.shapes.filter(({ hole }) => !hole).flatMap((shape) => outline(shape).points);
    if (!points.length) return new PIXI.Rectangle();
    const xs = points.filter((_, index) => index % 2 === 0);
    const ys = points.filter((_, index) => index % 2 === 1);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return new PIXI.Rectangle(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
  }

  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  /** A point without an elevation is in no region. A later shape covers or cuts an earlier one. */
  testPoint({ x, y, elevation }: Point & { elevation: number }): boolean {
    if (!(this.elevation.bottom <= elevation && elevation <= this.elevation.top)) return false;
    return this.shapes.findLast((shape) => outline(shape).contains(x, y))?.hole === false;
  }
}
