import type { Note } from "../../engine/record.ts";
import { actorOf, shift } from "./actors.ts";
import { effectsOf, wearPools } from "./effects.ts";
import type { Soda6Play } from "./model.ts";
import type { Healed, Options } from "./options.ts";

/** Spends healing points as split, and the rest on each stat in turn (S-R22). */
export function heal(
  play: Soda6Play,
  target: string,
  points: number,
  stats: readonly Healed[],
  split: Options["split"],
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
    left -= Math.max(0, mend(play, target, stat, share + left, notes) - share);
  });
}

/** Returns the points that did some good. */
function mend(play: Soda6Play, target: string, stat: Healed, points: number, notes: Note[]): number {
  if (stat === "weakness") return -shift(play, target, stat, -points, notes);
  if (stat !== "weakPoint") return shift(play, target, stat, points, notes);
  const mended = wearPools(play, target, effectsOf(actorOf(play.state, target), stat), points);
  if (mended > 0) notes.push({ kind: "change", term: stat, value: -mended });
  return mended;
}
