/** The mover's half of a token's move: describing it, and asking the system whether it may go ahead. */
import { asData, asRows, type Data } from "../../common/data.ts";
import { randomID } from "../../common/utils.ts";
import { Hooks } from "../hooks.ts";
import type { TokenDocument } from "./token.ts";

const AXES = ["x", "y", "elevation"] as const;

type Position = Record<(typeof AXES)[number] | "width" | "height" | "shape", number>;
type Section = Readonly<{ waypoints: readonly Readonly<Position & Data>[] }>;

export interface Movement {
  readonly id: string;
  readonly method: string;
  readonly chain: readonly string[];
  readonly origin: Readonly<Position>;
  readonly destination: Readonly<Position>;
  readonly passed: Section;
  readonly pending: Section;
  readonly constrainOptions: Data;
  autoRotate: boolean;
  showRuler: boolean;
}

/** Whatever `given` leaves out stays as it was at `previous`. */
function position(given: Data, previous: Data): Position {
  const read = (key: keyof Position): number => Number(given[key] ?? previous[key]);
  return Object.freeze({
    x: Math.round(read("x")),
    y: Math.round(read("y")),
    elevation: read("elevation"),
    width: read("width"),
    height: read("height"),
    shape: read("shape"),
  });
}

function section(path: (Position & Data)[]): Section {
  return Object.freeze({ waypoints: Object.freeze(path.map((waypoint) => Object.freeze(waypoint))) });
}

/** The rotation that faces along the last leg that crosses the map. 0 is south and 90 is west. */
function heading({ origin, passed }: Movement): number | undefined {
  const path = [origin, ...passed.waypoints];
  const legs = passed.waypoints.map(({ x, y }, index) => {
    const from = path[index] ?? origin;
    return { east: x - from.x, south: y - from.y };
  });
  const leg = legs.findLast(({ east, south }) => east || south);
  return leg && (Math.atan2(-leg.east, leg.south) * PIXI.RAD_TO_DEG + 360) % 360;
}

function describe(token: TokenDocument, changes: Data, asked: Data): Movement | undefined {
  const id = randomID();
  const origin = position(token._source, {});
  const given = asRows(asked.waypoints);
  let destination = origin;
  const path = (given.length ? given : [changes]).map((step) => {
    destination = position(step, destination);
    const {
      action = "walk",
      snapped = false,
      explicit = false,
      checkpoint = true,
    } = given.length ? step : {};
    return { ...destination, action, snapped, explicit, checkpoint, userId: game.userId, movementId: id };
  });
  if (path.every((step) => AXES.every((axis) => step[axis] === origin[axis]))) return undefined;
  const fixed = {
    id,
    method: String(asked.method ?? "api"),
    chain: Object.freeze([]),
    origin,
    destination,
    passed: section(path),
    pending: section([]),
    constrainOptions: asData(asked.constrainOptions),
  };
  const movement = { ...fixed, autoRotate: Boolean(asked.autoRotate), showRuler: Boolean(asked.showRuler) };
  for (const key of Object.keys(fixed)) Object.defineProperty(movement, key, { writable: false });
  return Object.seal(movement);
}

/**
 * Writes an allowed move into `changes`, or takes a rejected one out. The rest of the update, and of a
 * batch, goes ahead without it, which is the harsher side for a system that counts on all or nothing.
 */
export async function settleMovement(token: TokenDocument, changes: Data, options: Data): Promise<void> {
  const movement = describe(token, changes, asData(asData(options.movement)[String(token.id)]));
  const allowed =
    movement &&
    (await token._preUpdateMovement(movement, options)) !== false &&
    (Boolean(options.noHook) || Hooks.call("preMoveToken", token, movement, options));
  for (const axis of AXES) {
    if (!allowed) delete changes[axis];
    else if (movement.destination[axis] !== movement.origin[axis] || axis in changes)
      changes[axis] = movement.destination[axis];
  }
  const rotation = allowed && movement.autoRotate && !token.lockRotation ? heading(movement) : undefined;
  if (rotation !== undefined) changes.rotation = rotation;
}
