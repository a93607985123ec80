import { ACTIONS, takesAmount } from "../../rulesets/soda6/catalogue.ts";
import { HEALED, type Options } from "../../rulesets/soda6/options.ts";
import { approachesOf, approachOn, fittingRiders, type Card } from "../hand/cards.ts";
import { templatePath } from "../system.ts";
import { actionName, notify, readWhole, t, termName } from "../text.ts";
import { itemKey } from "../world/keys.ts";

export interface Chosen {
  options: Options;
  secret: boolean;
}

/** The riders that an action can take, for a list of checkboxes. */
export function riderChoices(action: string, chosen: readonly string[]): object[] {
  return fittingRiders(action).map((id) => ({
    id,
    name: actionName(id),
    hint: t(`Action.${id}.hint`),
    chosen: chosen.includes(id),
  }));
}

function context(card: Card, actor: Actor.Implementation): Record<string, unknown> {
  const row = ACTIONS.get(card.action);
  const dice = actor.isOfType("character") ? actor.system.approaches : undefined;
  const usual = approachOn(card, actor);
  const healed = row?.does.flatMap((primitive) => (primitive.do === "heal" ? primitive.stats : [])) ?? [];
  const numbers = [
    ...(row && takesAmount(row)
      ? [{ name: "amount", label: t("Options.Amount"), value: card.amount ?? 1 }]
      : []),
    ...(row?.check?.against === "difficulty" ? [{ name: "difficulty", label: termName("difficulty") }] : []),
  ];
  return {
    hint: card.hint,
    approaches: approachesOf(card).map((id) => ({
      id,
      name: termName(id),
      size: dice?.[id],
      chosen: id === usual,
    })),
    riders: riderChoices(card.action, card.riders),
    numbers,
    split: healed.length > 1 ? healed.map((stat) => ({ name: stat, label: termName(stat) })) : [],
    aspects: row?.check
      ? actor.items
          .filter(({ type }) => type === "aspect")
          .map((item) => ({ id: itemKey(item), name: item.name }))
      : [],
    pin: row?.trait === "hinder",
  };
}

/** Reads the form. A number that is not one is named, and nothing is played. */
function read(form: HTMLFormElement, card: Card): Chosen | undefined {
  const data = new FormData(form);
  const numbers: Record<string, number> = {};
  for (const input of form.querySelectorAll<HTMLInputElement>("input[inputmode=numeric]")) {
    if (input.value.trim() === "") continue;
    const value = readWhole(input.value);
    if (value === undefined || value < 0)
      return void notify("warn", t("NotANumber", { field: input.ariaLabel ?? "", value: input.value }));
    numbers[input.name] = value;
  }
  const all = (name: string): string[] => data.getAll(name).filter((value) => typeof value === "string");
  const split = Object.fromEntries(
    HEALED.flatMap((stat) => (stat in numbers ? [[stat, numbers[stat]]] : [])),
  );
  const options: Options = {
    approach: approachesOf(card).find((approach) => approach === data.get("approach")),
    riders: all("riders"),
    aspects: all("aspects"),
    amount: numbers.amount,
    difficulty: numbers.difficulty,
    split,
    pin: data.has("pin"),
  };
  return { options, secret: data.has("secret") };
}

/** The options behind Shift. Resolves to nothing if the user closes the dialog. */
export async function askOptions(card: Card, actor: Actor.Implementation): Promise<Chosen | undefined> {
  let chosen: Chosen | undefined;
  await foundry.applications.api.DialogV2.prompt({
    classes: ["soda6", "soda6-window"],
    window: { title: card.name },
    position: { width: 420 },
    content: await foundry.applications.handlebars.renderTemplate(
      templatePath("options"),
      context(card, actor),
    ),
    ok: {
      label: "SODA6.Options.Play",
      callback: (_event: Event, { form }: HTMLButtonElement): string => {
        chosen = form ? read(form, card) : undefined;
        return "ok";
      },
    },
    rejectClose: false,
  });
  return chosen;
}
