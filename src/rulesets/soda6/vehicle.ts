import { rowsOf } from "../../engine/state.ts";
import { actorOf, hasEscaped, isDead } from "./actors.ts";
import type { Actor, Board, Gauge, Soda6State } from "./model.ts";
import type { Carried } from "./options.ts";
import { FACINGS } from "./rows/movement.ts";

export type Whereabouts = Pick<Actor, "side" | "zone" | "spot" | "altitude">;

/** A vehicle as the rules see it: armor, and nothing that a character has. */
export function vehicleRow(armor: Gauge, whereabouts: Whereabouts, effects: Actor["effects"] = {}): Actor {
  const none = (): Gauge => ({ value: 0, max: 0 });
  return {
    kind: "vehicle",
    ...whereabouts,
    approaches: { force: 0, quick: 0, clever: 0, sense: 0, stealth: 0, charm: 0 },
    armor,
    life: none(),
    energy: none(),
    sanity: none(),
    weakness: 0,
    overflow: 0,
    xp: 0,
    initiative: 0,
    healer: false,
    slain: false,
    reaction: "never",
    aspects: [],
    awake: 0,
    deadHours: 0,
    owner: "",
    deck: [],
    ledger: {},
    worn: [],
    effects,
  };
}

/** Those aboard who still exist. The first drives. */
export function occupantsOf(state: Soda6State, vehicle: string): string[] {
  return state.get("actors", vehicle)?.occupants?.filter((id) => state.get("actors", id)) ?? [];
}

/** Who rolls and chooses for an actor: a vehicle's driver if it has one, and otherwise the actor itself. */
export function driverOf(state: Soda6State, id: string): string {
  return occupantsOf(state, id)[0] ?? id;
}

/** The vehicle that the actor is in. This searches every actor. */
export function vehicleOf(state: Soda6State, id: string): string | undefined {
  return state.ids("actors").find((vehicle) => state.get("actors", vehicle)?.occupants?.includes(id));
}

/** Neither dead, wrecked, escaped nor gone. */
export function isInPlay(state: Soda6State, id: string): boolean {
  const actor = state.get("actors", id);
  return actor !== undefined && !isDead(actor) && !hasEscaped(state, actor);
}

/** The vehicle whose wheel the actor holds, unless it is wrecked. */
export function drivenBy(state: Soda6State, id: string): string | undefined {
  const vehicle = vehicleOf(state, id);
  return vehicle !== undefined && isInPlay(state, vehicle) && driverOf(state, vehicle) === id
    ? vehicle
    : undefined;
}

/** Where an actor or a loose item is. */
export function zoneOf(state: Soda6State, id: string): string | undefined {
  return (state.get("actors", id) ?? state.get("items", id))?.zone;
}

/** The way that one drive goes, and the facing that it leaves (S-R19). */
export function courseOf(
  { speed, facing = "n" }: Pick<Actor, "speed" | "facing">,
  { steer, gear }: Carried,
): { way: string; facing: string } {
  const backs = gear === -1 && !speed;
  const eighths = backs ? 4 : steer === "left" ? 7 : steer === "right" ? 1 : 0;
  const way = FACINGS[(FACINGS.findIndex((each) => each === facing) + eighths) % FACINGS.length] ?? facing;
  return { way, facing: backs ? facing : way };
}

/** The zones that this driver can steer into, straight ahead first. */
export function roadsOf(
  { state, stage }: Board,
  by: string,
  back?: boolean,
): { zone: string; steer?: string }[] {
  const vehicle = state.get("actors", drivenBy(state, by) ?? "");
  const roads: { zone: string; steer?: string }[] = [];
  for (const steer of [undefined, "left", "right"]) {
    const zone = vehicle && stage.ahead(vehicle.zone, courseOf(vehicle, { steer, gear: back ? -1 : 0 }).way);
    if (zone !== undefined && !roads.some((road) => road.zone === zone)) roads.push({ zone, steer });
  }
  return roads;
}

/** Up to `count` zones in a straight line, as far as the map goes. */
export function zonesAhead({ stage }: Board, from: string, way: string, count: number): string[] {
  const zones: string[] = [];
  for (
    let zone = stage.ahead(from, way);
    zone !== undefined && zones.length < count;
    zone = stage.ahead(zone, way)
  )
    zones.push(zone);
  return zones;
}

/** The zones that the vehicle will have entered by the round's end if all goes well: a waiting drive's, then inertia's. */
export function inertiaPath(board: Board, vehicle: string): string[] {
  if (!isInPlay(board.state, vehicle)) return [];
  const start = actorOf(board.state, vehicle);
  let { speed = 0, facing = "n" } = start;
  const path: string[] = [];
  const go = (way: string, count: number): number =>
    path.push(...zonesAhead(board, path.at(-1) ?? start.zone, way, count));
  for (const { until, with: drive } of rowsOf(board.state, "pending")) {
    if (!until || drive.vehicle !== vehicle) continue;
    const course = courseOf({ speed, facing }, drive);
    go(course.way, 1);
    facing = course.facing;
    speed = Math.max(0, speed + (drive.gear ?? 0));
  }
  go(facing, speed);
  return path;
}
