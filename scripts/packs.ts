import { createHash } from "node:crypto";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import cn from "../lang/cn/system.json" with { type: "json" };
import en from "../lang/en/system.json" with { type: "json" };
import { artPath, FORMAT } from "../src/foundry/system.ts";
import { PRESETS } from "../src/rulesets/soda6/presets.ts";
import manifest from "../system.json" with { type: "json" };

/** Foundry does not translate a compendium, so each language has its own. */
const PACKS: Record<string, Record<string, { name: string }>> = {
  actions: en.SODA6.Action,
  "actions-cn": cn.SODA6.Action,
};

/** Compiles an action card for each row of the catalogue that can be played. */
export async function buildPacks(folder: string): Promise<void> {
  for (const [pack, texts] of Object.entries(PACKS)) {
    const sources = await mkdtemp(path.join(os.tmpdir(), "soda6-pack-"));
    for (const [sort, { id, action, riders }] of PRESETS.entries()) {
      const _id = createHash("sha256").update(id).digest("hex").slice(0, 16);
      const item = {
        _id,
        // An entry without this key is skipped in silence.
        _key: `!items!${_id}`,
        name: texts[id]?.name,
        type: "action",
        img: artPath("action"),
        sort,
        system: { format: FORMAT, action, options: { riders } },
        effects: [],
        _stats: { coreVersion: manifest.compatibility.minimum },
      };
      await writeFile(path.join(sources, `${id}.json`), JSON.stringify(item));
    }
    await compilePack(sources, path.join(folder, pack));
    await rm(sources, { recursive: true });
  }
}
