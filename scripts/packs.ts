import { createHash } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { artPath, FORMAT, SYSTEM } from "../src/foundry/system.ts";
import { BOOKS } from "../src/rulesets/books.ts";
import { PRESETS } from "../src/rulesets/soda6/presets.ts";
import manifest from "../system.json" with { type: "json" };
import { flatten, LANGUAGES, textsOf } from "./lang.ts";

export const STATS = { coreVersion: manifest.compatibility.minimum };

export function stableId(seed: string): string {
  return createHash("sha256").update(seed).digest("hex").slice(0, 16);
}

/** Foundry does not translate a compendium, so each language has its own. */
export function packName(name: string, language: string): string {
  return language === "en" ? name : `${name}-${language}`;
}

/** An entry without a `_key` is skipped in silence. */
export async function writePack(folder: string, entries: { _id: string; _key: string }[]): Promise<void> {
  const sources = await mkdtemp(path.join(os.tmpdir(), "soda6-pack-"));
  for (const entry of entries)
    await writeFile(path.join(sources, `${entry._id}.json`), JSON.stringify(entry));
  await compilePack(sources, folder);
  await rm(sources, { recursive: true });
}

/** Every card that can be played, by ruleset, with the key of its name. */
const DECKS = [
  {
    ruleset: SYSTEM,
    cards: PRESETS.map(({ id, action, riders }) => ({ key: `Action.${id}`, action, options: { riders } })),
  },
  ...BOOKS.map(({ rules: { id: ruleset }, actions }) => ({
    ruleset,
    cards: Object.entries(actions).flatMap(([action, { answers }]) =>
      answers ? [] : { key: `${ruleset}.Action.${action}`, action, options: {} },
    ),
  })),
];

/** A folder for each ruleset, and in it an action card for each of its actions. */
function actionCards(texts: Map<string, string>): { _id: string; _key: string }[] {
  return DECKS.flatMap(({ ruleset, cards }, place) => {
    const folder = stableId(ruleset);
    const name = texts.get(`SODA6.${ruleset}.Name`);
    const items = cards.map(({ key, action, options }, sort) => ({
      _id: stableId(key),
      _key: `!items!${stableId(key)}`,
      name: texts.get(`SODA6.${key}.name`),
      type: "action",
      img: artPath("action"),
      folder,
      sort,
      system: { format: FORMAT, ruleset, action, options },
      effects: [],
      _stats: STATS,
    }));
    return [
      { _id: folder, _key: `!folders!${folder}`, name, type: "Item", sort: place, _stats: STATS },
      ...items,
    ];
  });
}

export async function buildPacks(folder: string): Promise<void> {
  for (const language of LANGUAGES)
    await writePack(
      path.join(folder, packName("actions", language)),
      actionCards(flatten(textsOf(language))),
    );
}
