import { chromium, expect, type Browser } from "@playwright/test";
import { fight, foe, playerCharacter, region, token, type WorldSeed } from "../table/world/index.ts";
import { launchOptions } from "../tests/support/browser.ts";
import type { Tab } from "../tests/support/tab.ts";
import { benchInterface, longEvening, longLog } from "./interface.ts";
import { atTable, growth, median } from "./sitting.ts";
import type { Row } from "./row.ts";
import { startCombat } from "../tests/support/play.ts";
import { benchMigration } from "./migration.ts";
import { benchOdds } from "./odds.ts";

/** Nobody dies or asks about reactions, so that each drop is one whole action. */
const STURDY = { system: { life: { value: 900, max: 900 }, reaction: "never" } };

/** Heroes down the left edge and unlinked foes beside them, all in one zone and all tied. */
function crowd(heroes: number, foes: number): WorldSeed {
  const party = Array.from({ length: heroes }, (_, i) =>
    playerCharacter(`Hero ${i + 1}`, `Player ${i + 1}`, STURDY),
  );
  const base = foe("Foe", STURDY);
  // The first foe keeps a square to itself, to be aimed at.
  const square = (i: number): [number, number] => {
    const place = i === 0 ? 0 : 1 + ((i - 1) % 29);
    return [3 + (place % 5), 1 + Math.floor(place / 5)];
  };
  const tokens = Array.from({ length: foes }, (_, i) => token(base, ...square(i), { name: `Foe ${i + 1}` }));
  return fight([...party, base], [...party.map((hero, i) => token(hero, 1, i + 1)), ...tokens], {
    players: heroes,
  });
}

/** The first blow of a fight, which writes the most: it creates the Combat as well. */
function oneAction(browser: Browser, generation: 13 | 14, targets: number): Promise<Row[]> {
  // An area hits its user too.
  return atTable(browser, generation, crowd(1, Math.max(1, targets - 1)), async (table, gm) => {
    const player = await table.join("Player 1");
    const before = { writes: gm.writes, roundTrips: gm.roundTrips };
    await player.drop(targets === 1 ? "Attack" : "Affect all", "Foe 1");
    await expect(player.report("Attack").getByText(/Armor/)).toHaveCount(targets);
    await expect.poll(() => player.round()).toBe(1);
    const where = `${targets} ${targets === 1 ? "target" : "targets"}, v${generation}`;
    const writes = gm.writes - before.writes + player.writes;
    return [
      { measure: `Gestures, ${where}`, value: String(player.gestures + gm.gestures), goal: "1" },
      {
        measure: `Write round trips, ${where}`,
        value: `${gm.roundTrips - before.roundTrips + player.roundTrips} (${writes} sent)`,
        goal: "≤ 2",
      },
    ];
  });
}

/** Four players and six NPCs attack once each, the NPCs either one by one or selected together. */
function tiedRound(browser: Browser, together: boolean): Promise<Row> {
  return atTable(browser, 14, crowd(4, 6), async (table, gm) => {
    const players: Tab[] = [];
    for (let i = 1; i <= 4; i++) players.push(await table.join(`Player ${i}`));
    await startCombat(gm);
    for (const [i, player] of players.entries()) {
      await player.drop("Attack", `Foe ${i + 1}`);
      await expect(gm.row(`Hero ${i + 1}`)).toHaveClass(/done/);
    }
    if (together) await gm.drag(await gm.square(2, 0), await gm.square(8, 3));
    for (let i = 0; i < (together ? 1 : 6); i++) {
      await gm.holds(together ? "Foe 1 +5" : `Foe ${i + 1}`);
      await gm.drop("Attack", `Hero ${(i % 4) + 1}`);
    }
    await expect.poll(() => gm.round()).toBe(2);
    await expect(gm.reports.getByText(/^\s*Damage 3\s*$/)).toHaveCount(10);
    const gestures = [gm, ...players].reduce((sum, tab) => sum + tab.gestures, 0);
    const how = together ? "NPCs selected together" : "each NPC on its own target";
    return { measure: `Gestures, tied round of 4 + 6, ${how}`, value: String(gestures), goal: "≤ 12" };
  });
}

/** Median milliseconds from letting go of a dragged token to its card, among drawn zones of two squares by two. */
function dragging(browser: Browser, side: number, tokens: number): Promise<number> {
  const [hero, base] = [playerCharacter("Hero", "Player 1", { system: { initiative: 1 } }), foe("Foe")];
  const regions = Array.from({ length: side * side }, (_, i) =>
    region(
      `Zone ${i}`,
      { column: 2 * (i % side), row: 2 * Math.floor(i / side), width: 2, height: 2 },
      { flags: { soda6: { zone: true } } },
    ),
  );
  const foes = Array.from({ length: tokens - 1 }, (_, i) =>
    token(base, i % (2 * side), 2 + Math.floor(i / (2 * side)), { name: `Foe ${i}` }),
  );
  const world = fight([hero, base], [token(hero, 0, 0), ...foes], {
    regions,
    scene: { width: side * 200, height: side * 200 },
  });
  return atTable(browser, 14, world, async (_table, gm) => {
    await startCombat(gm);
    const times: number[] = [];
    for (let i = 0; i < 9; i++) {
      await gm.page.evaluate(() => {
        document.addEventListener("pointerup", () => performance.mark("drop"), { capture: true, once: true });
        Hooks.once("renderChatMessageHTML", () => performance.measure("card", "drop"));
      });
      await gm.drag("Hero", await gm.square(i % 2 ? 0 : 2, 0));
      await expect(gm.reports).toHaveCount(i + 2);
      times.push(await gm.page.evaluate(() => performance.getEntriesByName("card").at(-1)!.duration));
      await gm.page.evaluate(() => game.combat.nextRound().then(() => undefined));
    }
    return median(times);
  });
}

export async function* benchTable(): AsyncGenerator<Row> {
  const browser = await chromium.launch(launchOptions());
  try {
    for (const generation of [13, 14] as const) {
      for (const targets of [1, 10]) yield* await oneAction(browser, generation, targets);
    }
    yield await tiedRound(browser, false);
    yield await tiedRound(browser, true);
    yield* benchInterface(browser);
    yield* await benchOdds(browser);
    yield await benchMigration(browser);
    yield growth(
      "Token drag to card, 400 zones and 200 tokens against 16 and 10",
      await dragging(browser, 4, 10),
      await dragging(browser, 20, 200),
      "≤ 20×",
    );
    yield* await longLog(browser);
    yield await longEvening(browser);
  } finally {
    await browser.close();
  }
}
