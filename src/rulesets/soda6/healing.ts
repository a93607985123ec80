import type { Note } from "../../engine/record.ts";
import { actorOf, shift } from "./actors.ts";
import { effectsOf, wearPools, type EffectKind } from "./effects.ts";
import type { Resource, Soda6Play } from "./model.ts";
import { changeNote } from "../../engine/notes.ts";
import type { Carried, Healed } from "./options.ts";

/** Spends healing points as split, and the rest on each stat in turn (S-R22). */
export function heal(
  play: Soda6Play,
  target: string,
  points: number,
  stats: readonly Healed[],
  { split, drains }: Carried,
  notes: Note[],
): void {
  let left = points;
  const shares = stats.map((stat) => {
    const share = Math.min(left, split?.[stat] ?? 0);
    left -= share;
    return share;
  });
  stats.forEach((stat, place) => {
    const share = shares[place] ?? 0;
    const done =
      stat === "armor"
        ? restore(play, target, stat, share + left, drains, notes)
        : mend(play, target, stat, share + left, notes);
    left -= Math.max(0, done - share);
  });
}

/** Returns the points that did some good. */
function mend(play: Soda6Play, target: string, stat: Healed, points: number, notes: Note[]): number {
  if (stat === "weakness") return -shift(play, target, stat, -points, notes);
  if (stat !== "weakPoint") return shift(play, target, stat, points, notes);
  const mended = wearPools(play, target, effectsOf(actorOf(play.state, target), stat), points);
  if (mended > 0) notes.push(changeNote(stat, -mended));
  return mended;
}

/** A killer medic's armor and energy healing drains instead. Returns the points that had an effect. */
export function restore(
  play: Soda6Play,
  target: string,
  stat: Resource,
  points: number,
  drains: boolean | undefined,
  notes: Note[],
): number {
  const sign = drains && (stat === "armor" || stat === "energy") ? -1 : 1;
  return Math.abs(shift(play, target, stat, sign * points, notes));
}

/** Wears down effects of one kind, oldest first. */
export function treat(
  play: Soda6Play,
  target: string,
  kind: EffectKind,
  points: number,
  notes: Note[],
): void {
  const treated = wearPools(play, target, effectsOf(actorOf(play.state, target), kind), points);
  if (treated > 0) notes.push(changeNote(kind, -treated));
}
