import { RIDERS } from "../../rulesets/soda6/catalogue.ts";
import { inputsFor, targetsFor } from "../../rulesets/soda6/inputs.ts";
import type { Options } from "../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../rulesets/soda6/row.ts";
import type { Plan } from "../applications/option-fields.ts";
import { OptionsDialog } from "../applications/options.ts";
import { submit } from "../referee/channel.ts";
import type { Step } from "../referee/request.ts";
import { notify, t } from "../text.ts";
import { actionRow } from "../world/house.ts";
import { actorKey, tokenByKey } from "../world/keys.ts";
import { boardFor } from "../world/stage.ts";
import { centreOf, writePoint, zoneAt, zoneSide, type Point } from "../world/zones.ts";
import type { Card } from "./cards.ts";
import { approachesOf, approachOn, rememberApproach } from "./habits.ts";

/** Where a card was played: on actors, on a point of the map, or both. */
export interface Aim {
  targets: Actor.Implementation[];
  point?: Point;
  /** Shift was held, so the options open first. */
  ask: boolean;
}

/** Choices that name something of one actor's own, and so do not carry over to the others who act with it. */
const PERSONAL: Options = { aspects: undefined, item: undefined, partners: undefined };

function takes(row: ActionRow, input: keyof Options): boolean {
  return row.inputs?.some(({ name }) => name === input) ?? false;
}

/** What the gesture itself says. A card aimed at somebody passes them on to a move or to a plan of the actor's own. */
function planOf(card: Card, row: ActionRow, actor: Actor.Implementation, aim: Aim): Plan {
  const targets = [...new Set(aim.targets.map(actorKey))];
  const options = { ...card.options, approach: approachOn(card, actor) ?? card.options.approach };
  if (takes(row, "to")) {
    const beside = tokenByKey(targets[0] ?? "", canvas.scene);
    const point = aim.point ?? (beside && centreOf(beside));
    return { targets: [], options: { ...options, to: point && zoneAt(canvas.scene, point) } };
  }
  if (row.target !== "self" || !takes(row, "action")) return { targets, options };
  const others = targets.filter((key) => key !== actorKey(actor));
  return {
    targets: [],
    options: { ...options, action: options.action && { ...options.action, targets: others } },
    later: others,
  };
}

/** Sends a card as one step for each actor, which share one chat card. It asks only for what has no default. */
export async function playCard(card: Card, actors: readonly Actor.Implementation[], aim: Aim): Promise<void> {
  const [first] = actors;
  const row = actionRow(card.action);
  if (!first) return notify("warn", t("Hand.SelectToken"));
  if (!row) return notify("warn", t("Refusal.unknownAction", { detail: card.action }));
  if (takes(row, "to") && zoneSide(canvas.scene) === 0) return notify("warn", t("Hand.NoZones"));

  const by = actorKey(first);
  const plan = planOf(card, row, first, aim);
  const send = ({ targets, options }: Plan, chosen: boolean): Promise<boolean> => {
    const steps = actors.map((actor): Step => {
      const own =
        actor === first
          ? options
          : { ...options, ...PERSONAL, ...(!chosen && { approach: approachOn(card, actor) }) };
      const step = {
        do: row.id,
        targets,
        with: { ...own, spot: aim.point && takes(row, "to") ? spotFor(actor, first, aim.point) : undefined },
      };
      if (!card.drawn || row.id === "play-card") return { by: actorKey(actor), ...step };
      return { by: actorKey(actor), do: "play-card", with: { effect: card.id, action: step } };
    });
    return submit({ steps });
  };
  if (!aim.ask && !card.ask && !lacksChoice(by, row, plan)) return void (await send(plan, false));

  OptionsDialog.open({
    title: card.name,
    row,
    by,
    plan,
    keep: card.drawn ? undefined : first,
    async send(chosen) {
      const { approach } = chosen.options;
      const played = await send(chosen, true);
      const habit = played && approach && !card.options.approach && approachesOf(card).includes(approach);
      if (habit) await rememberApproach(card, actors, approach);
      return played;
    },
  });
}

/** If there is nothing to choose from, or nobody to aim at, the refusal says more than a dialog would. */
function lacksChoice(by: string, row: ActionRow, { targets, options }: Plan): boolean {
  if (targets.length < targetsFor(row).least) return false;
  const fields = inputsFor(boardFor([by]), by, row, targets, options);
  return fields.some(
    ({ name, required, choices }) => required && options[name] === undefined && choices?.length !== 0,
  );
}

/** A click aims at the marked tokens, but only if the card can mean them: marks outlive their attack. */
export function markedTargets(card: Card): Aim["targets"] {
  const row = actionRow(card.action);
  const area = card.options.riders?.some((id) => RIDERS.get(id)?.area);
  const unaimed = row && targetsFor(row).most === 0 && !takes(row, "to") && !takes(row, "action");
  const receives = row?.inputs?.some(({ from }) => from === "offered");
  return area || unaimed || receives ? [] : [...game.user.targets].flatMap((token) => token.actor ?? []);
}

/** The first actor goes to the square aimed at, and the others keep their places around it. */
function spotFor(
  actor: Actor.Implementation,
  leader: Actor.Implementation,
  point: Point,
): string | undefined {
  const [token, lead] = [actor, leader].map((mover) => tokenByKey(actorKey(mover), canvas.scene)?._source);
  const size = canvas.scene?.grid.size;
  if (!token || !lead || !size) return undefined;
  return writePoint({
    x: Math.floor(point.x / size) * size + token.x - lead.x,
    y: Math.floor(point.y / size) * size + token.y - lead.y,
  });
}
