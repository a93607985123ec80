import type { Note } from "../../../engine/record.ts";
import { fightOf } from "../../../engine/state.ts";
import { actorOf, areAllies, isOut } from "../actors.ts";
import { clearEffects, effectOf, effectTotal, placeEffect, tallyOf } from "../effects.ts";
import { aside } from "../hits.ts";
import type { Soda6Play, Soda6State } from "../model.ts";
import { flagNote, totalNote } from "../../../engine/notes.ts";
import type { Later, Stroke } from "../primitives.ts";
import { drivenBy, occupantsOf } from "../vehicle.ts";
import { alight, relocate } from "./moving.ts";

export interface Pursuit {
  escape: number;
  pursuit: number;
  /** What `escape` must exceed: the enemies' largest quick die, their preventions, and the pursuit. */
  threshold: number;
}

/** S-R17: how a flight stands, or `undefined` if the actor is not fleeing or is out of the fight. */
export function pursuitOf(state: Soda6State, id: string): Pursuit | undefined {
  if (isOut(state, id)) return undefined;
  const actor = actorOf(state, id);
  if (!effectOf(actor, "escape")) return undefined;
  return {
    escape: effectTotal(actor, "escape"),
    pursuit: effectTotal(actor, "pursuit"),
    threshold: thresholdOf(state, id),
  };
}

export function thresholdOf(state: Soda6State, id: string): number {
  let [quickest, barred] = [0, 0];
  for (const other of state.ids("seats")) {
    if (isOut(state, other) || areAllies(state, id, other)) continue;
    const enemy = actorOf(state, other);
    quickest = Math.max(quickest, enemy.approaches.quick);
    barred += effectTotal(enemy, "preventEscape");
  }
  return quickest + barred + effectTotal(actorOf(state, id), "pursuit");
}

export function escape(play: Soda6Play, id: string): void {
  placeEffect(play, id, { kind: "escaped", value: 0, ends: "combat", with: { id: fightOf(play.state)?.id } });
}

export function flee(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const {
    by,
    size,
    with: { direction, difficulty: threshold = thresholdOf(play.state, by) },
  } = stroke;
  const flight = tallyOf(play, by, "escape");
  flight.value += size;
  if (direction) flight.with = { direction };
  const stands = pursuitOf(play.state, by);
  if (!stands) return;
  notes.push(totalNote("escape", stands.escape), totalNote("threshold", threshold));
  if (stands.escape <= threshold) return;
  const vehicle = drivenBy(play.state, by);
  if (vehicle === undefined) alight(play, by);
  for (const id of vehicle === undefined ? [by] : [vehicle, ...occupantsOf(play.state, vehicle)]) {
    escape(play, id);
    later.push(() => aside(play, stroke, id, [flagNote("escaped")]));
  }
}

/** The result counts against all of the target's side who flee the same way. */
export function chase(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const { state } = play;
  const { by, target, size } = stroke;
  const flightOf = (id: string): string | undefined => {
    const flight = isOut(state, id) ? undefined : effectOf(actorOf(state, id), "escape");
    return flight && (flight.with?.direction ?? "");
  };
  const route = flightOf(target);
  if (route === undefined) return void notes.push(flagNote("fizzles"));
  let caughtIn: string | undefined;
  for (const id of state
    .ids("seats")
    .filter((id) => flightOf(id) === route && areAllies(state, id, target))) {
    const told = id === target ? notes : [];
    const value = (tallyOf(play, id, "pursuit").value += size);
    told.push(totalNote("pursuit", value));
    if (value >= effectTotal(actorOf(state, id), "escape")) {
      clearEffects(play, id, "escape", "pursuit");
      told.push(flagNote("caught"));
      if (id === target || caughtIn === undefined) caughtIn = actorOf(state, id).zone;
    }
    if (id !== target) later.push(() => aside(play, stroke, id, told));
  }
  if (caughtIn !== undefined)
    relocate(play, { ...stroke, target: by, with: { to: caughtIn } }, [], later, true);
}
