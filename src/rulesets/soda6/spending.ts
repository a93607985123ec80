import type { Note } from "../../engine/record.ts";
import { actionsLeft, actorOf, loseActions, turnOf } from "./actors.ts";
import type { Declaration } from "./admit.ts";
import { clearEffects, effectOf, placeEffect } from "./effects.ts";
import type { Soda6Play } from "./model.ts";
import { totalNote } from "../../engine/notes.ts";

/**
 * Pays the standard actions, and returns whether the action goes ahead. One that takes several is paid with what
 * the actor has, and goes ahead on the last payment. Any other standard action voids what was paid (S-R9).
 */
export function spendTime(
  play: Soda6Play,
  { by, row, riders, inputs, inTurn, options }: Declaration,
  notes: Note[],
): boolean {
  const fighting = turnOf(play.state, by) !== undefined;
  const left = actionsLeft(play.state, by);
  const extra = riders.reduce((sum, { actions = 0 }) => sum + actions, row.actions ?? 0);
  const begun = row.time === "standard" ? effectOf(actorOf(play.state, by), "underway") : undefined;
  if (begun) clearEffects(play, by, "underway");
  const before = begun?.with?.effect === row.id ? begun.value : 0;
  const owed = Math.max(1, (row.payments ?? 1) - before);
  // A stored or a granted action is one payment.
  const paying = options.force || !fighting ? owed : inTurn ? Math.min(owed, left - extra) : 1;
  const paidUp = paying >= owed;
  if (paidUp) for (const partner of inputs.partners ?? []) loseActions(play, partner, 1);
  else {
    const value = before + paying;
    placeEffect(play, by, {
      kind: "underway",
      value,
      ends: "combat",
      with: { effect: row.id },
      ...(options.secret && { secret: true, by }),
    });
    notes.push(totalNote("owed", owed - paying));
  }
  const due = (inTurn ? paying : 0) + (paidUp ? extra : 0);
  // The GM's override leaves no debt.
  loseActions(play, by, options.force ? Math.min(due, left) : due);
  if (inTurn && fighting) play.state.edit("seats", by).taken++;
  return paidUp;
}

/** Returns how often the row has now been used this round, if that is counted. Free moves share one count. */
export function countUse(play: Soda6Play, { by, row }: Declaration): number {
  const counted = row.interrupt?.afterFirst ? "free-move" : row.limit && row.id;
  if (!counted || !turnOf(play.state, by)) return 0;
  const { used } = play.state.edit("seats", by);
  return (used[counted] = (used[counted] ?? 0) + 1);
}
