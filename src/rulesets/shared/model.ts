import type { Game } from "../../engine/ruleset.ts";
import type { State, Tables } from "../../engine/state.ts";

/** A place on the map: an axial hex `[q, r]`, or metres east and south, as the book's `map` says. */
export type At = [number, number];

/** What every actor has besides the fields of its form. The host works these out; only `at` is written back. */
export interface Body {
  kind: string;
  /** Different sides are enemies. */
  side: string;
  /** The standing answer: `ask`, `best` for the best free defence, or one of the form's `reactions`. */
  reaction: string;
  /** The GM has marked it as dead. */
  slain: boolean;
  hidden: boolean;
  /** Null off the map. Rules of distance then go by what the step says. */
  at: At | null;
  /** The keys of its rows in `items`, in the order of its sheet. */
  items: string[];
  /** What a scenario reads of its latest check. No document stores it. */
  latest?: Record<string, number | string | boolean>;
}

/** What every item has besides the fields of its form. `id` tells it from its holder's other items. */
export interface Gear {
  kind: string;
  id: string;
}

export interface BookTables extends Tables {
  actors: Body;
  items: Gear;
}

export type SettingValue = number | boolean | string;

export interface Stage {
  settings: Readonly<Record<string, SettingValue>>;
  /** What stands on the straight way between two places. A `low` obstacle stops feet and not sight. */
  obstacle(from: At, to: At): "none" | "low" | "wall";
  /** False beyond the edge of the battlefield. */
  contains(at: At): boolean;
}

/** What the `with` of any step may hold. */
export interface BookOptions {
  /** The pending row that the step answers. Without it, that is the oldest. */
  hit?: string;
  /** The GM waives the turn and its budget. */
  override?: boolean;
}

export interface BookGame extends Game {
  tables: BookTables;
  stage: Stage;
  options: BookOptions;
}

/** The game, to look at. A `Play` is one too. */
export interface Board<G extends BookGame> {
  state: State<G["tables"]>;
  stage: Stage;
}
