import type { Play } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import type { Step } from "../../engine/ruleset.ts";
import type { Fight, Pending, Seat, State } from "../../engine/state.ts";
import type { Effect, Guard } from "./effects.ts";
import type { Options } from "./options.ts";

export const APPROACHES = ["force", "quick", "clever", "sense", "stealth", "charm"] as const;
export type Approach = (typeof APPROACHES)[number];

/** Stats with a maximum. */
export const RESOURCES = ["life", "armor", "energy", "sanity"] as const;
export type Resource = (typeof RESOURCES)[number];

export const COUNTERS = ["weakness", "overflow", "xp"] as const;
export type Stat = Resource | (typeof COUNTERS)[number];

export const ASPECT_TAGS = ["mindControl", "summon", "float", "fly", "airControl", "teleport"] as const;
export const PLACES = ["hand", "worn", "pack"] as const;

export interface Gauge {
  value: number;
  max: number;
}

/** A character or a vehicle. A vehicle has armor alone: its other gauges and its dice are 0. */
export interface Actor extends Record<Resource, Gauge> {
  kind: "character" | "vehicle";
  side: string;
  zone: string;
  /** The host's own word for the exact place within the zone. The rules only carry it along. */
  spot: string;
  altitude: number;
  approaches: Record<Approach, number>;
  weakness: number;
  overflow: number;
  xp: number;
  initiative: number;
  healer: boolean;
  /** Dead whatever its life says. */
  slain: boolean;
  /** The standing answer when hit: `ask`, `never`, or a reaction's id. */
  reaction: string;
  aspects: { id: string; tag: string }[];
  /** Ids of the items that it wears. */
  worn: string[];
  effects: Record<string, Effect>;
}

export interface Item {
  durability: number;
}

export interface Turn extends Seat {
  actions: number;
  /** Standard actions taken this round. */
  taken: number;
  /** Actions won or owed after the turn was over, settled as the next round opens. */
  carry: number;
  /** A max roll has given its one extra action this round. */
  maxRolled: boolean;
}

/** A rolled action on its way to one target. */
export interface Hit extends Pending {
  action: string;
  riders: string[];
  result: number;
  /** Damage added after the defences. */
  extra: number;
  /** The target's defences as they stood when the action was rolled, and its reactions since. */
  guards: Guard[];
  /** The resister's result, in a contest. */
  against?: number;
  backfires: boolean;
  /** It was rolled while the target was in no fight. */
  calm: boolean;
  /** The target's own rolls and payments, to show before the arithmetic. */
  notes: Note[];
  with: Pick<Options, "split" | "to" | "spot" | "pin">;
}

export interface Tables {
  actors: Actor;
  items: Item;
  fight: Fight;
  seats: Turn;
  pending: Hit;
}

export interface Stage {
  /** Steps between two zones on the ground, or `undefined` if either is not on the map. */
  gap(from: string, to: string): number | undefined;
  /** A fight takes in everybody, and not only those in the zones where it starts. */
  oneBattlefield: boolean;
}

export interface Soda6 {
  tables: Tables;
  stage: Stage;
  options: Options;
}

export type Soda6Play = Play<Soda6>;
export type Soda6State = State<Tables>;
export type Soda6Step = Step<Soda6>;
