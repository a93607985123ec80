import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { STATUSES, statusArt } from "../src/foundry/habits/status-list.ts";
import { LANGUAGES } from "./lang.ts";
import { starterAdventures } from "./packs/adventure.ts";
import { actionCards, CATALOGUES } from "./packs/cards.ts";
import { packName, wordsOf, type Entry } from "./packs/entries.ts";
import { iconFor, writeIcons } from "./packs/icons.ts";
import { rulesJournals } from "./packs/rules-journal.ts";

async function writePack(folder: string, entries: Entry[]): Promise<void> {
  const sources = await mkdtemp(path.join(os.tmpdir(), "soda6-pack-"));
  for (const entry of entries)
    await writeFile(path.join(sources, `${entry._id}.json`), JSON.stringify(entry));
  await compilePack(sources, folder);
  await rm(sources, { recursive: true });
}

/** Writes every pack into `folder`, and the icons of cards and statuses into the `art` folder beside it. */
export async function buildPacks(folder: string): Promise<void> {
  for (const language of LANGUAGES) {
    const words = wordsOf(language);
    const packs = {
      actions: actionCards(words),
      rules: rulesJournals(words, packName("actions", language)),
      starter: starterAdventures(words),
    };
    for (const [name, entries] of Object.entries(packs))
      await writePack(path.join(folder, packName(name, language)), entries);
  }
  await writeIcons(path.join(folder, "../art"), [
    ...CATALOGUES.flatMap(({ rows }) => rows.map(({ icon }) => icon)),
    ...Object.entries(STATUSES).map(([id, { icon }]) => ({
      ...iconFor(icon, "hindrance"),
      name: statusArt(id),
    })),
  ]);
}
