import type { Stage } from "./model.ts";
import { FACINGS } from "./rows/movement.ts";

/** A scenario's map: named squares, with east +x and south +y (S-R19). */
export function gridOf(
  zones: ReadonlyMap<string, readonly [number, number]>,
): Pick<Stage, "gap" | "ahead" | "around"> {
  const names = new Map([...zones].map(([name, square]) => [String(square), name]));
  const ahead = (zone: string, facing: string): string | undefined => {
    const square = zones.get(zone);
    const step = (more: string, less: string): number =>
      Number(facing.includes(more)) - Number(facing.includes(less));
    return square && names.get(String([square[0] + step("e", "w"), square[1] + step("s", "n")]));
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
