import { FACINGS } from "../../../rulesets/soda6/rows/movement.ts";
import type { Point } from "../../world/tokens.ts";

export interface Box extends Point {
  width: number;
  height: number;
}

/** The zone of whatever is in none: off the map, or between drawn zones. It has no neighbours. */
export const NOWHERE = "";

/** A scene's zones. The rules see only their ids, the steps between them, and which lies ahead of which. */
export interface ZoneMap {
  readonly zones: readonly string[];
  at(point: Point | undefined): string;
  /** Steps from one zone to another. Nothing if the second is no zone, and Infinity if there is no way. */
  gap(from: string, to: string): number | undefined;
  around(zone: string): string[];
  ahead(zone: string, facing: string): string | undefined;
  bounds(zone: string): Box | undefined;
  /** Closed outlines to draw, each as x, y, x, y… */
  outlines(zone: string): readonly number[][];
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Degrees clockwise from north. */
export function bearing(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

export function facingOf(degrees: number): (typeof FACINGS)[number] {
  return FACINGS.at(Math.round(degrees / 45) % 8) ?? "n";
}

export function degreesOf(facing: string): number {
  return 45 * FACINGS.findIndex((way) => way === facing);
}

export function writePoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function readPoint(text: string): Point | undefined {
  const [, x, y] = /^(-?[\d.]+),(-?[\d.]+)$/.exec(text) ?? [];
  return Number.isFinite(Number(x) + Number(y)) ? { x: Number(x), y: Number(y) } : undefined;
}
