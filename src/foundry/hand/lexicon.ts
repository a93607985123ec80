import { SYSTEM } from "../system.ts";
import { readingsOf, type Readings, type SearchIndex } from "./matching.ts";

let names: SearchIndex["names"] = {};
let loading: Promise<void> | undefined;

export let readings: Readings = new Map();

/** Fetches the search index once. Without it, names still match by id and in the user's own language. */
export function loadLexicon(): Promise<void> {
  return (loading ??= fetch(`systems/${SYSTEM}/search.json`)
    .then((response) => response.json())
    .then((index: SearchIndex) => {
      [names, readings] = [index.names, readingsOf(index)];
    })
    .catch(() => {
      loading = undefined;
    }));
}

/** The texts in all languages under the first of these keys that has any. A ruleset's own come first. */
export function translations(rules: string, ...keys: string[]): string[] {
  return [...keys.map((key) => `${rules}.${key}`), ...keys].map((key) => names[key]).find(Boolean) ?? [];
}

export function actionNames(rules: string, id: string): string[] {
  return translations(rules, `Action.${id}.name`, `Command.${id}`, `Term.${id}`);
}

/** A term's id, and what each language calls it. */
export function termNames(rules: string, id: string): string[] {
  return [id, ...translations(rules, `Term.${id}`, `Action.${id}.name`)];
}
