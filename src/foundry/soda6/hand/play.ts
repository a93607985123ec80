import { hasAreaRider } from "../../../rulesets/soda6/catalogue.ts";
import { inputsFor, targetsFor } from "../../../rulesets/soda6/inputs.ts";
import type { Options } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import { markedActors, type Aim, type Reach } from "../../hand/card.ts";
import { submit } from "../../referee/channel.ts";
import type { Step } from "../../referee/request.ts";
import { t, turnDown } from "../../text.ts";
import { actorKey } from "../../world/keys.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import type { Plan } from "../applications/option-fields.ts";
import { openOptions } from "../applications/options.ts";
import { mapOf } from "../map/scene-map.ts";
import { actionRow } from "../world/house.ts";
import { boardFor } from "../world/stage.ts";
import type { Card } from "./cards.ts";
import { approachesOf, approachOn, rememberApproach } from "./habits.ts";
import { planOf, spotFor, takes } from "./plan.ts";

/** Choices that name something of one actor's own, and so do not carry over to the others who act with it. */
const PERSONAL: Options = { aspects: undefined, item: undefined, partners: undefined };

export function stepFor(card: Card, by: string, { targets, options }: Plan): Step {
  const step = { do: card.action, targets, with: options };
  if (!card.drawn || card.action === "play-card") return { by, ...step };
  return { by, do: "play-card", with: { effect: card.id, action: step } };
}

/** Sends a card as one step for each actor, which share one chat card. It asks only for what has no default. */
export async function playCard(
  card: Card,
  actors: readonly Actor.Implementation[],
  gesture: Aim,
): Promise<boolean> {
  const aim = { ...gesture, targets: gesture.targets ?? markedTargets(card) };
  const [first] = actors;
  const row = actionRow(card.action);
  if (!first) return turnDown(t("Hand.SelectToken"));
  if (!row) return turnDown(t("Refusal.unknownAction", { detail: card.action }));
  if (takes(row, "to") && !takes(row, "steer") && mapOf(sceneInPlay()).zones.length < 2)
    return turnDown(t("Hand.NoZones"));

  const by = actorKey(first);
  const plan = planOf(card, row, first, aim);
  const send = ({ targets, options }: Plan, chosen: boolean): Promise<boolean> => {
    const steps = actors.map((actor): Step => {
      const own =
        actor === first
          ? options
          : { ...options, ...PERSONAL, ...(!chosen && { approach: approachOn(card, actor) }) };
      const placed = aim.point && aim.targets.length === 0 && takes(row, "spot");
      const spot = placed && aim.point ? spotFor(actor, first, aim.point) : undefined;
      return stepFor(card, actorKey(actor), { targets, options: { ...own, spot } });
    });
    return submit({ steps });
  };
  if (!aim.ask && !card.ask && !lacksChoice(by, row, plan)) return send(plan, false);

  openOptions({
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
  return false;
}

/** If there is nothing to choose from, or nobody to aim at, the refusal says more than a dialog would. */
function lacksChoice(by: string, row: ActionRow, { targets, options }: Plan): boolean {
  if (targets.length < targetsFor(row).least) return false;
  const fields = inputsFor(boardFor([by]), by, row, targets, options);
  return fields.some(
    ({ name, required, choices }) =>
      required &&
      (options[name] ?? (name === "station" ? options.to : undefined)) === undefined &&
      choices?.length !== 0,
  );
}

export function reachOf({ action, options, aimed = false }: Card): Reach {
  const row = actionRow(action);
  if (!row) return { needed: false };
  const { least, most } = targetsFor(row);
  const way = row.inputs?.find(({ name }) => name === "to" || name === "direction");
  if (!way)
    return {
      at: most > 0 ? "actor" : undefined,
      needed: aimed || (least > 0 && !hasAreaRider(options.riders)),
    };
  // A bonus move knows its zone, and on a scene of one zone the refusal says more.
  const settled = way.from === "bonusZone" || (way.name === "to" && mapOf(sceneInPlay()).zones.length < 2);
  return { at: "place", needed: !way.optional && !settled && options[way.name] === undefined };
}

/** A click aims at the marked tokens, but only if the card can mean them: marks outlive their attack. */
function markedTargets(card: Card): Actor.Implementation[] {
  const row = actionRow(card.action);
  const area = hasAreaRider(card.options.riders);
  const unaimed = row && targetsFor(row).most === 0 && !takes(row, "to") && !takes(row, "action");
  const receives = row?.inputs?.some(({ from }) => from === "offered");
  return area || unaimed || receives ? [] : markedActors();
}
