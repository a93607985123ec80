import type { Browser } from "@playwright/test";
import { READY_FIGHTS, type WorldSeed } from "../table/world/index.ts";
import { startCombat } from "../tests/support/play.ts";
import { Table } from "../tests/support/table.ts";
import type { Row } from "./row.ts";
import { growth } from "./sitting.ts";

/** Milliseconds of work for a player's attack card that is held over a foe, in a ready fight filled up with foes. */
async function hold(browser: Browser, world: () => WorldSeed, combatants: number): Promise<number> {
  const table = await Table.open(browser, 14, world());
  const gm = await table.join("Gamemaster");
  await gm.page.evaluate(async (combatants) => {
    const { scene } = canvas;
    const { _id, ...foe } = scene.tokens.getName("Flat Can 2").toObject();
    const more = Array.from({ length: combatants - scene.tokens.size }, () => ({ ...foe, name: "Extra" }));
    await scene.createEmbeddedDocuments("Token", more);
    const first = {
      phases: { init: 500 },
      hex: { dex: 99 },
      passes: { int: 90 },
      soda6: { initiative: 9 },
    };
    const { actor, x, y } = scene.tokens.getName("Fizz");
    const id = /^(phases|hex|passes)/.exec(actor.type)?.[0] ?? "soda6";
    await actor.update({ system: first[id] });
    if (id === "soda6") await scene.tokens.getName("Flat Can 1").update({ x: x + 100, y });
  }, combatants);
  await startCombat(gm);
  await gm.page.waitForFunction(() => game.combat?.round === 1);
  await gm.page.close();
  const player = await table.join("Player 1");
  await player.page.locator("#soda6-hand [data-card^=attack]").first().waitFor();
  const times = await player.page.evaluate(async () => {
    const card = document.querySelector("#soda6-hand [data-card^=attack]")!;
    const centre = canvas.scene.tokens.getName("Flat Can 1").getCenterPoint();
    const { x: clientX, y: clientY } = canvas.clientCoordinatesFromCanvas(centre);
    await new Promise((resume) => setTimeout(resume, 500));
    let start = performance.now();
    card.dispatchEvent(new DragEvent("dragstart", { bubbles: true }));
    const pickUp = performance.now() - start;
    // Slices are timed by themselves, since drawing the map in software would be most of any longer span.
    const slices: number[] = [];
    const later = setTimeout;
    Object.assign(window, {
      setTimeout(task: () => void, delay?: number) {
        return later(() => {
          const begun = performance.now();
          task();
          if (delay === undefined) queueMicrotask(() => slices.push(performance.now() - begun));
        }, delay);
      },
    });
    start = performance.now();
    document.querySelector("canvas")!.dispatchEvent(new DragEvent("dragover", { clientX, clientY }));
    const move = performance.now() - start;
    while (!document.querySelector(".soda6-odds")) await new Promise((resume) => later(resume, 5));
    const work = slices.reduce((sum, time) => sum + time, 0);
    return pickUp + move + work;
  });
  await table.close();
  return times;
}

export async function benchOdds(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [ruleset, world] of READY_FIGHTS) {
    const [few, many] = [await hold(browser, world, 10), await hold(browser, world, 100)];
    rows.push(growth(`Odds preview, 100 combatants against 10, ${ruleset}`, few, many));
  }
  return rows;
}
