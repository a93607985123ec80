import { flagNote, nameNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refusalOf, refuse } from "../../engine/refusal.ts";
import { actorOf, itemsOf, plainName } from "../shared/actors.ts";
import { MOST_DICE, requireFormula, rollTerms } from "../shared/dice.ts";
import type { Arm, HexPlay, HexState, Weapon } from "./model.ts";
import { shapeOf } from "./shapes.ts";
import { chanceOf, damageBonusOf } from "./sheet.ts";

export const UNARMED = "unarmed";

type Wielded = Omit<Weapon, "kind" | "ammo" | "capacity"> & { key: string };

/** HX-B5. */
const BARE_HANDS: Wielded = {
  id: UNARMED,
  key: "",
  skill: "brawl",
  damage: "1d3",
  range: "",
  target: "",
  overreach: false,
  guardValue: 0,
  offset: "",
  carries: false,
  malfunction: null,
};

/** The result, or nothing if it is refused. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  let result: T | undefined;
  refusalOf(() => (result = attempt()));
  return result;
}

/** In the order of the sheet, with bare hands last. */
export function weaponsOf(state: HexState, by: string): Wielded[] {
  return [...itemsOf(state, by, "weapon"), BARE_HANDS];
}

/** The weapon with this id, or else the first. */
export function armOf(state: HexState, by: string, id?: string): Arm {
  const weapon = weaponsOf(state, by).find((each) => id === undefined || each.id === id);
  return wield(state, by, weapon ?? refuse("lacksItem", { actor: by }));
}

/** A manoeuvre is always made with bare hands, whatever the actor's weapons are called. */
export function wield(state: HexState, by: string, weapon = BARE_HANDS): Arm {
  const actor = actorOf(state, by);
  const shape = shapeOf(weapon);
  const bonus = shape.range === "melee" && actor.kind === "character" ? damageBonusOf(actor) : "0";
  const [damage, damageBonus] = [requireFormula(weapon.damage.trim() || "0"), requireFormula(bonus)];
  const dice = [...damage, ...damageBonus].reduce(
    (sum, { count, size }) => sum + (size ? Math.abs(count) : 0),
    0,
  );
  if (dice > MOST_DICE) refuse("badFormula", { detail: `${weapon.damage}+${bonus}` });
  const { id, key, overreach, guardValue, carries, malfunction } = weapon;
  const [chance, offset] = [chanceOf(actor, weapon.skill), plainName(weapon.offset)];
  return {
    id,
    key,
    overreach,
    guardValue,
    carries,
    malfunction,
    chance,
    offset,
    damage,
    damageBonus,
    // Last, because adding to a spread object is slow.
    ...shape,
  };
}

export function armNote({ key }: Arm): Note {
  return key ? nameNote("weapon", key) : flagNote(UNARMED);
}

export function isLoaded(state: HexState, { key }: Arm): boolean {
  const weapon = state.get("items", key);
  return !weapon || weapon.capacity <= 0 || weapon.ammo.value > 0;
}

export function requireLoaded(state: HexState, actor: string, arm: Arm): void {
  if (!isLoaded(state, arm)) refuse("noAmmo", { actor });
}

export function spendRound({ state }: HexPlay, { key }: Arm): void {
  if ((state.get("items", key)?.capacity ?? 0) > 0) state.edit("items", key).ammo.value--;
}

/** HX-B5. */
export function misfires({ malfunction }: Arm, roll: number, notes: Note[]): boolean {
  const fails = malfunction !== null && malfunction > 0 && roll >= malfunction;
  if (fails) notes.push(flagNote("misfire"));
  return fails;
}

export function rollDamage(play: HexPlay, by: string, arm: Arm, notes: Note[]): number {
  const damage = rollTerms(play, by, arm.damage, "damage", notes);
  return Math.max(0, damage + rollTerms(play, by, arm.damageBonus, "damageBonus", notes));
}
