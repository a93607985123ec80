import { isBranch } from "../../engine/change.ts";
import { listOf, notify, t } from "../text.ts";
import { holdOn, sourceAt, type AnyDocument, type Hold } from "./standing.ts";

/** A notice names no more than this many. */
const NAMED = 5;

export function nameOf(document: AnyDocument): string {
  return String(sourceAt(document, "name") || document.uuid);
}

/** `key` is a text under `Upkeep` that takes a list. */
export function tellOf(key: Hold | "Repaired", names: readonly string[]): void {
  if (names.length === 0) return;
  const more = names.length > NAMED ? [`+${names.length - NAMED}`] : [];
  notify("warn", t(`Upkeep.${key}`, { names: listOf([...names.slice(0, NAMED), ...more]) }));
}

/** The values that were set aside, as JSON by path. One that has been dismissed is blank. */
export function damageOf(document: AnyDocument): [key: string, json: string][] {
  const damaged = sourceAt(document, "system.damaged");
  return Object.entries(isBranch(damaged) ? damaged : {}).flatMap(([key, json]) =>
    json ? [[key, String(json)]] : [],
  );
}

export function damageText(path: string, value: string): string {
  return t("Upkeep.Damaged", { path: path.replaceAll("/", "."), value });
}

/** What is wrong with a document's data, to put on its sheet or its card. `more` is what the sheet itself has found. */
export function problemsOf(shown: AnyDocument, more: readonly string[] = []): HTMLElement[] {
  const line = (textContent: string): HTMLElement =>
    Object.assign(document.createElement("p"), { className: "soda6-problem", role: "status", textContent });
  const hold = holdOn(shown);
  if (hold && hold !== "Waiting") return [line(t(`Upkeep.${hold}`, { names: nameOf(shown) }))];
  const damage = damageOf(shown).map(([key, json]) => {
    const element = line(`${damageText(key, json)} `);
    const button = element.appendChild(document.createElement("button"));
    // A blank, since a token's delta cannot delete a key that its base actor has.
    const onclick = (): unknown => shown.update({ [`system.damaged.${key}`]: "" } as never, {} as never); // Every model has this field.
    Object.assign(button, { type: "button", textContent: t("Upkeep.Discard"), onclick });
    return element;
  });
  return [...damage, ...more.map(line)];
}

/** Puts them under the masthead of a freshly drawn sheet. They hold numbers, which a limited view does not. */
export function showProblems(
  sheet: HTMLElement | undefined,
  shown: Actor.Implementation | Item.Implementation,
  more: string[],
): void {
  if (!shown.limited) sheet?.firstElementChild?.after(...problemsOf(shown, more));
}
