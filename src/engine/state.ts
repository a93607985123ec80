/** A fight in progress. `slot` counts this round's slots from 1, through all its passes. */
export interface Fight {
  id: string;
  round: number;
  /** A round goes through the order once, or in some rulesets once for each phase or pass. */
  pass: number;
  slot: number;
  /** An open slot's members are fixed. Until it opens, the order is live. */
  open: boolean;
}

/** One combatant's place in the round, under the actor's id. What a ruleset keeps under `turn` lasts one pass. */
export interface Seat {
  /** The number of the slot that it opened in this pass, or 0. */
  slot: number;
  ended: boolean;
  /** Took back an automatic "done", so the slot waits for an explicit one. */
  lingers: boolean;
  /** Has no turn in this pass. */
  idle?: boolean;
}

/** What a rolled action is about to do to one target. */
export interface Pending {
  deed: string;
  /** Where the outcome stands on its card: which actor's line, and which target of that line. */
  line: number;
  index: number;
  /** Orders one actor's pending outcomes as they were declared. */
  since: number;
  by: string;
  target: string;
  /** Waits for its shared slot to close. */
  held: boolean;
  /** It is held past its slot, until the order reaches this rank or the round ends. */
  until?: readonly number[];
  /** It is asked whatever the target's standing answer: of the target, or of the GM on the target's behalf. */
  audience?: "target" | "gm";
  /** Only the GM and the owners of the actor in `by` may know of it, until its target is asked. */
  secret?: boolean;
  asked: boolean;
  answered: boolean;
  /** The damage that it would do as things stand, for tokens and the tracker. */
  forecast: number;
}

/** The tables of rows that every ruleset has. A ruleset widens the rows and may add tables. */
export interface Tables {
  actors: object;
  fight: Fight;
  seats: Seat;
  pending: Pending;
}

export type TableName<T extends Tables> = keyof T & string;

/** A way to rank the seats: higher first, entry by entry. A seat without a rank is left out. */
export interface Ranking<T extends Tables> {
  /** Two rankings with the same id are the same. */
  id: object;
  rank(state: State<T>, id: string): readonly number[] | undefined;
}

/** The seats that share the highest rank, or the highest that is not above `from`. Any `most` of them will do. */
export interface Cut {
  from?: readonly number[];
  most?: number;
}

/** Read access to a game. Rows are asked for one at a time, so an action never reads the whole world. */
export interface State<T extends Tables> {
  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined;
  ids(table: TableName<T>): readonly string[];
  /**
   * Only a state that learns of every change can have this. It gives, in seating order, a few seats among which are
   * those of the cut, whatever has been done to the rows with the `edited` ids.
   */
  shortlist?(ranking: Ranking<T>, cut: Cut, edited?: readonly string[]): readonly string[] | undefined;
}

/** The seats worth looking at for a cut of a ranking. The caller still judges each, so all of them will always do. */
export function candidates<T extends Tables>(
  state: State<T>,
  ranking: Ranking<T>,
  cut: Cut = {},
): readonly string[] {
  return state.shortlist?.(ranking, cut) ?? state.ids("seats");
}

/** The id of the only row in the `fight` table. */
export const FIGHT = "current";

export function fightOf<T extends Tables>(state: State<T>): Readonly<Fight> | undefined {
  return state.get("fight", FIGHT);
}

/** Whether nobody has yet acted, held or ended a turn in this round. */
export function isRoundOpening<T extends Tables>(state: State<T>): boolean {
  const fight = fightOf(state);
  return fight?.slot === 1 && fight.pass === 1 && !fight.open;
}

export function pendingId({ deed, line, index }: Pick<Pending, "deed" | "line" | "index">): string {
  return `${deed}_${line}_${index}`;
}

export function rowsOf<T extends Tables, K extends TableName<T>>(
  state: State<T>,
  table: K,
): Readonly<T[K]>[] {
  return state
    .ids(table)
    .map((id) => state.get(table, id))
    .filter((row) => row !== undefined);
}
