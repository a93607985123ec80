import { burdenNote, flagNote, minusNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { fightOf } from "../../engine/state.ts";
import { clamp } from "../shared/dice.ts";
import type { Actor, HexPlay } from "./model.ts";
import { REGULAR, rollStat } from "./percentile.ts";
import { conditionOf, isDead, maxHpOf } from "./sheet.ts";

/** One hit, less armour (HX-B5, HX-B6). */
export function hurt(play: HexPlay, id: string, incoming: number, notes: Note[]): void {
  const before = play.state.get("actors", id);
  if (!before || isDead(before)) return;
  const armor = clamp(before.armor, 0, incoming);
  const damage = Math.max(0, incoming - armor);
  if (armor > 0) notes.push(veiled(minusNote("armor", armor)));
  notes.push(burdenNote("damage", damage));
  if (damage === 0) return;
  const [was, most] = [conditionOf(before), maxHpOf(before)];
  const actor = play.state.edit("actors", id);
  actor.hp.value = Math.max(0, actor.hp.value - damage);
  if (actor.kind === "character") {
    if (damage >= most) Object.assign(actor, { dead: true, hp: { value: 0 } });
    if (damage * 2 >= most) {
      actor.majorWound = actor.prone = true;
      notes.push(flagNote("majorWound"));
      if (actor.hp.value > 0 && rollStat(play, id, "con", notes) < REGULAR) actor.knockedOut = true;
    }
    // A blow outside a fight starts one, and so falls in its first round.
    if (was !== "dying" && conditionOf(actor) === "dying") actor.fell = fightOf(play.state)?.round ?? 1;
  }
  const now = conditionOf(actor);
  if (now !== was) notes.push(flagNote(actor.kind === "vehicle" ? "wrecked" : now));
}

/** HX-B6: from the round after the fall. */
export function clingToLife(play: HexPlay, id: string): Note[] {
  const actor = play.state.get("actors", id);
  const notes: Note[] = [];
  if (
    actor?.kind !== "character" ||
    conditionOf(actor) !== "dying" ||
    actor.fell === fightOf(play.state)?.round
  )
    return notes;
  const dies = rollStat(play, id, "con", notes) < REGULAR;
  if (dies) Object.assign(play.state.edit("actors", id), { dead: true });
  return [...notes, flagNote(dies ? "dead" : "dying")];
}

export function bound(actor: Actor): void {
  actor.hp.value = clamp(actor.hp.value, 0, maxHpOf(actor));
  if (actor.kind === "vehicle") return;
  actor.alertPassives = Math.max(0, actor.alertPassives);
  actor.alertDice = Math.max(0, actor.alertDice);
}
