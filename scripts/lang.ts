import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export interface Texts {
  [key: string]: string | Texts;
}

const FOLDER = path.join(import.meta.dirname, "../lang");

export const LANGUAGES = readdirSync(FOLDER);

function merge(into: Texts, part: Texts, where: string): Texts {
  for (const [key, value] of Object.entries(part)) {
    const before = into[key];
    if (before === undefined) into[key] = value;
    else if (typeof before === "object" && typeof value === "object") merge(before, value, `${where}.${key}`);
    else throw new Error(`${where}.${key} is translated twice`);
  }
  return into;
}

/** One language's texts. They are written in a file for each topic, and shipped as one. */
export function textsOf(language: string): Texts {
  const folder = path.join(FOLDER, language);
  return readdirSync(folder)
    .map((file): Texts => JSON.parse(readFileSync(path.join(folder, file), "utf8")))
    .reduce((all, part) => merge(all, part, language), {});
}

/** The same under dotted keys, as the code names them. */
export function flatten(texts: Texts, prefix = ""): Map<string, string> {
  return new Map(
    Object.entries(texts).flatMap(([key, value]) =>
      typeof value === "string" ? [[prefix + key, value] as const] : [...flatten(value, `${prefix}${key}.`)],
    ),
  );
}
