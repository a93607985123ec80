import type { Play } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import type { Step } from "../../engine/ruleset.ts";
import type { Fight, Pending, Seat, State } from "../../engine/state.ts";
import type { Effect, Guard } from "./effects.ts";
import type { Carried, Given, Options } from "./options.ts";
import type { ActionRow, Primitive, Trait } from "./row.ts";
import type { Settings } from "./settings.ts";

export const APPROACHES = ["force", "quick", "clever", "sense", "stealth", "charm"] as const;
export type Approach = (typeof APPROACHES)[number];

/** Stats with a maximum. */
export const RESOURCES = ["life", "armor", "energy", "sanity"] as const;
export type Resource = (typeof RESOURCES)[number];

export const COUNTERS = ["weakness", "overflow", "xp"] as const;
export type Stat = Resource | (typeof COUNTERS)[number];

export const ASPECT_TAGS = ["mindControl", "summon", "float", "fly", "airControl", "teleport"] as const;
export type AspectTag = (typeof ASPECT_TAGS)[number];
/** The tag of a scene aspect that leaves nowhere to hide. */
export const OPEN_GROUND = "openGround";

/** Where a character can keep an item. */
export const PLACES = ["hand", "worn", "pack"] as const;
export type Place = (typeof PLACES)[number] | "ground";

export const ORGANS = ["blood", "brain", "spine", "heart", "lungs", "detox", "digestive"] as const;
export type Organ = (typeof ORGANS)[number];

/** What can be raised or lowered for a while or for good: a die size, a maximum or initiative. */
export const ATTRIBUTES = [...APPROACHES, ...RESOURCES, "initiative"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Aspect {
  id: string;
  tag: string;
  /** The text of one that has just been bought, for the host to keep. */
  name?: string;
}

export interface LedgerEntry {
  xp: number;
  /** A term or an action id. */
  why: string;
  /** The number of the record that made it. */
  since: number;
  note?: string;
}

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
  /** In zones. */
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
  aspects: Aspect[];
  /** Hours since its last long rest, and since its death. */
  awake: number;
  deadHours: number;
  /** Whose summon or companion it is, or "". */
  owner: string;
  /** The action ids that `action-card` draws from. */
  deck: string[];
  ledger: Record<string, LedgerEntry>;
  /** Vehicles only. The facing is one of `FACINGS`, and the first occupant drives. */
  speed?: number;
  facing?: string;
  occupants?: string[];
  canReverse?: boolean;
  /** Ids of the items that it wears: an index of `items`, so that a hit never searches that table. */
  worn: string[];
  effects: Record<string, Effect>;
}

export interface Item {
  /** An actor's id, or "" on the ground. */
  holder: string;
  /** The zone where it lies, or "" while it has a holder. */
  zone: string;
  place: Place;
  weapon: boolean;
  durability: number;
  /** Who may `take` it, or "". */
  offeredTo: string;
}

export interface Turn extends Seat {
  actions: number;
  /** Standard actions taken this round. */
  taken: number;
  /** Actions won after the turn was over, or if negative owed, settled as rounds open. */
  carry: number;
  /** A max roll has given its one extra action this round. */
  maxRolled: boolean;
  /** How often each action with a limit has been used this round. */
  used: Record<string, number>;
}

/** A place on a card: the action, and one actor's line of it. */
export type At = Pick<Pending, "deed" | "line">;

export type Trigger = "provoked" | "exposed" | "thrown" | "ambush" | "roundStart";

/** A moment at which others may step in, and what goes on afterwards. */
export interface Interruption {
  trigger: Trigger;
  /** Who set it off. */
  about: string;
  /** Who has yet to be given the chance. */
  queue: string[];
  hits: Hit[];
  /** Who has just failed to catch a throw. */
  fumbler?: string;
}

/** A check that the GM has asked of several actors. Each has a copy. */
export interface CheckCall {
  difficulty?: number;
  /** What is left of a pool. */
  pool?: number;
  /** In a contest, the best result so far. `place` counts from the active side, which wins ties. */
  contest?: { by: string; result: number; place: number };
  approach?: Approach;
  /** The target has rolled. */
  rolled?: boolean;
}

/** A vehicle under way, as much of it as must outlast a question. */
export interface Motion extends At {
  vehicle: string;
  /** The way it goes, and how many more zones. */
  way: string;
  left: number;
  /** What the driver declared. Absent while it coasts. */
  drive?: Carried;
  /** Who has yet to be asked about a collision in this zone. The vehicle's own id stands for the GM. */
  queue: string[];
  /** Nobody is asked: this is a scenario, or the GM has cut a question short. */
  unasked?: boolean;
  /** The driving check has failed, and the GM says what comes of it. */
  skids?: boolean;
}

/** A rolled action on its way to one target. With `question`, `call` or `motion`, it only waits for that one's answer. */
export interface Hit extends Pending {
  action: string;
  riders: string[];
  trait?: Trait;
  does: readonly Primitive[];
  /** What it does instead if its contest or difficulty is failed. */
  fails?: readonly Primitive[];
  /** The key of any effect or actor that it makes. */
  key: string;
  /** The approach rolled. Absent if there was no check. */
  approach?: Approach;
  result: number;
  /** Damage added after the defences. */
  extra: number;
  /** The target's defences as they stood when the action was rolled, and its reactions since. */
  guards: Guard[];
  /** The approach that resists it, and the resister's result, in a contest. */
  resist?: Approach;
  against?: number;
  backfires: boolean;
  /** It was rolled while the target was in no fight. */
  calm: boolean;
  /** The target's own rolls and payments, to show before the arithmetic. */
  notes: Note[];
  with: Carried;
  area?: boolean;
  /** It missed its difficulty. */
  failed?: boolean;
  /** The patient has turned it down. */
  declined?: boolean;
  /** Damage held back. */
  spared?: number;
  /** A charged blow: the damage grows by half, or is capped at the uncharged result. */
  charged?: { cap?: number };
  /** Resolve to add if the contest is lost, and the damage that the actor takes if it is lost still. */
  resolve?: { bonus: number; stake: number };
  /** The target was charging, was misled by an ambush, or had the counter with this key ready. */
  charging?: boolean;
  misled?: boolean;
  counter?: string;
  /** It is itself a counter or a punishment, and sets off neither. */
  quiet?: boolean;
  /** Punishments given in advance. */
  punishers?: Given[];
  question?: Interruption;
  /** What goes on once it has landed. */
  sequel?: At & Interruption;
  call?: CheckCall;
  motion?: Motion;
}

export interface Tables {
  actors: Actor;
  items: Item;
  fight: Fight;
  seats: Turn;
  pending: Hit;
}

/** A setting that is left out has its usual value. */
export interface Stage extends Partial<Settings> {
  /** Steps between two zones on the ground, or `undefined` if either is not on the map. */
  gap(from: string, to: string): number | undefined;
  /** The next zone that way, or `undefined` at the map's edge and where there is no map. */
  ahead(zone: string, facing: string): string | undefined;
  /** The zones at a gap of 1. */
  around(zone: string): string[];
  /** Names the scene, so that a station records where it is. */
  place: string;
  /** A fight takes in everybody, and not only those in the zones where it starts. */
  oneBattlefield: boolean;
  /** The scene's own aspects, which anybody may cite. */
  aspects?: readonly Aspect[];
  /** The GM's own actions by id, each checked with `HouseRowSchema`. The rulebook's ids win. */
  houseRows?: ReadonlyMap<string, ActionRow>;
}

export interface Soda6 {
  tables: Tables;
  stage: Stage;
  options: Options;
}

export type Soda6Play = Play<Soda6>;
export type Soda6State = State<Tables>;
export type Soda6Step = Step<Soda6>;
export type ActorStep = Soda6Step & { by: string };

/** As much of a play as it takes to judge an action without playing it. */
export interface Board {
  state: Soda6State;
  stage: Stage;
}
