import { ACTIONS, RIDERS, takesAmount } from "../../rulesets/soda6/catalogue.ts";
import type { Options } from "../../rulesets/soda6/options.ts";
import { askOptions, type Chosen } from "../applications/options.ts";
import { submit } from "../referee/channel.ts";
import { notify, t } from "../text.ts";
import { actorKey, tokenByKey } from "../world/keys.ts";
import { centreOf, writePoint, zoneAt, zoneSide, type Point } from "../world/zones.ts";
import { approachOn, rememberApproach, type Card } from "./cards.ts";

/** Where a card was played: on actors, on a point of the map, or both. */
export interface Aim {
  targets: Actor.Implementation[];
  point?: Point;
  /** Shift was held, so the options open first. */
  ask: boolean;
}

/** Sends a card as one step for each actor, which share one chat card. */
export async function playCard(card: Card, actors: readonly Actor.Implementation[], aim: Aim): Promise<void> {
  const [first] = actors;
  if (!first) return notify("warn", t("Hand.SelectToken"));
  const row = ACTIONS.get(card.action);
  const moves = row?.trait === "move";
  if (moves && zoneSide(canvas.scene) === 0) return notify("warn", t("Hand.NoZones"));

  const chosen: Chosen | undefined = aim.ask ? await askOptions(card, first) : { options: {}, secret: false };
  if (!chosen) return;
  const { approach } = chosen.options;
  if (approach && !card.approach) await rememberApproach(card, actors, approach);

  const steps = actors.map((actor) => {
    const options: Options = {
      approach: approachOn(card, actor),
      riders: card.riders,
      amount: row && takesAmount(row) ? (card.amount ?? 1) : undefined,
      ...chosen.options,
      // Aspects are the first actor's own.
      ...(actor !== first && { aspects: undefined }),
      ...(moves && destination(actor, first, aim)),
    };
    return {
      by: actorKey(actor),
      do: card.action,
      targets: moves ? [] : [...new Set(aim.targets.map(actorKey))],
      with: options,
    };
  });
  await submit({ steps }, { secret: chosen.secret });
}

/** A click aims at the marked tokens, but only those that the card can mean: marks outlive their attack. */
export function markedTargets(card: Card): Aim["targets"] {
  const row = ACTIONS.get(card.action);
  const area = card.riders.some((id) => RIDERS.get(id)?.area);
  if (area || (row?.target === "self" && row.trait !== "move")) return [];
  return [...game.user.targets].flatMap((token) => token.actor ?? []);
}

/** The first actor goes to the square aimed at, and the others keep their places around it if that zone has room. */
function destination(
  actor: Actor.Implementation,
  leader: Actor.Implementation,
  aim: Aim,
): Pick<Options, "to" | "spot"> {
  const { scene } = canvas;
  const [token, lead] = [actor, leader].map((mover) => tokenByKey(actorKey(mover), scene));
  const beside = aim.targets[0] && tokenByKey(actorKey(aim.targets[0]), scene);
  const point = aim.point ?? (beside && centreOf(beside));
  if (!scene || !token || !lead || !point) return {};
  const to = zoneAt(scene, point);
  const { size } = scene.grid;
  const square = { x: Math.floor(point.x / size) * size, y: Math.floor(point.y / size) * size };
  const inFormation = {
    x: square.x + token._source.x - lead._source.x,
    y: square.y + token._source.y - lead._source.y,
  };
  const shifted = { x: square.x - (token.width - 1) * size, y: square.y - (token.height - 1) * size };
  const corner =
    [inFormation, square, shifted].find((at) => zoneAt(scene, centreOf(token, at)) === to) ?? square;
  return { to, spot: writePoint(corner) };
}
