import type { Note } from "../../engine/record.ts";
import { actorOf, shift } from "./actors.ts";
import type { Soda6Play } from "./model.ts";

/** S-R1: worn items, then armor, then life, point for point. */
export function dealDamage(
  play: Soda6Play,
  by: string | undefined,
  target: string,
  damage: number,
  notes: Note[],
): void {
  const actor = actorOf(play.state, target);
  let left = damage;
  for (const ref of actor.worn) {
    const taken = Math.min(left, play.state.get("items", ref)?.durability ?? 0);
    if (taken <= 0) continue;
    play.state.edit("items", ref).durability -= taken;
    notes.push({ kind: "change", term: "durability", value: -taken, ref });
    left -= taken;
  }
  left += shift(play, target, "armor", -left, notes);
  if (actor.kind === "character") wound(play, by, target, left, notes);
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
  shift(play, target, "weakness", 1, notes);
  const overflow = Math.min(damage, -actorOf(play.state, target).life.value);
  if (overflow > 0 && by !== undefined && play.state.get("actors", by))
    shift(play, by, "overflow", overflow, notes);
}
