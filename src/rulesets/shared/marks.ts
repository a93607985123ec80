import type { Mark } from "./book.ts";

/** A mark for each state that holds, with its value if it is a number. */
export function marksFor(states: Record<string, number | boolean | undefined>, more?: Partial<Mark>): Mark[] {
  return Object.entries(states).flatMap(([term, value]) =>
    value ? { term, ...(value !== true && { value }), ...more } : [],
  );
}

/** A mark for each count, even one of 0. */
export function countMarks(counts: Record<string, number>): Mark[] {
  return Object.entries(counts).map(([term, value]) => ({ term, value }));
}
