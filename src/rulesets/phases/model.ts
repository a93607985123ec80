import type { Play } from "../../engine/play.ts";
import type { Fight, Pending, Seat, State } from "../../engine/state.ts";
import type { Action, Deed } from "../shared/book.ts";
import type { Term } from "../shared/dice.ts";
import type { Ranges } from "../shared/guns.ts";
import type { Board, Body, Gear, Stage } from "../shared/model.ts";
import type { Options } from "./options.ts";

export const APTITUDES = ["cog", "coo", "int", "ref", "sav", "som", "wil"] as const;
export const COVERS = ["none", "minor", "moderate", "major"] as const;
export const PACES = ["still", "walking", "running"] as const;
export const DAMAGE_TYPES = ["kinetic", "energy"] as const;
export const DEFENCES = ["fray", "parry", "freerunning", "none"] as const;
export const MOXIE_USES = ["none", "ignore", "swap", "rescue", "upgrade", "steady"] as const;
export const CONTROLS = ["remote", "jammed", "release"] as const;
export const SHELLS = ["bot", "vehicle"];

export type Aptitude = (typeof APTITUDES)[number];
export type Defence = (typeof DEFENCES)[number];
export type MoxieUse = (typeof MOXIE_USES)[number];
type DamageType = (typeof DAMAGE_TYPES)[number];

interface Gauge {
  value: number;
}

export interface Actor extends Body, Record<Aptitude, number> {
  skills: Record<string, number>;
  moxie: Gauge;
  moxieMax: number;
  stress: Gauge;
  traumas: number;
  dur: number;
  speed: number;
  /** A typed total, which replaces the formula (PH-R2). */
  init: number | null;
  initMod: number;
  /** What the morph adds to the ego's aptitudes (PH-2). */
  bonus: Record<Aptitude, number>;
  walk: number;
  run: number;
  damage: Gauge;
  wounds: number;
  armor: Record<DamageType, number>;
  prone: boolean;
  unconscious: boolean;
  paralysed: boolean;
  /** Owes a complex action to a trauma (PH-B12). */
  dazed: boolean;
  fullDefense: boolean;
  aim: number;
  cover: string;
  /** The shell that carries it. The passenger holds the link, so that an attack need not search for one. */
  aboard: string;
  // Only a character has these.
  synth?: boolean;
  treated?: boolean;
  // Only a shell has these.
  handling?: number;
  passengers?: number;
  pace?: string;
  operator?: string;
  jammed?: boolean;
}

export interface Weapon extends Gear {
  skill: string;
  damage: string;
  type: string;
  ap: number;
  melee: boolean;
  thrown: boolean;
  reach: number;
  blast: number;
  sight: boolean;
  stowed: boolean;
  modes: string[];
  ammo: number;
  magazine: number;
  ranges: Ranges;
}

export type Condition = Pick<Actor, "wounds" | "traumas" | "cover">;

export interface Turn {
  complex: boolean;
  quick: number;
  /** The complex action went to a trauma, so the turn has not begun. */
  dazed: boolean;
  /** The mode and weapon that still have their second attack, and whom the first was aimed at. */
  second: string;
  targets: string[];
  /** In whole centimetres, which undo gives back exactly. */
  moved: number;
  sprint: number;
  surprised: boolean;
  /** How a member of a shared slot stood as it opened (PH-R5). */
  tie: Condition | null;
  /** The request in which it cut in. */
  claim: string;
}

export interface PhaseSeat extends Seat {
  /** This round's d100. The incapacitated have none. */
  roll: number | null;
  first: boolean;
  ambushed: boolean;
  held: boolean;
  turn: Turn;
}

export interface Roll {
  face: number;
  goal: number;
  critical: boolean;
}

export interface Damage {
  dice: readonly Term[];
  /** What the fire mode adds. */
  burst: Term[];
  bonus: number;
  times: number;
  type: DamageType;
  ap: number;
}

/** An attack that has been rolled. */
export interface Hit extends Pending {
  roll: Roll;
  /** How far this target's number lies from the first target's, which is the one on the attacker's line. */
  shift: number;
  melee: boolean;
  ram: boolean;
  damage: Damage;
  /** The armour of the shell that carries the target. */
  hull: number;
  answer?: Pick<Options, "as" | "mod" | "moxie">;
}

export interface PhasesGame {
  tables: { actors: Actor; items: Weapon; fight: Fight; seats: PhaseSeat; pending: Hit };
  stage: Stage;
  options: Options;
}

export type PhasesState = State<PhasesGame["tables"]>;
export type PhasesPlay = Play<PhasesGame>;
export type PhasesBoard = Board<PhasesGame>;
export type PhasesDeed = Deed<PhasesGame>;
export type Actions = Record<string, Action<PhasesGame>>;
