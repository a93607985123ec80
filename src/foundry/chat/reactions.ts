import * as v from "valibot";
import type { Offer } from "../../engine/record.ts";
import { submit } from "../referee/channel.ts";
import { StepSchema } from "../referee/request.ts";
import { ruleset, rulesetOf } from "../rulesets.ts";
import { actionHint, actionName } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { owns } from "../world/sight.ts";

/** The buttons with which an actor takes up offers, grouped by action. Each holds its step as JSON. */
export interface Choices {
  actor: string;
  scene: string;
  groups: { name: string; hint: string; buttons: { label: string; step: string; usual?: boolean }[] }[];
}

/** The offers that this user may take up for `actor`. `hit` is the pending row that they answer, if any. */
export function choicesFor(
  rules: string,
  actor: string,
  scene: string,
  hit: string | undefined,
  offers: readonly Offer[],
): Choices | undefined {
  const mine = offers.filter(({ gm, by = actor }) => (gm ? game.user.isGM : owns(by)));
  const groups = [...new Set(mine.map(({ action }) => action))].map((action) => ({
    name: actionName(action, rules),
    hint: actionHint(action, rules),
    buttons: mine
      .filter((offer) => offer.action === action)
      .flatMap((offer) =>
        ruleset(rules)
          .asking.buttons(offer)
          .map(([label, options]) => ({
            label,
            usual: offer.usual,
            step: JSON.stringify({
              by: offer.by ?? actor,
              do: action,
              targets: offer.targets,
              with: { ...options, hit },
            }),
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
  const answerer = step.by ?? "";
  const refining = event instanceof MouseEvent && event.shiftKey;
  if (!refining || !rulesetOf(actorByKey(answerer))?.asking.refine({ ...step, by: answerer }, scene))
    void submit({ steps: [step] }, { scene });
}
