import os from "node:os";
import { chromium } from "@playwright/test";
import { READY_FIGHTS } from "../table/world/index.ts";
import { launchOptions } from "../tests/support/browser.ts";
import { startCombat } from "../tests/support/play.ts";
import { Table } from "../tests/support/table.ts";

// Times a player's attack card, held over a foe, in each ready fight filled up with foes.

const browser = await chromium.launch(launchOptions());
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores`);
for (const [ruleset, world] of READY_FIGHTS) {
  if (process.argv[2] && process.argv[2] !== ruleset) continue;
  for (const combatants of [10, 200]) {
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
      const chance = document.querySelector(".soda6-odds :is(strong, .refused)")?.textContent;
      return { pickUp, move, slice: Math.max(...slices), work, chart: performance.now() - start, chance };
    });
    const figures = Object.entries(times).map(
      ([name, value]) => `${name} ${typeof value === "number" ? `${value.toFixed(0)} ms` : value}`,
    );
    console.log(`${ruleset}, ${combatants} combatants: ${figures.join(", ")}`);
    await table.close();
  }
}
await browser.close();
