import { turnIsOver } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import {
  APPROACHES,
  COUNTERS,
  RESOURCES,
  type Actor,
  type Approach,
  type Attribute,
  type Board,
  type Resource,
  type Soda6Play,
  type Soda6State,
  type Stat,
  type Turn,
} from "./model.ts";
import { changeNote } from "../../engine/notes.ts";

/** Older entries are folded into one, since the whole actor is copied and stored with every change. */
const LEDGER_LENGTH = 40;

export function actorOf(state: Soda6State, id: string): Readonly<Actor> {
  return state.get("actors", id) ?? refuse("unknownActor", { detail: id });
}

/** The actor, to change in place. */
export function editActor(play: Soda6Play, id: string): Actor {
  return play.state.edit("actors", id);
}

/** Death is read from the numbers, so a GM who types in life, or an undo, brings the actor back. */
export function isDead(
  actor: Readonly<Pick<Actor, "kind" | "slain" | "life" | "armor"> & Partial<Pick<Actor, "effects">>>,
): boolean {
  if (actor.slain) return true;
  if ((actor.kind === "vehicle" ? actor.armor : actor.life).value > 0) return false;
  return !Object.values(actor.effects ?? {}).some(({ kind }) => kind === "saved");
}

/** An escape is from one fight. A mark left by a fight that was dismissed counts for nothing. */
export function hasEscaped(state: Soda6State, { effects }: Readonly<Actor>): boolean {
  for (const key in effects) {
    const { kind, with: from } = effects[key] ?? {};
    const fight = kind === "escaped" && fightOf(state);
    if (fight && (from?.id ?? fight.id) === fight.id) return true;
  }
  return false;
}

/** Dead, escaped, gone, or a vehicle. */
export function isOut(state: Soda6State, id: string): boolean {
  const actor = state.get("actors", id);
  return !actor || actor.kind === "vehicle" || isDead(actor) || hasEscaped(state, actor);
}

export function canAct(state: Soda6State, id: string): boolean {
  return (
    !isOut(state, id) && !Object.values(actorOf(state, id).effects).some(({ kind }) => kind === "frozen")
  );
}

export function livingCharacters(state: Soda6State): string[] {
  return state.ids("actors").filter((id) => !isOut(state, id));
}

/** The living characters in the actor's zone, itself included. */
export function neighbours(board: Board, id: string): string[] {
  const actor = actorOf(board.state, id);
  return livingCharacters(board.state).filter(
    (other) => distance(board, actor, actorOf(board.state, other)) === 0,
  );
}

export function areAllies(state: Soda6State, a: string, b: string): boolean {
  return actorOf(state, a).side === actorOf(state, b).side;
}

/** The actor's seat, if it is in a fight that has begun. */
export function turnOf(state: Soda6State, id: string): Readonly<Turn> | undefined {
  return fightOf(state) && state.get("seats", id);
}

export function newTurn(): Turn {
  return {
    slot: 0,
    ended: false,
    lingers: false,
    actions: 1,
    taken: 0,
    carry: 0,
    maxRolled: false,
    used: {},
  };
}

/** Actions lapse as the turn ends (S-R9). */
export function actionsLeft(state: Soda6State, id: string): number {
  const turn = turnOf(state, id);
  return !turn || turnIsOver(state, turn) ? 0 : turn.actions;
}

/** Takes standard actions. What cannot be paid now is owed (S-10). */
export function loseActions(play: Soda6Play, id: string, count: number): void {
  if (count <= 0 || !turnOf(play.state, id)) return;
  const paid = Math.min(count, actionsLeft(play.state, id));
  const turn = play.state.edit("seats", id);
  turn.actions -= paid;
  turn.carry -= count - paid;
}

/** Gives a standard action: to a debt first, and for the next round if the turn is over. */
export function gainAction(play: Soda6Play, id: string, notes: Note[]): void {
  if (!turnOf(play.state, id)) return;
  const turn = play.state.edit("seats", id);
  const late = turn.carry < 0 || turnIsOver(play.state, turn);
  turn[late ? "carry" : "actions"]++;
  notes.push(changeNote(late ? "nextAction" : "action", 1));
}

export function distance({ stage }: Board, a: Readonly<Actor>, b: Readonly<Actor>): number {
  const gap = a.zone === b.zone ? 0 : (stage.gap(a.zone, b.zone) ?? Infinity);
  return Math.max(gap, Math.abs(a.altitude - b.altitude));
}

/** The first of the allowed approaches that has the largest die. */
export function largestApproach(
  dice: Readonly<Record<Approach, number>>,
  allowed: readonly Approach[],
): Approach {
  return allowed.reduce((best, approach) => (dice[approach] > dice[best] ? approach : best));
}

export function approachCap({ approaches }: Readonly<Actor>): number {
  return approaches[largestApproach(approaches, APPROACHES)];
}

export function isResource(stat: string | undefined): stat is Resource {
  return RESOURCES.some((resource) => resource === stat);
}

export function statOf(actor: Readonly<Actor>, stat: Stat): number {
  const value = actor[stat];
  return typeof value === "number" ? value : value.value;
}

/**
 * Moves a stat as far as its bounds allow, notes the change, and returns it. Only life goes below 0.
 * `why` and `note` go in the ledger, if it is experience.
 */
export function shift(
  play: Soda6Play,
  id: string,
  stat: Stat,
  by: number,
  notes: Note[],
  why: string = stat,
  note?: string,
): number {
  const held = actorOf(play.state, id)[stat];
  const [value, max] = typeof held === "number" ? [held, Infinity] : [held.value, held.max];
  const change = by > 0 ? Math.min(by, max - value) : stat === "life" ? by : Math.max(by, -value);
  // A value that the GM has put out of bounds is not pulled back in.
  if (change * by <= 0) return 0;
  const actor = editActor(play, id);
  if (isResource(stat)) actor[stat].value += change;
  else actor[stat] += change;
  if (stat === "xp") {
    actor.ledger[play.newKey()] = { xp: change, why, since: play.setting.seq, ...(note && { note }) };
    foldLedger(actor);
  }
  notes.push(changeNote(stat, change));
  return change;
}

function foldLedger({ ledger }: Actor): void {
  const entries = Object.entries(ledger).filter(([key]) => key !== "earlier");
  if (entries.length <= LEDGER_LENGTH) return;
  const [key, { xp }] = entries.reduce((a, b) => (b[1].since < a[1].since ? b : a));
  (ledger.earlier ??= { xp: 0, why: "earlier", since: 0 }).xp += xp;
  Reflect.deleteProperty(ledger, key);
}

/** Moves a die size, a maximum or initiative, and returns by how much. A lowered maximum clamps its value. */
export function alter(play: Soda6Play, id: string, stat: Attribute, by: number): number {
  const actor = editActor(play, id);
  if (stat === "initiative") {
    actor.initiative += by;
    return by;
  }
  const change = Math.max(by, 0 - (isResource(stat) ? actor[stat].max : actor.approaches[stat]));
  if (!isResource(stat)) actor.approaches[stat] += change;
  else {
    const gauge = actor[stat];
    gauge.max += change;
    if (change < 0) gauge.value = Math.min(gauge.value, gauge.max);
  }
  return change;
}

export function bound(actor: Actor): void {
  actor.altitude = Math.max(0, actor.altitude);
  if (actor.speed) actor.speed = Math.max(0, actor.speed);
  for (const counter of COUNTERS) actor[counter] = Math.max(0, actor[counter]);
  for (const approach of APPROACHES) actor.approaches[approach] = Math.max(0, actor.approaches[approach]);
  for (const resource of RESOURCES) {
    const gauge = actor[resource];
    gauge.max = Math.max(0, gauge.max);
    gauge.value = Math.min(gauge.max, resource === "life" ? gauge.value : Math.max(0, gauge.value));
  }
}
