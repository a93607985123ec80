import template from "../../../template.json" with { type: "json" };
import { refuse } from "../../engine/refusal.ts";
import { actorOf, choiceOf, itemOf, itemsOf, plainName, scoreIn } from "../shared/actors.ts";
import type { Body } from "../shared/model.ts";
import { STATS, type Actor, type Rows, type Sheet, type Weapon } from "./model.ts";

export const { Actor: ACTORS, Item: ITEMS } = template;

/** What the rules read for a field that an actor's form lacks. */
export const BLANK: Sheet = {
  ...ACTORS.passesVehicle,
  ...ACTORS.passesIc,
  ...ACTORS.passesNode,
  ...ACTORS.passesSpirit,
  ...ACTORS.passesCharacter,
};

export type Full = Readonly<Body & Sheet>;

/** The fields that a character has. Those are all that a fight reads. */
export type Fighter = Pick<Full, keyof Full & (keyof Body | keyof typeof ACTORS.passesCharacter)>;

const BACKED: ProxyHandler<Actor> = { get: (row, key) => Reflect.get(key in row ? row : BLANK, key) };

/** A view in which `BLANK` stands for missing fields. Copying a whole sheet for each look is too slow. */
function asSheet(row: Readonly<Actor>): Full {
  // The handler gives the fields that the row's type lacks.
  return new Proxy(row, BACKED) as Full;
}

/** It is for reading fields by name: spreading it gives only the row's own. */
export function filled(actor: Readonly<Actor>): Full {
  const sheet = asSheet(actor);
  if (actor.kind !== "vehicle") return sheet;
  // PS-B10: a vehicle's ratings stand in for the attributes that it lacks.
  const { pilot, hull } = sheet;
  return asSheet({
    ...actor,
    agi: pilot,
    wil: pilot,
    log: pilot,
    str: sheet.bod,
    rea: sheet.response + sheet.handling,
    edge: 0,
    walk: sheet.acceleration,
    run: sheet.speed,
    armor: { ballistic: hull, impact: hull },
  });
}

export function sheetOf(state: Rows, id: string): Full {
  return filled(actorOf(state, id));
}

/** Quicker to read than `sheetOf`. */
export function fighterOf(state: Rows, id: string): Fighter {
  const actor = actorOf(state, id);
  // A character's row has all of its form's fields.
  return actor.kind === "character" ? (actor as Fighter) : filled(actor);
}

export function requireKind(state: Rows, target: string, kinds: readonly string[]): void {
  if (!kinds.includes(actorOf(state, target).kind)) refuse("wrongTarget", { target });
}

export function statOf(sheet: Full, name: string): number | undefined {
  const stat = choiceOf(STATS, name);
  return stat && sheet[stat];
}

export function rating(sheet: Fighter, skill: string): number {
  return Math.max(0, scoreIn(sheet.skills, skill) ?? 0);
}

/** What a skill adds to its attribute: untrained, it takes one off (PS-B1). */
export function skillDice(sheet: Fighter, skill: string): number {
  return rating(sheet, skill) || -1;
}

/** A program counts only while it runs (PS-24). */
export function programOf(sheet: Full, name: string): number {
  return sheet.stopped.some((each) => plainName(each) === name) ? 0 : (sheet.programs[name] ?? 0);
}

/** PS-1, PS-R14 */
export function skillLimit(sheet: Full, skill: string, creation = sheet.creation): number {
  return (creation ? 6 : 12) + Number(plainName(skill) === plainName(sheet.aptitude));
}

/** PS-B2 */
export function initiativeOf(sheet: Full): { initiative: number; passes: number } {
  const { response, int, passes } = sheet;
  const depth = ["cold", "hot"].indexOf(plainName(sheet.link));
  if (depth >= 0) return { initiative: response + int + depth, passes: 2 + depth };
  return { initiative: sheet.kind === "vehicle" ? sheet.pilot + response : sheet.rea + int, passes };
}

export function edgeLeft({ edge, edgeSpent }: Fighter): number {
  return Math.max(0, edge - Math.max(0, edgeSpent));
}

/** PS-B7 */
export function trackOf(attribute = 3): number {
  return 8 + Math.ceil(Math.max(0, attribute) / 2);
}

export function isDead({ slain, kind, bod = 3, physical }: Readonly<Actor>): boolean {
  const overflow = (physical?.value ?? 0) - trackOf(bod);
  return slain || overflow > (kind === "vehicle" ? -1 : Math.max(0, bod));
}

export function isDown({ slain, bod, wil, physical, stun }: Readonly<Actor>): boolean {
  return slain || (physical?.value ?? 0) >= trackOf(bod) || (stun?.value ?? 0) >= trackOf(wil);
}

/** The dice that wounds take off (PS-B7, PS-R10). */
export function woundsOf({ physical, stun, nausea = 0 }: Readonly<Actor>): number {
  const steps = (boxes = 0): number => Math.floor(Math.max(0, boxes) / 3);
  return (steps(physical?.value) + steps(stun?.value)) * (nausea > 0 ? 2 : 1);
}

/** Bare hands have no key. */
export type Arm = Readonly<Weapon> & { id?: string; key?: string };

export const FISTS: Arm = { ...ITEMS.passesWeapon, skill: "unarmed", dv: 0, type: "stun", melee: true };

export function weaponsOf(state: Rows, id: string): Arm[] {
  // A weapon's row has all of its form's fields.
  return itemsOf(state, id, "weapon") as Arm[];
}

export function weaponOf(state: Rows, by: string, id?: string): Arm {
  // As above.
  return (itemOf(state, by, "weapon", id) as Arm | undefined) ?? refuse("lacksItem", { actor: by });
}
