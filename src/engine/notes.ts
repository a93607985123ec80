import type { Note } from "./record.ts";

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

/** A change of something that its bearer would rather have less of, such as damage. */
export function burdenNote(term: string, value: number): Note {
  return { kind: "change", term, value, burden: true };
}

/** A modifier of either sign. One of 0 is left out. */
export function modifierNotes(term: string, value: number): Note[] {
  if (value === 0) return [];
  return [value > 0 ? plusNote(term, value) : minusNote(term, -value)];
}

/** Notes each of these modifiers under its term. */
export function noteModifiers(modifiers: Readonly<Record<string, number>>, notes: Note[]): void {
  for (const term in modifiers) {
    const value = modifiers[term];
    if (value) notes.push(...modifierNotes(term, value));
  }
}

/** Shows the name of an item or an actor. */
export function nameNote(term: string, ref: string): Note {
  return { kind: "flag", term, ref };
}

/** For a number off a sheet, such as a skill, which foes are not told. */
export function veiled(note: Note): Note {
  return { veiled: true, ...note };
}
