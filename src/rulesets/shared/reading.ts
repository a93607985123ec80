import type { GameRecord, Note, Outcome } from "../../engine/record.ts";

/** What one play of a step came to for one actor, as its card would tell it. */
export interface Reading {
  /** How much of each quantity befell the actor. */
  amounts: Map<string, number>;
  /** The result of the check that the step began with: a number, or the place of its grade. */
  result?: number;
  passed?: boolean;
}

/** A loss of one of the first, or a gain of one of the second, is damage. */
const HEALTH = new Set(["life", "armor", "durability", "overflow", "hp"]);
const HARM = new Set(["damage", "physical", "stun"]);
/** What a roll earns or costs its roller on the side. */
const ASIDES = new Set(["xp", "action", "nextAction", "edge", "moxie"]);

/** The notes on a step's own line, and its outcomes as its card ends up showing them. */
export function notesOf({ id, beats }: GameRecord): { line: Note[]; outcomes: Outcome[] } {
  const line: Note[] = [];
  const outcomes = new Map<number, Outcome>();
  for (const beat of beats) {
    if (beat.deed !== id) continue;
    for (const { notes } of beat.lines) line.push(...notes);
    for (const outcome of beat.outcomes) outcomes.set(outcome.index, outcome);
  }
  return { line, outcomes: [...outcomes.values()] };
}

function addAmounts(amounts: Reading["amounts"], notes: readonly Note[]): void {
  const add = (term: string, value: number): void => void amounts.set(term, (amounts.get(term) ?? 0) + value);
  // Points of healing count whether or not they are needed. Before `incoming` stands what a defence has cost.
  const healing = notes.some(({ kind, term }) => kind === "total" && term === "healing");
  const first = notes.findLastIndex(({ term }) => term === "incoming") + 1;
  for (const note of notes.slice(first)) {
    const { term } = note;
    if (note.kind === "total" && term === "healing") add(term, note.value);
    // A blow that is stopped whole is still about damage.
    else if (term === "unhurt" || (note.kind === "total" && term === "damage")) add("damage", 0);
    if (note.kind !== "change" || healing || ASIDES.has(term)) continue;
    const { value } = note;
    if (HEALTH.has(term)) add(value < 0 ? "damage" : "healing", Math.abs(value));
    else add(HARM.has(term) ? "damage" : term, Math.abs(value));
  }
}

/** Whether the last of these notes that says either way says yes. */
function verdictOf(notes: readonly Note[], yes: RegExp, no: RegExp): boolean | undefined {
  const last = notes.findLast(({ kind, term }) => kind === "flag" && (yes.test(term) || no.test(term)));
  return last && yes.test(last.term);
}

/** Reads a record by its notes alone, so that every action, and every one that a GM makes, has odds. */
export function readingOf(
  record: GameRecord,
  by: string,
  subject: string,
  grades?: { terms: readonly string[]; passing: number },
): Reading {
  const { line: own, outcomes } = notesOf(record);
  const amounts: Reading["amounts"] = new Map();
  const theirs: Note[] = [];
  for (const { target, notes } of outcomes) {
    if (target === by) own.push(...notes);
    if (target !== subject) continue;
    theirs.push(...notes);
    addAmounts(amounts, notes);
  }
  const check = own.find(({ kind, term }) =>
    grades ? kind === "flag" && grades.terms.includes(term) : kind === "pool" || term === "result",
  );
  const result = check && ("value" in check ? check.value : grades?.terms.indexOf(check.term));
  const passed =
    verdictOf(theirs, /^hit$|Done$/, /^(miss|avoided)$/) ??
    (grades && result !== undefined
      ? result >= grades.passing
      : verdictOf([...own, ...theirs], /^success$/, /^failure$/));
  return { amounts, result, passed };
}
