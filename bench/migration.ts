import type { Browser } from "@playwright/test";
import { fight, foe } from "../table/world/index.ts";
import { Table } from "../tests/support/table.ts";
import type { Row } from "./row.ts";
import { growth } from "./sitting.ts";

/** Milliseconds from a GM's joining until the runner has saved this many actors, each with text in a number's place. */
async function mending(browser: Browser, count: number): Promise<number> {
  const actors = Array.from({ length: count }, (_, i) => foe(`Foe ${i}`, { system: { weakness: "lots" } }));
  const table = await Table.open(browser, 14, fight(actors, []));
  const script = `Hooks.once("ready", () => performance.mark("ready"));
    Hooks.on("updateActor", () => performance.measure("saved", "ready"));`;
  table.addModule({ id: "stopwatch", script });
  const { page } = await table.join("Gamemaster", "en", { canvas: false });
  await page.waitForFunction((count) => performance.getEntriesByName("saved").length >= count, count);
  const took = await page.evaluate(() => performance.getEntriesByName("saved").at(-1)!.duration);
  await table.close();
  return took;
}

export async function benchMigration(browser: Browser): Promise<Row> {
  return growth(
    "Migration, 1,000 actors against 100",
    await mending(browser, 100),
    await mending(browser, 1000),
  );
}
