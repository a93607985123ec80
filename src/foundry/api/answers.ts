import * as v from "valibot";
import { questions } from "../applications/questions.ts";
import type { Choices } from "../chat/reactions.ts";
import { actionNames, termNames, translations } from "../hand/lexicon.ts";
import { submit } from "../referee/channel.ts";
import { StepSchema, type Step } from "../referee/request.ts";
import { rulesetOf } from "../rulesets.ts";
import { t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import type { Typeable } from "./vocabulary.ts";

interface Question {
  actor: string;
  scene?: string;
  decline?: string;
  hits: { choices?: Choices }[];
}

function answer(
  step: Step,
  scene: string | undefined,
  names: string[],
  traits: Typeable["traits"],
): Typeable {
  const amount = { name: "amount", label: t("Input.amount"), kind: "number" } as const;
  return {
    label: names[1] ?? step.do,
    names,
    traits,
    action: step.do,
    urgent: true,
    rules: rulesetOf(actorByKey(step.by ?? ""))?.id ?? "",
    controls: () => (step.with && "amount" in step.with ? [amount] : []),
    run: ({ options }) => submit({ steps: [{ ...step, with: { ...step.with, ...options } }] }, { scene }),
  };
}

/** The buttons of the questions above the hand, as things to type. Those to the actors with these keys come first. */
export function answers(keys: readonly string[]): Typeable[] {
  // The questions are typed only as far as their template needs.
  const asked = questions() as Question[];
  asked.sort((a, b) => Number(keys.includes(b.actor)) - Number(keys.includes(a.actor)));
  return asked.flatMap(({ actor, scene, decline, hits }) => {
    const rules = rulesetOf(actorByKey(actor))?.id ?? "";
    const offers = hits
      .flatMap(({ choices }) => choices?.groups ?? [])
      .flatMap(({ name, buttons }) =>
        buttons
          .toSorted((a, b) => Number(b.usual ?? false) - Number(a.usual ?? false))
          .flatMap(({ label, step: json }) => {
            const step = v.parse(StepSchema, JSON.parse(json));
            const terms = Object.entries(step.with ?? {}).flatMap(([option, value]: [string, unknown]) =>
              value === true ? option : typeof value === "string" && option !== "hit" ? value : [],
            );
            const traits = [
              { label, names: [label] },
              ...terms.map((id) => ({ label, names: termNames(rules, id) })),
            ];
            const whole = answer(step, scene, [step.do, name, ...actionNames(rules, step.do)], traits);
            // "Dodge" alone stands for "React: dodge".
            const ways = terms.map((id) =>
              answer(step, scene, termNames(rules, id).toSpliced(1, 0, label), traits),
            );
            return [whole, ...ways];
          }),
      );
    const no = [
      "decline",
      decline ?? t("Card.Pass"),
      ...translations(rules, "Card.TakeIt"),
      ...translations(rules, "Card.Pass"),
    ];
    return [...offers, answer({ by: actor, do: "decline" }, scene, no, [])];
  });
}
