import type { Note } from "../../../engine/record.ts";
import { actorOf, approachCap, editActor, isDead } from "../actors.ts";
import { reckon } from "../damage.ts";
import { clearEffects, effectOf, tallyOf } from "../effects.ts";
import { aside } from "../hits.ts";
import type { At, Soda6Play } from "../model.ts";
import { flagNote, totalNote } from "../../../engine/notes.ts";
import type { Stroke } from "../primitives.ts";
import { hurt, rollDamage } from "./collision.ts";
import { alight } from "./moving.ts";

const FASTEST_FALL = 8;

/** Adds the result to maneuver, up to the largest die. With none to show for it, the actor falls. */
export function soar(play: Soda6Play, { by, size }: Stroke, notes: Note[]): void {
  alight(play, by);
  clearEffects(play, by, "fallSpeed");
  const maneuver = tallyOf(play, by, "maneuver");
  const value = (maneuver.value = Math.min(maneuver.value + size, approachCap(actorOf(play.state, by))));
  notes.push(totalNote("maneuver", value));
  if (value > 0) return;
  clearEffects(play, by, "maneuver");
  notes.push(flagNote("fall"));
}

/** S-R18: one round of a fall, if the actor is in one. The dead land without a roll. */
export function fall(play: Soda6Play, at: At, id: string, alive?: boolean): void {
  if (!effectOf(actorOf(play.state, id), "fallSpeed")) return;
  const falling = tallyOf(play, id, "fallSpeed");
  const speed = falling.value;
  const actor = editActor(play, id);
  actor.altitude = Math.max(0, actor.altitude - Math.max(1, speed));
  const notes: Note[] = [flagNote("fall"), totalNote("altitude", actor.altitude)];
  if (actor.altitude > 0) {
    falling.value = Math.max(1, Math.min(FASTEST_FALL, speed * 2));
    aside(play, at, id, notes);
    return reckon(play, at, id);
  }
  clearEffects(play, id, "fallSpeed");
  const dice = alive || !isDead(actor) ? speed : 0;
  hurt(play, at, id, rollDamage(play, id, "fall", dice, actor.armor.value + 1, notes), notes);
}

/** The whole of a fall at once, for when there are no rounds. */
export function plummet(play: Soda6Play, at: At, id: string): void {
  while (effectOf(actorOf(play.state, id), "fallSpeed")) fall(play, at, id);
}

/** As combat ends, a fall runs its course and whoever is still airborne comes down unhurt. */
export function touchDown(play: Soda6Play, at: At, id: string): void {
  plummet(play, at, id);
  if (!effectOf(actorOf(play.state, id), "maneuver")) return;
  clearEffects(play, id, "maneuver");
  clearEffects(play, id, "fallSpeed");
  editActor(play, id).altitude = 0;
  aside(play, at, id, [totalNote("altitude", 0)]);
}
