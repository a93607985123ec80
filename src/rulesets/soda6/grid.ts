import type { Stage } from "./model.ts";
import { FACINGS } from "./rows/movement.ts";

/** One step in each direction, clockwise from north, with east +x and south +y (S-R19). */
export const STEPS = FACINGS.map((way) => ({
  way,
  x: Number(way.includes("e")) - Number(way.includes("w")),
  y: Number(way.includes("s")) - Number(way.includes("n")),
}));

/** A scenario's map: named squares. */
export function gridOf(
  zones: ReadonlyMap<string, readonly [number, number]>,
): Pick<Stage, "gap" | "ahead" | "around"> {
  const names = new Map([...zones].map(([name, square]) => [String(square), name]));
  const ahead = (zone: string, facing: string): string | undefined => {
    const square = zones.get(zone);
    const step = STEPS.find(({ way }) => way === facing);
    return square && step && names.get(String([square[0] + step.x, square[1] + step.y]));
  };
  return {
    gap(from, to) {
      const [a, b] = [zones.get(from), zones.get(to)];
      return a && b && Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]));
    },
    ahead,
    around: (zone) => FACINGS.flatMap((facing) => ahead(zone, facing) ?? []),
  };
}
