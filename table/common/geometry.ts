/** Every export here is a member of `foundry.utils`. */
import type { Point } from "./hexes.ts";

/** Positive if the points run anticlockwise on the screen, and 0 if they are in line. */
export function orient2dFast(a: Point, b: Point, c: Point): number {
  return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

/** Touching counts as crossing. Segments on one line never cross. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const [sideC, sideD] = [orient2dFast(a, b, c), orient2dFast(a, b, d)];
  if (sideC === 0 && sideD === 0) return false;
  return sideC * sideD <= 0 && orient2dFast(c, d, a) * orient2dFast(c, d, b) <= 0;
}
