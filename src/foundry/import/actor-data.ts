import type { Character, Value } from "../../rulesets/import/character.ts";
import { isSkill, kindsOf, splitPath, topOf } from "../../rulesets/import/fields.ts";
import { labelIn } from "../../rulesets/import/glossary.ts";
import { keyIn } from "../../rulesets/shared/actors.ts";
import { subtypeOf } from "../../rulesets/shared/book.ts";
import { ASPECT_TAGS, RESOURCES } from "../../rulesets/soda6/model.ts";
import { bareRow, bookOf } from "../books/models.ts";
import { SYSTEM } from "../system.ts";
import { termName } from "../text.ts";
import { storedKey } from "../world/keys.ts";
import { ownLanguage } from "./languages.ts";

/** The fields of a scenario that in Foundry belong to a token. */
const UNSTORED = ["side", "altitude"];

export function typeOf(ruleset: string, kind: string): string {
  return ruleset === SYSTEM ? kind : subtypeOf(ruleset, kind);
}

/** A new actor is as strong as its paste says. One that exists keeps a maximum that is not given, unless it is too low. */
function soda6Fields(values: Map<string, Value>, stored: object | undefined): Map<string, unknown> {
  const fields = new Map<string, unknown>(values);
  for (const resource of RESOURCES) {
    const [value, top] = [values.get(resource), values.get(topOf(resource))];
    for (const path of [resource, topOf(resource)]) fields.delete(path);
    if (value === undefined && top === undefined) continue;
    const old = (part: string): unknown => stored && foundry.utils.getProperty(stored, `${resource}.${part}`);
    const now = Number(value ?? Math.min(Number(old("value") ?? top), Number(top)));
    fields.set(`${resource}.value`, now);
    // Somebody who is down has lost their life, and not lacked it.
    const max = top ?? old("max") ?? (resource === "life" && now <= 0 ? undefined : now);
    if (max !== undefined) fields.set(`${resource}.max`, Math.max(now, Number(max)));
  }
  return fields;
}

function bookFields(ruleset: string, { kind, values }: Character, stored?: object): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  const form = bookOf(typeOf(ruleset, kind))?.actors[kind];
  if (!form) return fields;
  const row = bareRow(kind, form, stored ?? form.defaults);
  const has = (path: string): boolean => foundry.utils.getProperty(form.defaults, path) !== undefined;
  for (const [path, value] of values) {
    const name = splitPath(path)[1] ?? "";
    if (path === "skills.dodge" && has("dodge")) fields.set("dodge", value);
    else if (isSkill(path))
      fields.set(`skills.${keyIn(Reflect.get(row, "skills"), name) ?? storedKey(name)}`, value);
    else fields.set(has(`${path}.value`) ? `${path}.value` : path, value);
  }
  for (const [path, value] of fields) if (!isSkill(path)) foundry.utils.setProperty(row, path, value);
  const maxima = form.maxima?.(row) ?? {};
  for (const { path, top } of kindsOf(ruleset)[kind] ?? []) {
    const [value, max = 0] = [values.get(path), maxima[path]];
    if (top && value === undefined && !stored) fields.set(`${path}.value`, max);
    if (top && Number(value) > max) fields.set(top, value);
  }
  return fields;
}

/** The `system` of a new actor, or with `stored` the update to that of one that exists. */
export function systemOf(ruleset: string, character: Character, stored?: object): object {
  const fields =
    ruleset === SYSTEM ? soda6Fields(character.values, stored) : bookFields(ruleset, character, stored);
  const aside = UNSTORED.flatMap((path) =>
    fields.has(path) ? `${labelIn(ownLanguage, ruleset, path)}: ${String(fields.get(path))}` : [],
  );
  for (const path of [...UNSTORED, "aspects"]) fields.delete(path);
  const before = String((stored && Reflect.get(stored, "notes")) ?? "");
  // Pasting the same line again adds nothing.
  const notes = [...character.notes, ...aside].filter((note) => !`\n${before}\n`.includes(`\n${note}\n`));
  if (notes.length > 0) fields.set("notes", [before, ...notes].filter(Boolean).join("\n"));
  return foundry.utils.expandObject(Object.fromEntries(fields));
}

/** The aspects that the actor does not have yet, as Items. */
export function aspectsOf({ values }: Character, actor?: Actor.Implementation): Item.CreateData[] {
  const had = new Set(actor?.items.map((item) => item.type === "aspect" && item.name));
  const names = [...new Set([values.get("aspects") ?? []].flat().map(String))];
  return names
    .filter((name) => !had.has(name))
    .map((name) => ({
      type: "aspect",
      name,
      system: { tag: ASPECT_TAGS.find((tag) => [tag, termName(tag)].includes(name)) ?? "" },
    }));
}
