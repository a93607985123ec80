import type { Change } from "./change.ts";

/**
 * One step of arithmetic or one consequence. `term` is a translation key's last part, and `ref` the key of an item
 * or actor to name in its place. One that is `veiled` is only for those who know its actor's numbers. More of a
 * `burden` is bad for its bearer.
 */
export type Note = { term: string; veiled?: boolean } & (
  | { kind: "die"; size: number; value: number }
  | { kind: "pool"; faces: number[]; value: number }
  | { kind: "plus" | "minus" | "divide" | "total" | "change"; value: number; ref?: string; burden?: boolean }
  | { kind: "flag"; ref?: string }
);

/** One actor's line on a card: what it did, paid and rolled. Automatic steps have no actor. */
export interface Line {
  line: number;
  by?: string;
  action: string;
  riders: string[];
  notes: Note[];
  /** Only the GM and the actor's owners may see it, or any of its outcomes. */
  secret?: boolean;
}

/** A reaction that a target could make. `most` is the largest amount that is affordable and of use. */
export interface Offer {
  action: string;
  most?: number;
  /** The rest of the step that takes the offer up. */
  targets?: string[];
  with?: object;
  /** Only the GM may take it up. */
  gm?: boolean;
  /** Who would make it, if not the target. */
  by?: string;
  /** What tells it from the other offers of its action. */
  terms?: string[];
  /** It is what happens if nobody answers. */
  usual?: boolean;
}

/** What a line did to one target. A later outcome with the same line and index replaces it. */
export interface Outcome {
  line: number;
  index: number;
  target: string;
  notes: Note[];
  waits?: "slot" | "answer";
  offers?: Offer[];
  /** Only the GM and the target's owners may see it. */
  secret?: boolean;
}

export interface RolledDie {
  actor: string;
  size: number;
  face: number;
}

/**
 * The smallest thing that can be taken back.
 * - `act`: something that an actor chose to do.
 * - `flow`: what follows by itself, such as hits landing and the order moving on.
 * - `undo`: the reversal of earlier beats. It cannot be taken back in turn.
 * - `edit`: a number that somebody typed. Nothing takes that back either.
 */
export interface Beat {
  kind: "act" | "flow" | "undo" | "edit";
  /** The action that it belongs to, which is also the id of that action's card. */
  deed?: string;
  /** The fight, round, slot and pass in which it began. */
  at?: Moment;
  advances?: "slot" | "round";
  /** It only gives somebody the floor. */
  opens?: true;
  /** What an undone deed did to the seats of a round that is over. It is reversed if play goes back to that round. */
  owed?: { at: Moment; changes: Change[] };
  changes: Change[];
  dice: RolledDie[];
  lines: Line[];
  outcomes: Outcome[];
}

export type Moment = [fight: string, round: number, slot: number, pass: number];

/** Everything that one request did. It holds ids, numbers and translation keys, never sentences. */
export interface GameRecord {
  /** The request's id. */
  id: string;
  seq: number;
  beats: Beat[];
  /** The beats that this record reverses, each as a record's `seq` and a position in it. */
  reverses?: [seq: number, beat: number][];
  /** The deeds that it takes back whole. */
  undoes?: string[];
}
