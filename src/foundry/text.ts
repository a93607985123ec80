import { anyRow } from "./world/house.ts";

/** Translates a key under `SODA6`. `format` is the call that v13 and v14 share. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  const texts = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`SODA6.${key}`, texts);
}

function first(...keys: string[]): string | undefined {
  const key = keys.find((name) => game.i18n.has(`SODA6.${name}`));
  return key && t(key);
}

/** The name of an action or of a GM's command. A house action has the name that its GM gave it. */
export function actionName(id: string): string {
  const row = anyRow(id);
  return (
    (row && "name" in row && row.name) || (first(`Action.${id}.name`, `Command.${id}`, `Term.${id}`) ?? id)
  );
}

export function actionHint(id: string): string {
  const row = anyRow(id);
  return (row && "hint" in row && row.hint) || (first(`Action.${id}.hint`) ?? "");
}

/** The label of an input. One of these rows may have its own, which says what an amount counts. */
export function inputName(name: string, rows: readonly string[]): string {
  return first(...rows.map((id) => `Action.${id}.${name}`)) ?? t(`Input.${name}`);
}

/** The name of a stat, approach or effect, or of the action that a step of arithmetic comes from. */
export function termName(term: string): string {
  return first(`Term.${term}`) ?? actionName(term);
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

/** A whole number as people type it: full-width digits, either minus sign, or a die such as `d8`. */
export function readWhole(typed: string): number | undefined {
  const digits = /^(?:1?d)?([+-]?\d{1,6})$/i.exec(typed.normalize("NFKC").trim().replace("−", "-"))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
