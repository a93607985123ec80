import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import {
  COUNTERS,
  RESOURCES,
  type Actor,
  type Approach,
  type Soda6Play,
  type Soda6State,
  type Stat,
  type Turn,
} from "./model.ts";

export function actorOf(state: Soda6State, id: string): Readonly<Actor> {
  return state.get("actors", id) ?? refuse("unknownActor", { detail: id });
}

/** Death is read from the numbers, so a GM who types in life, or an undo, brings the actor back. */
export function isDead(actor: Readonly<Pick<Actor, "kind" | "slain" | "life" | "armor">>): boolean {
  return actor.slain || (actor.kind === "vehicle" ? actor.armor : actor.life).value <= 0;
}

/** The actor's seat, if it is in a fight that has begun. */
export function turnOf(state: Soda6State, id: string): Readonly<Turn> | undefined {
  return fightOf(state) && state.get("seats", id);
}

export function distance(play: Soda6Play, a: Readonly<Actor>, b: Readonly<Actor>): number {
  const gap = a.zone === b.zone ? 0 : (play.stage.gap(a.zone, b.zone) ?? Infinity);
  return Math.max(gap, Math.abs(a.altitude - b.altitude));
}

/** The first of the allowed approaches that has the largest die. */
export function largestApproach(
  dice: Readonly<Record<Approach, number>>,
  allowed: readonly Approach[],
): Approach {
  return allowed.reduce((best, approach) => (dice[approach] > dice[best] ? approach : best));
}

export function statOf(actor: Readonly<Actor>, stat: Stat): number {
  const value = actor[stat];
  return typeof value === "number" ? value : value.value;
}

/** Moves a stat as far as its bounds allow, notes the change, and returns it. Only life goes below 0. */
export function shift(play: Soda6Play, id: string, stat: Stat, by: number, notes: Note[]): number {
  const held = actorOf(play.state, id)[stat];
  const [value, max] = typeof held === "number" ? [held, Infinity] : [held.value, held.max];
  const change = by > 0 ? Math.min(by, max - value) : stat === "life" ? by : Math.max(by, -value);
  // A value that the GM has put out of bounds is not pulled back in.
  if (change * by <= 0) return 0;
  const actor = play.state.edit("actors", id);
  if (stat === "weakness" || stat === "overflow" || stat === "xp") actor[stat] += change;
  else actor[stat].value += change;
  notes.push({ kind: "change", term: stat, value: change });
  return change;
}

export function bound(actor: Actor): void {
  for (const counter of COUNTERS) actor[counter] = Math.max(0, actor[counter]);
  for (const resource of RESOURCES) {
    const gauge = actor[resource];
    gauge.value = Math.min(gauge.max, resource === "life" ? gauge.value : Math.max(0, gauge.value));
  }
}
