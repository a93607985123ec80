import type { Note } from "../../engine/record.ts";

export function flagNote(term: string): Note {
  return { kind: "flag", term };
}

function numbered(kind: "plus" | "minus" | "total" | "change"): (term: string, value: number) => Note {
  return (term, value) => ({ kind, term, value });
}

export const plusNote = numbered("plus");
export const minusNote = numbered("minus");
export const totalNote = numbered("total");
export const changeNote = numbered("change");
