import { flagNote, modifierNotes } from "../../engine/notes.ts";
import type { Play } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Game } from "../../engine/ruleset.ts";
import { memoized } from "./memo.ts";

/** Far above any real roll. */
export const MOST_DICE = 500;
const MOST_FACES = 1000;

/** `count` dice of `size` faces, taken off if `count` is negative. With no size it is a plain number. */
export interface Term {
  count: number;
  size?: number;
}

/** Reads a sum such as `2d6 + 1d4 − 1`, in either case and either width. `undefined` if it is none. */
export const readFormula = memoized((typed): readonly Term[] | undefined => {
  const text = typed.normalize("NFKC").replaceAll("−", "-").toLowerCase().trim();
  const terms: Term[] = [];
  const next = /\s*([+-]?)\s*(?:(\d{0,4})d(\d{1,4})|(\d{1,6}))/y;
  let dice = 0;
  while (next.lastIndex < text.length) {
    const [, sign, count, faces, plain] = next.exec(text) ?? [];
    if (sign === undefined || (sign === "" && terms.length > 0)) return undefined;
    const term = { count: Number(sign + (plain ?? (count || "1"))), ...(faces && { size: Number(faces) }) };
    if (term.size !== undefined) dice += Math.abs(term.count);
    if (dice > MOST_DICE || term.size === 0 || (term.size ?? 0) > MOST_FACES) return undefined;
    terms.push(term);
  }
  return terms.length > 0 ? terms : undefined;
});

/** Call it as an action is declared: by the time that damage is rolled, it is too late to refuse. */
export function requireFormula(typed: string): readonly Term[] {
  return readFormula(typed) ?? refuse("badFormula", { detail: typed });
}

/** Rolls the terms from left to right, and notes each under `term`. */
export function rollTerms<G extends Game>(
  play: Play<G>,
  by: string,
  terms: readonly Term[],
  term: string,
  notes: Note[],
): number {
  let total = 0;
  for (const { count, size } of terms) {
    if (size === undefined) {
      notes.push(...modifierNotes(term, count));
      total += count;
      continue;
    }
    play.setting.alike?.(Math.abs(count), size, (face) => face);
    for (let rolled = 0; rolled < Math.abs(count); rolled++) {
      const value = play.roll(by, size);
      notes.push(count > 0 ? { kind: "die", term, size, value } : { kind: "minus", term, value });
      total += Math.sign(count) * value;
    }
  }
  return total;
}

/** The sum of some modifiers, each under its term. */
export function netOf(modifiers: Readonly<Record<string, number>>): number {
  let net = 0;
  for (const term in modifiers) net += modifiers[term] ?? 0;
  return net;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function verdictNote(success: boolean): Note {
  return flagNote(success ? "success" : "failure");
}
