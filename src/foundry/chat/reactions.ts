import * as v from "valibot";
import type { Offer } from "../../engine/record.ts";
import { APPROACHES } from "../../rulesets/soda6/model.ts";
import { OptionsSchema, type Options } from "../../rulesets/soda6/options.ts";
import { OptionsDialog } from "../applications/options.ts";
import { submit } from "../referee/channel.ts";
import { StepSchema } from "../referee/request.ts";
import { actionHint, actionName, listOf, termName } from "../text.ts";
import { actionRow } from "../world/house.ts";
import { identify } from "../world/names.ts";
import { owns } from "../world/sight.ts";
import { viewedProgress } from "../world/progress.ts";

/** More buttons than this would not fit a card, so larger amounts skip to the most that helps. */
const AMOUNTS_SHOWN = 6;

/** The buttons with which an actor takes up offers, grouped by action. Each holds its step as JSON. */
export interface Choices {
  actor: string;
  scene: string;
  groups: { name: string; hint: string; buttons: { label: string; step: string }[] }[];
}

/** The ways of taking up one offer that get a button each. */
function variants({ action, most, targets = [], with: given }: Offer): [label: string, options: Options][] {
  const options = v.parse(OptionsSchema, given ?? {});
  if (most !== undefined) {
    const amounts = Array.from({ length: Math.min(most, AMOUNTS_SHOWN) }, (_, i) =>
      i === AMOUNTS_SHOWN - 1 ? most : i + 1,
    );
    return amounts.map((amount) => [`−${amount}`, { amount }]);
  }
  if (action === "check" && !options.approach)
    return APPROACHES.map((approach) => [termName(approach), { approach }]);
  // An obstacle may be somebody's cover rather than that somebody.
  const barrier =
    options.ram && viewedProgress().state.get("actors", options.ram)?.effects[options.effect ?? ""]?.kind;
  const terms = [
    barrier ?? [],
    options.mode ?? options.approach ?? [],
    Object.keys(options).filter((key) => Reflect.get(options, key) === true),
  ].flat();
  return [
    [listOf([...terms.map(termName), ...targets.map((key) => identify(key, canvas.scene).name)]), options],
  ];
}

/** The offers that this user may take up for `actor`. `hit` is the pending row that they answer, if any. */
export function choicesFor(
  actor: string,
  scene: string,
  hit: string | undefined,
  offers: readonly Offer[],
): Choices | undefined {
  const mine = offers.filter(({ gm }) => (gm ? game.user.isGM : owns(actor)));
  const groups = [...new Set(mine.map(({ action }) => action))].map((action) => ({
    name: actionName(action),
    hint: actionHint(action),
    buttons: mine
      .filter((offer) => offer.action === action)
      .flatMap((offer) =>
        variants(offer).map(([label, options]) => ({
          label,
          step: JSON.stringify({ by: actor, do: action, targets: offer.targets, with: { ...options, hit } }),
        })),
      ),
  }));
  return groups.length > 0 ? { actor, scene, groups } : undefined;
}

/** Sends the answer that a button of the `choices` partial stands for. Shift opens its options first. */
export function answerFrom(button: HTMLElement, event: Event): void {
  const { actor: by, scene } = button.closest<HTMLElement>("[data-actor]")?.dataset ?? {};
  const step = button.dataset.step
    ? v.parse(StepSchema, JSON.parse(button.dataset.step))
    : { by, do: "decline" };
  const row = actionRow(step.do);
  if (!by || !row || !(event instanceof MouseEvent && event.shiftKey))
    return void submit({ steps: [step] }, { scene });
  const { targets = [], with: given = {} } = step;
  OptionsDialog.open({
    title: actionName(row.id),
    row,
    by,
    answering: true,
    plan: { targets, options: given },
    send: ({ options }) => submit({ steps: [{ ...step, with: { ...options, hit: given.hit } }] }, { scene }),
  });
}
