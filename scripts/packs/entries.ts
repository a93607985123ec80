import { createHash } from "node:crypto";
import manifest from "../../system.json" with { type: "json" };
import { flatten, textsOf } from "../lang.ts";

/** One document of a pack. One without a `_key` is skipped in silence. */
export interface Entry {
  _id: string;
  _key: string;
}

export const STATS = { coreVersion: manifest.compatibility.minimum };

export function stableId(seed: string): string {
  return createHash("sha256").update(seed).digest("hex").slice(0, 16);
}

/** Foundry does not translate a compendium, so each language has its own. */
export function packName(name: string, language: string): string {
  return language === "en" ? name : `${name}-${language}`;
}

/** Gives the text under the first of these keys below `SODA6` that has one. */
export type Words = (...keys: string[]) => string;

export function wordsOf(language: string): Words {
  const texts = flatten(textsOf(language));
  return (...keys) => {
    const text = keys.map((key) => texts.get(`SODA6.${key}`)).find((found) => found !== undefined);
    if (text === undefined) throw new Error(`${language} has no text for SODA6.${keys.join(" or ")}`);
    return text;
  };
}

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function paragraphs(...texts: string[]): string {
  return texts.flatMap((text) => text.split("\n").map((line) => `<p>${escaped(line)}</p>`)).join("");
}

export function textPage(seed: string, name: string, content: string, sort: number): { _id: string } {
  const page = { name, type: "text", text: { format: 1, content }, sort, _stats: STATS };
  return { _id: stableId(seed), ...page };
}
