import type { Note } from "../../engine/record.ts";
import { actorOf, alter, editActor, isDead, isOut, isResource, shift } from "./actors.ts";
import { effectsOf, originalKey, placeEffect, removeEffect } from "./effects.ts";
import { aside } from "./hits.ts";
import type { At, Attribute, Soda6Play } from "./model.ts";
import { changeNote, flagNote, minusNote } from "../../engine/notes.ts";
import type { Ending } from "./options.ts";
import { settingOf } from "./settings.ts";

/** S-R1: worn items, then armor, then life, point for point. `pierce` goes straight to life, in the same wound. */
export function dealDamage(
  play: Soda6Play,
  by: string | undefined,
  target: string,
  damage: number,
  notes: Note[],
  pierce = 0,
): void {
  const actor = actorOf(play.state, target);
  let left = damage;
  if (settingOf(play.stage, "overflow") === "shield") left += shift(play, target, "overflow", -left, notes);
  for (const ref of actor.worn) left -= damageItem(play, ref, left, notes);
  left += shift(play, target, "armor", -left, notes);
  if (actor.kind === "character") wound(play, by, target, left + pierce, notes);
}

/** The damage that would leave the actor at exactly 0. */
export function toughnessOf({ state, stage }: Soda6Play, id: string): number {
  const { worn, armor, life, overflow } = actorOf(state, id);
  const shield = settingOf(stage, "overflow") === "shield" ? overflow : 0;
  return worn.reduce(
    (sum, ref) => sum + (state.get("items", ref)?.durability ?? 0),
    shield + armor.value + Math.max(0, life.value),
  );
}

/** Returns the damage that the item took. */
export function damageItem(play: Soda6Play, ref: string, damage: number, notes: Note[]): number {
  const taken = Math.min(damage, play.state.get("items", ref)?.durability ?? 0);
  if (taken <= 0) return 0;
  play.state.edit("items", ref).durability -= taken;
  notes.push({ kind: "change", term: "durability", value: -taken, ref });
  return taken;
}

/** Life damage: it adds a weakness (S-R2), and what it takes below 0 is the attacker's overflow (S-R3). */
export function wound(
  play: Soda6Play,
  by: string | undefined,
  target: string,
  damage: number,
  notes: Note[],
): void {
  if (damage <= 0) return;
  shift(play, target, "life", -damage, notes);
  if (settingOf(play.stage, "weakness") === "perHit") shift(play, target, "weakness", 1, notes);
  const overflow = Math.min(damage, -actorOf(play.state, target).life.value);
  if (overflow <= 0 || by === undefined || !play.state.get("actors", by)) return;
  // These notes stand under the target, so the gain has to say whose it is.
  notes.push({ kind: "change", term: "attackerOverflow", value: shift(play, by, "overflow", overflow, []) });
}

export function shock(play: Soda6Play, target: string, damage: number, notes: Note[]): void {
  let left = damage;
  for (const [key, { kind, value }] of effectsOf(actorOf(play.state, target), "preventSanity")) {
    notes.push(minusNote(kind, value));
    left -= value;
    removeEffect(play, target, key);
  }
  shift(play, target, "sanity", -Math.max(0, left), notes);
}

/** Changes an attribute, and leaves the effect that will change it back. A raised maximum brings its points. */
export function alterFor(
  play: Soda6Play,
  id: string,
  stat: Attribute,
  by: number,
  ends: Ending | "treated",
  notes: Note[],
  key?: string,
): void {
  const change = alter(play, id, stat, by);
  if (change === 0) return;
  const harm = ends === "treated";
  const kind = harm ? "attributeDamage" : "altered";
  placeEffect(play, id, { kind, stat, value: harm ? -change : change, ends: harm ? "never" : ends }, key);
  notes.push(flagNote(kind), changeNote(stat, change));
  if (change > 0 && isResource(stat)) shift(play, id, stat, change, []);
}

/** Runs `body`, and notes whether it felled the actor or brought it back from the brink. */
export function noteDeath(play: Soda6Play, id: string, notes: Note[], body: () => void): void {
  const wasDead = isDead(actorOf(play.state, id));
  body();
  const actor = actorOf(play.state, id);
  if (isDead(actor) === wasDead) return;
  notes.push(flagNote(wasDead ? "rescued" : actor.kind === "vehicle" ? "wrecked" : "dead"));
}

/** Ends what rests on this actor and no longer can: its summons at energy 0, and a `save` once dead or parted. */
export function reckon(play: Soda6Play, at: At, id: string): void {
  const actor = play.state.get("actors", id);
  if (!actor) return;
  const fell = (victim: string, cause: () => void): void => {
    const notes: Note[] = [];
    if (play.state.get("actors", victim)) noteDeath(play, victim, notes, cause);
    else cause();
    if (notes.length > 0) aside(play, at, victim, notes);
    reckon(play, at, victim);
  };
  for (const [key, { kind, about = "", by = "" }] of effectsOf(actor, "summoner", "saving", "saved")) {
    if (!actorOf(play.state, id).effects[key]) continue;
    if (kind !== "summoner") {
      const [saver, patient, original] = kind === "saving" ? [id, about, key] : [by, id, originalKey(key)];
      // One that the GM has placed rests on nobody.
      if (!play.state.get("actors", saver)?.effects[original]) continue;
      const [a, b] = [actorOf(play.state, saver), play.state.get("actors", patient)];
      if (isOut(play.state, saver) || a.zone !== b?.zone || a.altitude !== b.altitude)
        fell(patient, () => removeEffect(play, saver, original));
    } else if (actor.energy.value <= 0) {
      removeEffect(play, id, key);
      if (play.state.get("actors", about)) fell(about, () => (editActor(play, about).slain = true));
    }
  }
}
