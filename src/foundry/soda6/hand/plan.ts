import type { Options } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import { vehicleOf } from "../../../rulesets/soda6/vehicle.ts";
import type { Aim } from "../../hand/card.ts";
import { actorKey, tokenByKey } from "../../world/keys.ts";
import { centreOf, sceneInPlay, type Point } from "../../world/tokens.ts";
import type { Plan } from "../applications/option-fields.ts";
import { mapOf, zoneOf } from "../map/scene-map.ts";
import { bearing, facingOf, writePoint } from "../map/zone-map.ts";
import { viewedState } from "../world/state.ts";
import type { Card } from "./cards.ts";
import { approachOn } from "./habits.ts";

/** An aim whose targets are settled. */
export type Aimed = Aim & { targets: Actor.Implementation[] };

export function takes(row: ActionRow, input: keyof Options): boolean {
  return row.inputs?.some(({ name }) => name === input) ?? false;
}

/** What a point on the map says: the zone to go to, or the way to go or face. */
function heading(row: ActionRow, by: string, point: Point): Options {
  const scene = sceneInPlay();
  const from = tokenByKey(vehicleOf(viewedState(), by) ?? by, scene);
  if (takes(row, "direction")) return from ? { direction: facingOf(bearing(centreOf(from), point)) } : {};
  if (!takes(row, "to") && !takes(row, "station")) return {};
  const to = mapOf(scene).at(point);
  // A drive that is dropped on its own zone goes straight ahead.
  return takes(row, "steer") && from && to === zoneOf(from) ? {} : { to };
}

/** What the gesture itself says about an action's targets and options. */
export function planOf(card: Card, row: ActionRow, actor: Actor.Implementation, aim: Aimed): Plan {
  const by = actorKey(actor);
  const targets = [...new Set(aim.targets.map(actorKey))];
  const others = targets.filter((key) => key !== by);
  const options = { ...card.options, approach: approachOn(card, actor) ?? card.options.approach };
  if (row.target !== "self")
    return {
      targets,
      options: { ...options, ...(aim.point && targets.length === 0 && heading(row, by, aim.point)) },
    };
  // An action on oneself that is aimed at somebody passes them on to its plan, or goes where they are.
  if (takes(row, "action"))
    return {
      targets: [],
      options: { ...options, action: options.action && { ...options.action, targets: others } },
      later: others,
    };
  if (!takes(row, "to") && !takes(row, "direction")) return { targets, options };
  const beside = tokenByKey(others[0] ?? "", sceneInPlay());
  const point = beside ? centreOf(beside) : targets.length === 0 ? aim.point : undefined;
  return { targets: [], options: { ...options, ...(point && heading(row, by, point)) } };
}

/** The first actor goes to the square aimed at, and the others keep their places around it. */
export function spotFor(
  actor: Actor.Implementation,
  leader: Actor.Implementation,
  point: Point,
): string | undefined {
  const [token, lead] = [actor, leader].map((mover) => tokenByKey(actorKey(mover), sceneInPlay())?._source);
  const size = sceneInPlay()?.grid.size;
  if (!token || !lead || !size) return undefined;
  return writePoint({
    x: Math.floor(point.x / size) * size + token.x - lead.x,
    y: Math.floor(point.y / size) * size + token.y - lead.y,
  });
}
