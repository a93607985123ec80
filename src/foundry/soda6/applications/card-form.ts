import * as v from "valibot";
import { fits, RIDERS } from "../../../rulesets/soda6/catalogue.ts";
import { OptionsSchema, type Options } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import { choiceControl, type Control } from "../../applications/form.ts";
import { actionHint, actionName, inputName, t, termName } from "../../text.ts";
import { replacement } from "../../version.ts";
import { savedOptions } from "../hand/cards.ts";
import { approachesOf } from "../hand/habits.ts";
import { actionRow, playableRows } from "../world/house.ts";
import { lastingOptions } from "./options.ts";

// The form of an action card. It offers the choices that need no actor and no fight.

function optionControls(row: ActionRow, options: Options): Control[] {
  const base = (row.modes && actionRow(options.mode ?? row.modes[0] ?? "")) ?? row;
  const chosen = (options.riders ?? []).flatMap((id) => RIDERS.get(id) ?? []);
  const riders = [...RIDERS.values()].filter((rider) => fits(rider, { ...base, ...row }, chosen));
  const list = (
    name: "mode" | "approach" | "stat" | "organ",
    ids: readonly string[] | undefined,
  ): Control[] =>
    ids?.length
      ? [{ ...choiceControl(name, t(`Input.${name}`), ids, termName, options[name]), blank: true }]
      : [];
  const inputs = [row, ...(base === row ? [] : [base]), ...chosen].flatMap((each) => each.inputs ?? []);
  const own = inputs.flatMap(({ name, values }): Control[] => {
    const label = inputName(name, [row.id, ...(options.riders ?? [])]);
    if (name === "amount" || name === "time" || name === "lower")
      return [{ name, label, kind: "number", value: options[name] }];
    if (name === "pin") return [{ name, label, kind: "flag", value: options.pin }];
    return name === "mode" || name === "approach" || name === "stat" || name === "organ"
      ? list(name, values)
      : [];
  });
  const choices = riders.map(({ id }) => ({
    value: id,
    label: actionName(id),
    hint: actionHint(id),
    chosen: options.riders?.includes(id) ?? false,
  }));
  return [
    ...list("mode", row.modes),
    ...list("approach", approachesOf({ action: row.id, options })),
    ...own,
    ...(row.free && !row.freeWhile
      ? [{ name: "free", label: t("Input.free"), kind: "flag", value: options.free } as const]
      : []),
    ...(choices.length > 0
      ? [{ name: "riders", label: t("Input.riders"), kind: "many", choices } as const]
      : []),
    { name: "secret", label: t("Input.secret"), kind: "flag", value: options.secret ?? row.secret },
  ];
}

export function cardControls(item: Item.OfType<"action">): Control[] {
  const { action } = item.system;
  const row = actionRow(action);
  // An id that the catalogue lacks stays on the list, or the next edit would replace it unasked.
  const ids = [...new Set([...playableRows().map(({ id }) => id), action])];
  return [
    choiceControl("do", t("Input.action"), ids, actionName, action),
    ...(row ? optionControls(row, savedOptions(item)) : []),
  ];
}

/** The update that the form's values stand for. Choices made for another action or mode go, or the card could only be refused. */
export function cardUpdate(
  item: Item.OfType<"action">,
  { do: action, ...values }: Record<string, unknown>,
): object {
  const before = savedOptions(item);
  const chosen = lastingOptions(v.parse(OptionsSchema, values));
  const reshaped =
    chosen.mode !== before.mode
      ? { mode: chosen.mode }
      : { action: before.action, split: before.split, ...chosen };
  const options =
    action === item.system.action ? lastingOptions(actionRow(String(action)) ? reshaped : before) : {};
  return { action, ...replacement("options", options) };
}
