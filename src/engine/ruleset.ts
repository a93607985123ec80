import type { Play } from "./play.ts";
import type { Outcome } from "./record.ts";
import type { State, Tables } from "./state.ts";

/** The types that one ruleset plays with. */
export interface Game {
  tables: Tables;
  /** What the host knows and no action changes: the map and the settings. */
  stage: object;
  /** What a step's `with` may hold. */
  options: object;
}

/** One thing that an actor, or without `by` the GM, asks to do. */
export interface Step<G extends Game> {
  by?: string;
  do: string;
  targets?: string[];
  with?: G["options"];
}

export type Report = Pick<Outcome, "notes" | "offers" | "secret">;

export interface Landed extends Report {
  /** What follows once everything that lands together with it has landed. A preview never runs it. */
  after?: () => void;
}

/** What the turn order needs to know, also when it is only being displayed. */
export interface OrderRules<T extends Tables> {
  newSeat(): T["seats"];
  /** Higher goes first, entry by entry. Equal ranks share a slot. */
  rank(state: State<T>, id: string): readonly number[];
  /** Dead, fled, or otherwise without a turn. */
  isOut(state: State<T>, id: string): boolean;
  hasActions(seat: Readonly<T["seats"]>): boolean;
}

export interface Passes<G extends Game> {
  /** The number of this round's passes in which the actor has a turn. It is read as each pass opens. */
  count(state: State<G["tables"]>, id: string): number;
  /** Readies one seat for a later pass. */
  refill(seat: G["tables"]["seats"]): void;
}

export interface Ruleset<G extends Game> extends OrderRules<G["tables"]> {
  id: string;
  /** Carries out an action or a reaction, or refuses it. */
  act(play: Play<G>, step: Step<G> & { by: string }, line: number): void;
  /** Whether a step is taken in the actor's turn, and so opens its slot. */
  takesTurn(step: Step<G>, play: Play<G>): boolean;
  /** Whether a step is for the GM's eyes alone. It may not have been checked yet. */
  isSecret?(step: Step<G>, stage: G["stage"]): boolean;
  /** Whether a step interrupts the order, and so opens a slot of its own at once. */
  cutsIn?(step: Step<G>): boolean;
  /** Refuses an actor's step before anything is done for it. It also sees `end-turn` and `decline`. */
  admit?(play: Play<G>, step: Step<G> & { by: string }): void;
  /** The deed that a step adds to, if it is an answer rather than an action of its own. */
  answers(state: State<G["tables"]>, step: Step<G>): string | undefined;
  /** What a pending outcome would do as things stand, and how its target could react. */
  foresee(play: Play<G>, pending: Readonly<G["tables"]["pending"]>): Report;
  /** Whether the target's player wants to be asked about reactions. */
  asks(state: State<G["tables"]>, target: string): boolean;
  /** Outcomes of one slot land in rising order of this. */
  landingPhase(pending: Readonly<G["tables"]["pending"]>): number;
  land(play: Play<G>, pending: Readonly<G["tables"]["pending"]>): Landed;
  /** Who is drawn in when these actors start a fight. */
  drawnIn(play: Play<G>, actors: readonly string[]): string[];
  /** Carries out a step of the ruleset's own that has no actor, or refuses it. */
  command?(play: Play<G>, step: Step<G>, line: number): void;
  closeRound(play: Play<G>): void;
  /** `end-round` runs `closeRound` outside a fight too. */
  ticksInPeace?: boolean;
  /** Runs once the seats are ready, in the first round too. `options` are those of an `end-round` step. */
  openRound?(play: Play<G>, options?: G["options"]): void;
  /** Readies one seat for a new round. */
  refill(seat: G["tables"]["seats"]): void;
  /** Readies any seat that has joined a running fight. It may be called when none has. */
  welcome?(play: Play<G>): void;
  /** For a round of several phases or passes. */
  passes?: Passes<G>;
  /**
   * The actor's slot has come first, `shared` with others or not. Until the slot opens this is called again after
   * every request, so a second call must do no more than the first.
   */
  beginTurn?(play: Play<G>, id: string, shared: boolean): void;
  /** Places in the order can be bought as a round opens, so its first turn begins only when somebody acts. */
  opensWithPurchases?: boolean;
  closeFight(play: Play<G>): void;
  /** Pulls an actor's numbers back into range, after an undo that skipped later actions. */
  bound(actor: G["tables"]["actors"]): void;
}
