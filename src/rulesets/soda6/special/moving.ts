import type { Note } from "../../../engine/record.ts";
import { fightOf } from "../../../engine/state.ts";
import { actorOf, editActor, turnOf } from "../actors.ts";
import { reckon } from "../damage.ts";
import { clearEffects, effectsOf, placeEffect } from "../effects.ts";
import type { Actor, Board, Soda6Play, Soda6State } from "../model.ts";
import { flagNote } from "../../../engine/notes.ts";
import type { Later, Stroke } from "../primitives.ts";
import { drivenBy, occupantsOf, vehicleOf } from "../vehicle.ts";
import { escape } from "./pursuit.ts";

/** Puts an actor, and anybody aboard it, in a zone. Whoever leaves a zone leaves its cover behind. Returns them all. */
export function carry(play: Soda6Play, id: string, zone: string): string[] {
  const moved = [id, ...occupantsOf(play.state, id)];
  for (const each of moved) {
    if (actorOf(play.state, each).zone === zone) continue;
    clearEffects(play, each, "sheltered");
    editActor(play, each).zone = zone;
  }
  return moved;
}

export function alight(play: Soda6Play, id: string): void {
  const from = vehicleOf(play.state, id);
  if (from === undefined) return;
  const vehicle = editActor(play, from);
  vehicle.occupants = vehicle.occupants?.filter((other) => other !== id);
}

export function relocate(
  play: Soda6Play,
  stroke: Stroke,
  notes: Note[],
  later: Later,
  drives?: boolean,
): void {
  const { target } = stroke;
  const { zone } = actorOf(play.state, target);
  const { to = zone, spot } = stroke.with;
  const mover = (drives ? drivenBy(play.state, target) : undefined) ?? target;
  if (to !== zone) alight(play, mover);
  const moved = carry(play, mover, to);
  if (spot !== undefined) editActor(play, mover).spot = spot;
  notes.push(flagNote(play.stage.gap(zone, to) === 1 ? "moved" : "arrives"));
  later.push(() => moved.forEach((id) => reckon(play, stroke, id)));
}

/** Takes a seat in the target, at the back or at the wheel. */
export function board(play: Soda6Play, { by, target }: Stroke, notes: Note[], atWheel: boolean): void {
  const { kind, zone, altitude } = actorOf(play.state, target);
  notes.push(flagNote(kind !== "vehicle" ? "fizzles" : atWheel ? "driver" : "aboard"));
  if (kind !== "vehicle") return;
  alight(play, by);
  const others = occupantsOf(play.state, target);
  editActor(play, target).occupants = atWheel ? [by, ...others] : [...others, by];
  carry(play, by, zone);
  editActor(play, by).altitude = altitude;
}

/** Keeps the count for a bonus move. A free move leaves its way, and a move to a zone any other way starts it over. */
export function stride(play: Soda6Play, { by, with: { direction, to } }: Stroke): void {
  const actor = actorOf(play.state, by);
  const headings = effectsOf(actor, "heading").map(([, heading]) => heading);
  if (to !== undefined) {
    if (headings.some(({ with: { direction: way } = {} }) => way && play.stage.ahead(actor.zone, way) !== to))
      clearEffects(play, by, "heading");
  } else if (
    turnOf(play.state, by) &&
    !headings.some((each) => each.ends === "nextRound" && each.with?.direction === direction)
  )
    placeEffect(play, by, {
      kind: "heading",
      value: 0,
      ends: "nextRound",
      ...(direction && { with: { direction } }),
    });
}

/** Where a bonus move would go: there must be free moves in this round and the last, all one way. */
export function bonusZone({ stage }: Board, actor: Readonly<Actor>): string | undefined {
  const [way, other, ...more] = effectsOf(actor, "heading").map(([, heading]) => heading.with?.direction);
  return way && way === other && more.length === 0 ? stage.ahead(actor.zone, way) : undefined;
}

export interface Station {
  /** The key of its effect, on the actor who built it. */
  key: string;
  by: string;
  place: string;
  zone: string;
}

export function stationsOf(state: Soda6State): Station[] {
  return state.ids("actors").flatMap((by) =>
    effectsOf(actorOf(state, by), "station").map(([key, { with: { place = "", to: zone = "" } = {} }]) => ({
      key,
      by,
      place,
      zone,
    })),
  );
}

export function buildStation(play: Soda6Play, { by, key }: Stroke, notes: Note[]): void {
  const where = { place: play.stage.place, to: actorOf(play.state, by).zone };
  placeEffect(play, by, { kind: "station", value: 0, ends: "never", with: where }, key);
  notes.push(flagNote("station"));
}

/** A station in another scene is beyond the rules' map: the traveller leaves any fight, and the host takes it there. */
export function farTeleport(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const { target, with: terms } = stroke;
  const station = stationsOf(play.state).find(({ key }) => key === terms.station);
  if (!station) notes.push(flagNote("fizzles"));
  else if (station.place === play.stage.place)
    relocate(play, { ...stroke, with: { ...terms, to: station.zone } }, notes, later);
  else {
    alight(play, target);
    if (fightOf(play.state)) escape(play, target);
    notes.push({ kind: "change", term: "elsewhere", value: 1, ref: station.key });
  }
}
