import { ruleset } from "./rulesets.ts";
import { SYSTEM } from "./system.ts";

/** Translates a key under `SODA6`. `format` is the call that v13 and v14 share. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  const texts = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`SODA6.${key}`, texts);
}

/** The text under the first of these keys that has one. A ruleset's own words stand under its id, and come first. */
export function textIn(
  rules: string,
  keys: readonly string[],
  data?: Record<string, string | number>,
): string | undefined {
  const key = [...keys.map((name) => `${rules}.${name}`), ...keys].find((name) =>
    game.i18n.has(`SODA6.${name}`),
  );
  return key && t(key, data);
}

/** The name of an action or of a GM's command. A house action has the name that its GM gave it. */
export function actionName(id: string, rules = SYSTEM): string {
  return (
    ruleset(rules).showing.look(id).name ||
    (textIn(rules, [`Action.${id}.name`, `Command.${id}`, `Term.${id}`]) ?? id)
  );
}

export function actionHint(id: string, rules = SYSTEM): string {
  return ruleset(rules).showing.look(id).hint || (textIn(rules, [`Action.${id}.hint`]) ?? "");
}

/** The label of an input. One of these actions may have its own, which says what an amount counts. */
export function inputName(name: string, actions: readonly string[], rules = SYSTEM): string {
  return textIn(rules, [...actions.map((id) => `Action.${id}.${name}`), `Input.${name}`]) ?? name;
}

/** A long tracker asks for the same few names thousands of times, and the language changes only with a reload. */
const termNames = new Map<string, string>();

/** The name of a stat or an effect, or of the action that a step of arithmetic comes from. */
export function termName(term: string, rules = SYSTEM): string {
  const key = `${rules} ${term}`;
  const name =
    termNames.get(key) ??
    textIn(rules, [`Term.${term}`, ...(rules === SYSTEM ? [] : [`Action.${term}.name`])]);
  if (name !== undefined) termNames.set(key, name);
  return name ?? actionName(term, rules);
}

export function listOf(names: readonly string[]): string {
  return names.join(t("ListSeparator"));
}

/** Foundry shows a notification as HTML, and ours hold users' names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications.notify(foundry.utils.escapeHTML(text), level === "warn" ? "warning" : level, {
    console: false,
  });
}

/** Tells the user why nothing was done. */
export function turnDown(text: string): false {
  notify("warn", text);
  return false;
}

/** A whole number as people type it: full-width digits, either minus sign, or a die such as `d8`. */
export function readWhole(typed: string): number | undefined {
  const digits = /^(?:1?d)?([+-]?\d{1,6})$/i.exec(typed.normalize("NFKC").trim().replace("−", "-"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
