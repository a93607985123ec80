import type { Note } from "../../../engine/record.ts";
import { actorOf, areAllies, editActor, isDead, isOut, shift } from "../actors.ts";
import { rollDice, total } from "../check.ts";
import { damageItem, dealDamage, noteDeath, reckon } from "../damage.ts";
import { coverOf } from "../defence.ts";
import { clearEffects, effectsOf, effectTotal, removeEffect, wearPool } from "../effects.ts";
import { aside } from "../hits.ts";
import { itemsWhere } from "../items.ts";
import type { At, Board, Soda6Play, Soda6State } from "../model.ts";
import { changeNote, flagNote, minusNote, totalNote } from "../../../engine/notes.ts";
import { notices } from "../secrets.ts";
import { drivenBy, driverOf, isInPlay, occupantsOf, roadsOf, zonesAhead } from "../vehicle.ts";
import { carry } from "./moving.ts";

/** An actor or a loose item; with `effect`, the cover or prevention that this actor has under that key. */
export interface Obstacle {
  ram: string;
  effect?: string;
}

/** Whoever is in play at the vehicle's altitude and in no vehicle, in one of these zones or else in any. */
export function bystanders(state: Soda6State, vehicle: string, zones?: readonly string[]): string[] {
  const { altitude } = actorOf(state, vehicle);
  const aboard = new Set(state.ids("actors").flatMap((id) => actorOf(state, id).occupants ?? []));
  return state.ids("actors").filter((id) => {
    const other = actorOf(state, id);
    const near = !zones || (zones.includes(other.zone) && other.altitude === altitude);
    return near && id !== vehicle && !aboard.has(id) && isInPlay(state, id);
  });
}

/** What this driver may aim at: in the vehicle's zone or one that it can steer into, or else `anywhere`. */
export function rammable(board: Board, by: string, back?: boolean, anywhere?: boolean): string[] {
  const { state } = board;
  const vehicle = drivenBy(state, by);
  if (vehicle === undefined) return [];
  const zones = anywhere
    ? undefined
    : [actorOf(state, vehicle), ...roadsOf(board, by, back)].map(({ zone }) => zone);
  return [
    ...bystanders(state, vehicle, zones).filter((id) => notices(state, by, id)),
    ...itemsWhere(state, ({ place, zone }) => place === "ground" && (!zones || zones.includes(zone))),
  ];
}

function coverAmong(state: Soda6State, ids: readonly string[]): Obstacle[] {
  const pools = ids.flatMap((id) => coverOf(state, id));
  return [...new Map(pools.map(({ of, key }) => [key, { ram: of, effect: key }])).values()];
}

/** S-R20: what can be forced on a vehicle in its zone: cover, a moving vehicle, an enemy's prevention above its guard. */
export function obstaclesFor(state: Soda6State, vehicle: string): Obstacle[] {
  const near = bystanders(state, vehicle, [actorOf(state, vehicle).zone]);
  const driver = driverOf(state, vehicle);
  const guard = effectTotal(actorOf(state, driver), "driveGuard");
  const obstacles = coverAmong(state, near);
  for (const ram of near) {
    const other = actorOf(state, ram);
    if (other.speed) obstacles.push({ ram });
    for (const [effect, { value }] of effectsOf(other, "preventEscape"))
      if (value > guard && !areAllies(state, driver, ram)) obstacles.push({ ram, effect });
  }
  return obstacles;
}

export function rollDamage(
  play: Soda6Play,
  by: string,
  term: string,
  count: number,
  size: number,
  notes: Note[],
): number {
  const value = total(rollDice(play, by, term, count, size, notes));
  notes.push(totalNote("damage", value));
  return value;
}

/** Damage that meets no defence and allows no reaction, with its own place on the card. */
export function hurt(play: Soda6Play, at: At, id: string, damage: number, notes: Note[], by?: string): void {
  noteDeath(play, id, notes, () => dealDamage(play, by, id, damage, notes));
  aside(play, at, id, notes);
  reckon(play, at, id);
}

export function setSpeed(play: Soda6Play, vehicle: string, value: number, notes: Note[]): void {
  editActor(play, vehicle).speed = value;
  notes.push(totalNote("speed", value));
}

/** The driver rolls it. Only a vehicle in motion collides, so there is at least one die. */
export function rollCrush(play: Soda6Play, at: At, vehicle: string): number {
  const { speed = 0, armor } = actorOf(play.state, vehicle);
  const aboard = occupantsOf(play.state, vehicle);
  const notes: Note[] = [];
  aside(play, at, vehicle, notes);
  return rollDamage(
    play,
    aboard[0] ?? vehicle,
    "crush",
    Math.max(1, speed),
    armor.value + aboard.length,
    notes,
  );
}

/** Damages an obstacle, and returns whether that has put it out of the way. `by` is who ran or flew into it. */
function batter(play: Soda6Play, at: At, by: string, { ram, effect }: Obstacle, damage: number): boolean {
  const { state } = play;
  const notes: Note[] = [flagNote("collide")];
  const victim = state.get("actors", ram);
  if (!victim) {
    damageItem(play, ram, damage, notes);
    aside(play, at, by, notes);
    return !state.get("items", ram)?.durability;
  }
  const barrier = victim.effects[effect ?? ""];
  if (effect !== undefined && barrier) {
    const { kind, value } = barrier;
    // A prevention is spent whole.
    if (kind === "cover") wearPool(play, ram, effect, damage);
    else removeEffect(play, ram, effect);
    notes.push(changeNote(kind, -(kind === "cover" ? Math.min(value, damage) : value)));
    aside(play, at, ram, notes);
    return damage >= value;
  }
  const guarded = driverOf(state, ram);
  const guard = effectTotal(actorOf(state, guarded), "driveGuard");
  clearEffects(play, guarded, "driveGuard");
  if (guard > 0) notes.push(minusNote("driveGuard", guard));
  if (damage > guard && !isOut(state, by)) play.provoked.push(by, guarded);
  hurt(play, at, ram, Math.max(0, damage - guard), notes, isOut(state, by) ? undefined : by);
  return isDead(actorOf(state, ram));
}

/** S-R20. Returns whether the vehicle goes on. */
export function collide(play: Soda6Play, at: At, vehicle: string, obstacle: Obstacle): boolean {
  const { state } = play;
  const victim = obstacle.effect === undefined ? state.get("actors", obstacle.ram) : undefined;
  const toll = victim?.kind === "character" ? 1 : (victim?.speed ?? 0);
  const crush = rollCrush(play, at, vehicle);
  if (!batter(play, at, driverOf(state, vehicle), obstacle, crush)) {
    crash(play, at, vehicle, crush);
    return false;
  }
  const notes: Note[] = [flagNote("crush")];
  noteDeath(play, vehicle, notes, () => shift(play, vehicle, "armor", -toll, notes));
  aside(play, at, vehicle, notes);
  if (isInPlay(state, vehicle)) return true;
  setSpeed(play, vehicle, 0, notes);
  return false;
}

/** S-R21. Nobody dies before it is over, so all who were alive as it began roll for their landing. */
export function crash(play: Soda6Play, at: At, vehicle: string, crush: number): void {
  const { state } = play;
  const { speed = 0, facing = "n", zone } = actorOf(state, vehicle);
  const aboard = occupantsOf(state, vehicle);
  const alive = aboard.filter((id) => !isOut(state, id));
  for (const id of [vehicle, ...alive]) {
    const notes: Note[] = [totalNote("crash", crush)];
    if (id === vehicle) setSpeed(play, id, 0, notes);
    hurt(play, at, id, crush, notes);
  }
  if (isInPlay(state, vehicle)) return;
  editActor(play, vehicle).occupants = [];
  const path = zonesAhead(play, zone, facing, speed);
  for (const id of aboard) {
    let obstacle: Obstacle | undefined;
    // A scenario has no collisions but those that it names.
    const stop = path.findIndex(
      (each) => play.setting.assisted && (obstacle = inTheWay(state, vehicle, each)),
    );
    carry(play, id, path.at(stop) ?? zone);
    if (!alive.includes(id)) continue;
    const notes: Note[] = [flagNote("ejected")];
    const damage = rollDamage(play, id, "ejected", obstacle ? speed - stop : 1, crush, notes);
    hurt(play, at, id, damage, notes);
    if (obstacle) batter(play, at, vehicle, obstacle, damage);
  }
}

/** What stops somebody who is thrown through a zone: cover, or another vehicle. */
function inTheWay(state: Soda6State, vehicle: string, zone: string): Obstacle | undefined {
  const near = bystanders(state, vehicle, [zone]);
  const ram = near.find((id) => actorOf(state, id).kind === "vehicle");
  return coverAmong(state, near)[0] ?? (ram === undefined ? undefined : { ram });
}
