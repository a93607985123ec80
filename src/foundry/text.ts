import { ROWS } from "../rulesets/soda6/catalogue.ts";

/** Translates a key under `SODA6`. `format` is the call that v13 and v14 share. */
export function t(key: string, data: Record<string, string | number> = {}): string {
  const texts = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
  return game.i18n.format(`SODA6.${key}`, texts);
}

export function actionName(id: string): string {
  if (ROWS.has(id)) return t(`Action.${id}.name`);
  return game.i18n.has(`SODA6.Command.${id}`) ? t(`Command.${id}`) : id;
}

/** The name of a stat, approach or effect, or of the action that a step of arithmetic comes from. */
export function termName(term: string): string {
  return game.i18n.has(`SODA6.Term.${term}`) ? t(`Term.${term}`) : actionName(term);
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
