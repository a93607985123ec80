import type { Fight, Pending, Seat, State } from "../../engine/state.ts";
import type { Play } from "../../engine/play.ts";
import type * as book from "../shared/book.ts";
import type { Area } from "../shared/geometry.ts";
import type { Ranges } from "../shared/guns.ts";
import type { Board as AnyBoard, Body, Gear, Stage } from "../shared/model.ts";
import type { Options } from "./options.ts";

export const ATTRIBUTES = ["bod", "agi", "rea", "str", "cha", "int", "log", "wil", "edge", "magic"] as const;
export const VEHICLE = ["bod", "hull", "pilot", "response", "sensor", "handling"] as const;
export const DEVICE = ["response", "system", "firewall"] as const;
export const STATS = [...ATTRIBUTES, ...DEVICE, "pilot", "sensor", "force"] as const;
/** The kinds of actor that stand on the map and can be hurt. */
export const FIGHTERS = ["character", "vehicle", "spirit"];

/** How far one hacker has got with one node (PS-R11). */
export interface Intrusion {
  /** Hits gathered towards entry. */
  progress: number;
  inside: boolean;
  detection: number;
  spotted: boolean;
  /** Changes that were not traceless (PS-R12). */
  logs: number;
}

type Numbers =
  | (typeof STATS | typeof VEHICLE)[number]
  | "passes"
  | "walk"
  | "run"
  | "speed"
  | "acceleration"
  | "edgeSpent"
  | "karma"
  | "money"
  | "services"
  // Rounds left without actions, and with the wound modifier doubled (PS-R10).
  | "retching"
  | "nausea"
  // Defences made before it has a seat to count them on.
  | "defences"
  // Hits gathered on an extended check.
  | "progress";

/** The fields of all the forms together. */
export interface Sheet
  extends
    Record<Numbers, number>,
    Record<"edgeAsks" | "prone" | "creation" | "acts" | "bound", boolean>,
    Record<"tradition" | "aptitude" | "link" | "node" | "summoner" | "patrols", string>,
    Record<"stopped" | "optional" | "powers", string[]>,
    Record<"physical" | "stun", { value: number }>,
    Record<"skills" | "programs", Record<string, number>> {
  armor: { ballistic: number; impact: number };
  /** By the hacker's key, after an `@` that keeps any key from being a member of `Object`. */
  hackers: Record<string, Intrusion>;
}

/** A row has only the fields of its own form. */
export type Actor = Body & Partial<Sheet>;

export interface Weapon
  extends
    Record<"skill" | "type" | "against", string>,
    Record<"dv" | "ap" | "reach" | "comp" | "ammo" | "capacity", number>,
    Record<"melee" | "sound" | "heavy" | "smartlink" | "flechette", boolean> {
  modes: string[];
  ranges: Ranges;
}

export interface Spell {
  force: number;
  nature: string;
  indirect: boolean;
  type: string;
  drain: number;
}

/** All that a target needs to know of an attack, which may outlast its weapon. */
export interface Blow {
  kind: "ranged" | "melee" | "suppression" | "spell" | "drain";
  hits: number;
  dv: number;
  stun: boolean;
  /** The fire mode's part of the damage, which does not help against armour (PS-B6). */
  bonus?: number;
  ap?: number;
  impact?: boolean;
  sound?: boolean;
  mental?: boolean;
  indirect?: boolean;
  /** What the spell adds to its drain. */
  drain?: number;
}

/** What lasts one pass. */
export interface Turn {
  free: number;
  simple: number;
  attacked: boolean;
  /** The wound modifier and the nausea with which the turn began. */
  wounds: number;
  sick: boolean;
  first: boolean;
  covered: boolean;
  /** Suppression, with those who have been tested (PS-R5). Off the map it has no area. */
  arc: { blow: Blow; area: Area | null; tested: string[] } | null;
}

export interface Place extends Seat {
  rolled: boolean;
  /** After purchases and before wounds. */
  score: number;
  glitch: Glitch;
  passes: number;
  dodging: boolean;
  /** In centimetres, which an undo takes back exactly. */
  moved: number;
  /** The nodes that it has tried to enter in this round. */
  tried: string[];
  defences: number;
  fullDefense: boolean;
  /** Turns to come that are spent already. */
  owed: number;
  delayed: boolean;
  aimed: boolean;
  turn: Turn;
}

export type Glitch = "none" | "glitch" | "critical";

export type Faces = [pool: number[], addedBySixes: number[]];

/** A roll, and all that its sequel needs. It is plain data, so that it can wait for a choice about Edge. */
export interface Test extends Plan {
  line: number;
  blow?: Blow;
  explode?: boolean;
  /** The index of its first outcome on the card. */
  index?: number;
}

/** A blow that waits for its defence, or a rolled test that waits for its roller. */
export interface Question extends Pending {
  blow?: Blow;
  rolled?: { term: string; test: Test; faces: Faces };
  answer?: Pick<Options, "as" | "edge" | "use">;
}

export interface Tables {
  actors: Actor;
  items: Gear & Partial<Weapon & Spell>;
  fight: Fight;
  seats: Place;
  pending: Question;
}

export interface Passes {
  tables: Tables;
  stage: Stage;
  options: Options;
}

export type Game = Play<Passes>;
export type Rows = State<Tables>;
export type Board = AnyBoard<Passes>;
export type Plan = book.Plan<Passes>;
export type Deed = book.Deed<Passes>;
export type Action = book.Action<Passes>;
export type Input = book.Input<Passes>;
