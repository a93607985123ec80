import type { Play } from "../../engine/play.ts";
import type { Fight, Pending, Seat, State } from "../../engine/state.ts";
import type { Action, Deed, Plan } from "../shared/book.ts";
import type { Term } from "../shared/dice.ts";
import type { At, Board, Body, Gear, Stage } from "../shared/model.ts";
import type { GOALS, Options, REACTIONS } from "./options.ts";
import type { Shape } from "./shapes.ts";

export const CHARACTERISTICS = ["str", "con", "siz", "dex", "app", "int", "pow", "edu", "luck"] as const;

/** A null takes the value of HX-B7. */
interface Figure extends Body {
  hp: { value: number };
  maxHp: number | null;
  mov: number | null;
  build: number | null;
  armor: number;
  tieBreak: number;
  flying: boolean;
  /** The id of the fight that it has fled, so that the next fight finds it present. */
  escaped: string;
}

export interface Character extends Figure, Record<(typeof CHARACTERISTICS)[number], number> {
  kind: "character";
  age: number;
  damageBonus: string;
  dodge: number | null;
  actives: number;
  passives: number;
  skills: Record<string, number>;
  majorWound: boolean;
  prone: boolean;
  knockedOut: boolean;
  dead: boolean;
  /** The round in which it began to die. */
  fell: number;
  alertPassives: number;
  alertDice: number;
}

export interface Vehicle extends Figure {
  kind: "vehicle";
  mov: number;
  build: number;
  skill: string;
  driver: string;
}

export type Actor = Character | Vehicle;

export interface Weapon extends Gear {
  skill: string;
  damage: string;
  range: string;
  target: string;
  overreach: boolean;
  guardValue: number;
  offset: string;
  carries: boolean;
  ammo: { value: number };
  /** With none, ammunition is not tracked. */
  capacity: number;
  malfunction: number | null;
}

/** A weapon in somebody's hands, with all that a roll needs even if either is deleted first. */
export interface Arm extends Shape, Pick<Weapon, "id" | "overreach" | "guardValue" | "offset" | "carries"> {
  /** Blank for bare hands. */
  key: string;
  chance: number;
  damage: readonly Term[];
  damageBonus: readonly Term[];
  malfunction: number | null;
}

/** One attack roll that has yet to be made. */
export interface Blow {
  arm: Arm;
  /** What a manoeuvre is for. Without it, the blow deals damage. */
  goal?: "block" | (typeof GOALS)[number];
  /** Net bonus dice, besides those of the line of fire. */
  bonus: number;
  /** Beyond its range, at half chance (HX-27). */
  far?: boolean;
  autoHit?: boolean;
  /** The hexes that a shot flies to. */
  spots?: At[];
  /** The shots that follow this one, and at whom. */
  volley?: { left: number; target: string };
}

export type Reaction = (typeof REACTIONS)[number];

export interface Answer {
  as: Reaction;
  paid?: boolean;
  alertDie?: boolean;
  arm?: Arm;
}

/** One target of an attack roll. */
export interface Victim {
  index: number;
  target: string;
  answer?: Answer;
  /** The ally whose hit it takes. */
  covered?: string;
  doubled?: boolean;
}

/** What is left of a move. */
export interface Way {
  mover: string;
  path: At[];
  /** The enemies who have had their chance (HX-R5). */
  passed: string[];
  /** It ends off the battlefield. */
  flees: boolean;
}

/** An attack roll that has been made, and what has come of it so far. */
export interface Made {
  level: number;
  misfired: boolean;
  /** It has failed against every target. */
  failed: boolean;
  bystander?: string;
  /** Its one damage roll, made when it is first needed (HX-R15). */
  damage?: number;
  /** Damage for the attacker, which it takes once its own dice are rolled. */
  returns: number[];
}

export interface Row extends Pending, Victim {
  /** The index of the attack roll's own outcome, which all its rows share. A chance at a leaver (HX-7) has none. */
  roll?: number;
  blow?: Blow;
  way?: Way;
  /** The roll's other targets who have answered, and wait for this one. */
  waiting?: Victim[];
  /** In a scenario, the roll as it was made for the targets who answered earlier. */
  made?: Made;
}

export interface HexSeat extends Seat {
  /** Initiative, DEX and combat skill as the actor joined (HX-R1). */
  standing: number[];
  /** Counts from 1, and settles the last ties. */
  number: number;
  turn: { moves: number; actives: number; passives: number; frees: number };
}

export interface HexGame {
  tables: { actors: Actor; items: Weapon; fight: Fight; seats: HexSeat; pending: Row };
  stage: Stage;
  options: Options;
}

export type HexState = State<HexGame["tables"]>;
export type HexPlay = Play<HexGame>;
export type HexBoard = Board<HexGame>;
export type HexPlan = Plan<HexGame>;
export type HexDeed = Deed<HexGame>;
export type HexAction = Action<HexGame>;
