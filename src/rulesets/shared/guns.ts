import { changeNote, nameNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { choiceOf } from "./actors.ts";

export const MODES = ["SS", "SA", "BF", "FA"] as const;
export const BANDS = ["short", "medium", "long", "extreme"] as const;

export type Mode = (typeof MODES)[number];
export type Ranges = Record<(typeof BANDS)[number], number>;

export const WEAPON_INPUT = { name: "weapon", kind: "item", choices: ["weapon"] } as const;

/** The fire modes that a weapon lists, however they were typed. */
export function modesIn(listed: readonly string[]): Mode[] {
  const known = listed.map((each) => choiceOf(MODES, each));
  return MODES.filter((mode) => known.includes(mode));
}

/** The place in `BANDS` of the range that a distance falls in, or −1 beyond the last. */
export function bandOf(ranges: Ranges, metres: number): number {
  return BANDS.findIndex((band) => metres <= ranges[band]);
}

/** Takes rounds out of a weapon, or refuses the shot. */
export function spendAmmo(actor: string, weapon: { ammo?: number }, need: number, notes: Note[]): void {
  const have = weapon.ammo ?? 0;
  if (have < need) refuse("cannotPay", { actor, term: "ammo", need, have });
  weapon.ammo = have - need;
  notes.push(changeNote("ammo", -need));
}

export function reloadNotes(key: string, rounds: number): Note[] {
  return [nameNote("weapon", key), changeNote("ammo", rounds)];
}

/** One card for each of these weapons. */
export function weaponCards(
  weapons: readonly { id?: string; key?: string }[],
): { item?: string; with: { weapon?: string } }[] {
  return weapons.map(({ id, key }) => ({ item: key, with: { weapon: id } }));
}
