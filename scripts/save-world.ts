// Plays a little of every ruleset on the practice table, and saves that world for the migration tests. Build first.
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { FORMAT } from "../src/foundry/system.ts";
import { asRows } from "../table/common/data.ts";
import { READY_FIGHTS, seedId, type WorldSeed } from "../table/world/index.ts";
import { launchOptions } from "../tests/support/browser.ts";
import { Table } from "../tests/support/table.ts";
import { attackIn, endRoundIn, worldIn } from "../tests/support/upkeep.ts";

/** The ready fights share their names, and so their ids. */
function apart(ruleset: string, world: WorldSeed): WorldSeed {
  let json = JSON.stringify(world);
  for (const { _id } of [...(world.actors ?? []), ...(world.scenes ?? [])])
    json = json.replaceAll(String(_id), seedId(`${ruleset} ${String(_id)}`));
  return JSON.parse(json);
}

const fights = [...READY_FIGHTS].map(([ruleset, seed]) => apart(ruleset, seed()));
const scenes = fights.flatMap(({ scenes = [] }) => scenes).map((scene, i) => ({ ...scene, active: i === 0 }));
for (const scene of scenes)
  for (const token of asRows(Reflect.get(scene, "tokens"))) token.flags = { soda6: { format: FORMAT } };
const seed = { users: fights[0]?.users ?? [], actors: fights.flatMap(({ actors = [] }) => actors), scenes };

const browser = await chromium.launch(launchOptions());
const table = await Table.open(browser, 13, seed);
try {
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  // As source text, because tsx would wrap a function in helpers that the page lacks.
  await gm.page.evaluate(`(async () => {
    let seed = 6;
    CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
    await Item.createDocuments(Item.TYPES.filter((type) => type !== "base").map((type) => ({ name: type, type })));
    for (const [i, type] of ${JSON.stringify([...READY_FIGHTS.keys()])}.entries()) {
      const scene = game.scenes.contents[i];
      const { actor } = scene.tokens.getName("Flat Can 1");
      await actor.update({ "system.notes": "Dented" });
      await actor.createEmbeddedDocuments("Item", [{ name: "Own move", type: "action" }]);
      const fighters = scene.tokens.filter(({ name }) => !/Van|Gate/.test(name));
      const combatants = fighters.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
      await (await Combat.create({ type, scene: scene.id, active: i === 0, combatants })).startCombat();
    }
  })()`);
  for (const ruleset of READY_FIGHTS.keys()) {
    const played = [await attackIn(gm, ruleset), await endRoundIn(gm, ruleset), await attackIn(gm, ruleset)];
    if (!played.every(Boolean))
      throw new Error(`${ruleset} could not be played: ${await gm.notices.innerText()}`);
  }
  if (table.problems.length > 0) throw new Error(table.problems.join("\n"));
  const file = `tests/fixtures/world-${FORMAT}.json`;
  await writeFile(file, `${JSON.stringify(await worldIn(gm))}\n`);
  console.log(`Saved ${file}`);
} finally {
  await table.close();
  await browser.close();
}
