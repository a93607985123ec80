import { expect, type Browser } from "@playwright/test";
import { fight, foe, hexScene, item, playerCharacter, token, type WorldSeed } from "../table/world/index.ts";
import { FIGHTERS, RULESETS, type RulesetId } from "../tests/support/fault-run.ts";
import { startCombat } from "../tests/support/play.ts";
import type { Tab } from "../tests/support/tab.ts";
import type { Row } from "./row.ts";
import { atTable, growth, median } from "./sitting.ts";

const SAMPLES = 15;

/** A hero with `items` weapons and as many cards of their own, against a block of foes. */
function army(ruleset: RulesetId, foes: number, items = 1): WorldSeed {
  const { type, system, weapon } = FIGHTERS[ruleset];
  const kit = (count: number) =>
    Array.from({ length: count }, (_, i) => [
      weapon ? item(`Gun ${i}`, `${ruleset}Weapon`, weapon) : item(`Gun ${i}`, "weapon"),
      item(`Trick ${i}`, "action", { ruleset, action: "attack" }),
    ]).flat();
  const hero = playerCharacter("Hero", "Player 1", { type, system, items: kit(items) });
  const base = foe("Foe", { type, system, items: kit(1) });
  // The first foe keeps a place to itself, to be aimed at.
  const tokens = Array.from({ length: foes }, (_, i) =>
    token(base, i === 0 ? 3 : 5 + (i % 3), i === 0 ? 2 : 4 + (i % 4), { name: `Foe ${i + 1}` }),
  );
  const scene = ruleset === "hex" ? hexScene() : {};
  return fight([hero, base], [token(hero, 1, 2), ...tokens], {
    scene,
    settings: { "soda6.ruleset": ruleset },
  });
}

/** Median milliseconds from the drop of the hero's attack on a foe to its card, and from Undo to the struck-out card. */
async function drops(gm: Tab): Promise<{ drop: number; undo: number }> {
  await gm.page.evaluate(() => (CONFIG.Dice.randomUniform = () => 0.55));
  await gm.select("Hero");
  const times = { drop: [] as number[], undo: [] as number[] };
  const timed = async (event: string, gesture: () => Promise<unknown>): Promise<number> => {
    await gm.page.evaluate((event) => {
      let start = 0;
      document.addEventListener(event, () => (start = performance.now()), { capture: true, once: true });
      globalThis.took = new Promise((resolve) =>
        Hooks.once("renderChatMessageHTML", () => resolve(performance.now() - start)),
      );
    }, event);
    await gesture();
    const took = await gm.page.evaluate(() => globalThis.took);
    await gm.page.waitForTimeout(350);
    return took;
  };
  for (let i = 0; i < SAMPLES; i++) {
    const card = gm.page.locator("#soda6-hand [data-card^=attack]").first();
    times.drop.push(await timed("drop", () => gm.drag(card, "Foe 1")));
    times.undo.push(
      await timed("click", () => gm.reports.last().getByRole("button", { name: "Undo" }).click()),
    );
  }

  return { drop: median(times.drop), undo: median(times.undo) };
}

/** Starts the fight with the hero first in the order. */
async function begin(gm: Tab, ruleset: RulesetId): Promise<void> {
  const first = { soda6: { initiative: 9 }, phases: { init: 500 }, hex: { dex: 99 }, passes: { int: 60 } }[
    ruleset
  ];
  await gm.page.evaluate(async (system) => {
    CONFIG.Dice.randomUniform = Math.random;
    await game.actors.getName("Hero").update({ system });
  }, first);
  await startCombat(gm);
}

function inFight(browser: Browser, ruleset: RulesetId, combatants: number): ReturnType<typeof drops> {
  return atTable(browser, 14, army(ruleset, combatants - 1), async (_table, gm) => {
    await begin(gm, ruleset);
    return drops(gm);
  });
}

/** Megabytes in use after a full collection. */
async function heapOf(gm: Tab): Promise<number> {
  const session = await gm.page.context().newCDPSession(gm.page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** Plays actions and takes each back, so that only the log and the journal grow. */
function fillLog(gm: Tab, cards: number): Promise<void> {
  return gm.page.evaluate(async (cards) => {
    // Drawing each of them in software would take many minutes.
    const [frame, held] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => held.push(draw);
    document.body.style.display = "none";
    const step = { do: "award-xp", targets: [game.combat.combatants.getName("Foe 2").key] };
    for (let i = 0; i < cards; i++) {
      await game.combat.request({ steps: [{ ...step, with: { amount: 1 } }] });
      await game.combat.request({ undo: game.messages.contents.at(-1).id });
    }
    document.body.style.display = "";
    window.requestAnimationFrame = frame;
    for (const draw of held) requestAnimationFrame(draw);
  }, cards);
}

/** The same drop in a fresh log and after 1,500 cards. */
export function longLog(browser: Browser): Promise<Row[]> {
  return atTable(browser, 14, army("soda6", 9), async (_table, gm) => {
    await begin(gm, "soda6");
    const fresh = await drops(gm);
    await fillLog(gm, 1500);
    const late = await drops(gm);
    return [
      growth("Drop to card, after 1,500 cards against the first", fresh.drop, late.drop, "≤ 1.2×"),
      growth("Undo, with 400 records against 30", fresh.undo, late.undo, "≤ 13×"),
    ];
  });
}

/** The memory of a tab as play goes on, with its log cleared before each reading. */
export function longEvening(browser: Browser): Promise<Row> {
  return atTable(browser, 14, army("soda6", 9), async (_table, gm) => {
    await begin(gm, "soda6");
    const heaps: number[] = [];
    for (let stretch = 0; stretch < 10; stretch++) {
      await fillLog(gm, 500);
      await gm.page.evaluate(() =>
        ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => undefined),
      );
      heaps.push(await heapOf(gm));
    }
    return {
      measure: "A tab's memory, after 1,000 and 10,000 actions",
      value: `${heaps[0].toFixed(1)} and ${heaps[9].toFixed(1)} MB`,
      goal: "level",
    };
  });
}

/** Opening a sheet and searching the hand, with `scale` times the usual items. */
function windows(browser: Browser, ruleset: RulesetId, scale: number) {
  return atTable(browser, 14, army(ruleset, 1, 10 * scale), async (_table, gm) => {
    await gm.select("Hero");
    const open = (times: number) =>
      gm.page.evaluate(async (times) => {
        const { sheet } = game.actors.getName("Hero");
        const took = [];
        for (let i = 0; i < times; i++) {
          const start = performance.now();
          await sheet.render(true);
          took.push(performance.now() - start);
          await sheet.close();
        }
        return took;
      }, times);
    const sheet = median(await open(SAMPLES));
    const before = await heapOf(gm);
    if (scale === 1) await open(200);
    const heap = [before, await heapOf(gm)];

    await gm.page.getByRole("searchbox").fill("gongji");
    await gm.page.waitForTimeout(500);
    const search = await gm.page.evaluate(async (samples) => {
      const took = [];
      for (let i = 0; i < samples; i++) {
        const box = document.querySelector("#soda6-hand [type=search]");
        const drawn = new Promise((resolve) => Hooks.once("renderHand", resolve));
        const start = performance.now();
        Object.assign(box, { value: i % 2 ? "gongji" : "trick" }).dispatchEvent(
          new Event("input", { bubbles: true }),
        );
        await drawn;
        took.push(performance.now() - start);
      }
      return took;
    }, SAMPLES);
    return { sheet, heap, search: median(search) };
  });
}

/** Bytes of a stored card without its rolls, for a hero with 200 items: a hit on one foe, and an area on ten. */
function cardSize(browser: Browser, ruleset: RulesetId): Promise<Row> {
  return atTable(browser, 14, army(ruleset, 10, 100), async (_table, gm) => {
    const [one, ten] = await gm.page.evaluate(async (ruleset) => {
      const foes = canvas.scene.tokens.filter(({ name }) => name !== "Hero");
      const actor = game.actors.getName("Hero");
      const gun = actor.items.find(({ type }) => type !== "action");
      // Every die is low, which hits on a d100, or else high.
      CONFIG.Dice.randomUniform = () => (ruleset === "soda6" ? 0.4 : ruleset === "passes" ? 0.2 : 0.72);
      const size = async (card, how) => {
        const known = new Set(game.messages.keys());
        if (!(await game.soda6.play(card, { actor, ...how }))) throw new Error(`${card} was refused`);
        const { _source } = game.messages.find(({ id, speaker }) => !known.has(id) && speaker.actor);
        const outcomes = Object.keys(_source.system.entries).filter((key) => key.startsWith("o")).length;
        await game.soda6.undo(_source._id);
        return { bytes: new Blob([JSON.stringify({ ..._source, rolls: undefined })]).size, outcomes };
      };
      const attack = game.soda6.cards(actor).find(({ id }) => id.startsWith("attack")).id;
      const single = await size(attack, { targets: foes[0] });
      const wide = {
        phases: { blast: 30 },
        hex: { target: "all" },
        passes: { modes: ["FA"], ranges: { medium: 50 } },
      }[ruleset];
      if (wide) await gun.update({ system: wide });
      const area = {
        soda6: "affect-enemies",
        passes: game.soda6.cards(actor).find(({ action }) => action === "suppress")?.id,
      };
      return [single, await size(area[ruleset] ?? attack, { targets: foes[ruleset === "passes" ? 5 : 0] })];
    }, ruleset);
    expect(ten.outcomes, ruleset).toBeGreaterThanOrEqual(10);
    const value = `${one.bytes} and ${ten.bytes} bytes`;
    return { measure: `Stored card, 1 and 10 targets, ${ruleset}`, value, goal: "≤ 2,300 and 5,000" };
  });
}

export async function* benchInterface(browser: Browser): AsyncGenerator<Row> {
  for (const ruleset of RULESETS) {
    const [few, many] = [await inFight(browser, ruleset, 10), await inFight(browser, ruleset, 200)];
    yield growth(`Drop to card, 200 combatants against 10, ${ruleset}`, few.drop, many.drop, "≤ 2×");
  }
  for (const ruleset of RULESETS) yield await cardSize(browser, ruleset);
  for (const ruleset of ["soda6", "passes"] as const) {
    const [usual, tenfold] = [await windows(browser, ruleset, 1), await windows(browser, ruleset, 10)];
    yield growth(`Opening a sheet, 200 items against 20, ${ruleset}`, usual.sheet, tenfold.sheet);
    yield growth(`Searching the hand, 200 items against 20, ${ruleset}`, usual.search, tenfold.search);
    yield {
      measure: `A tab's memory, before and after 200 sheet openings, ${ruleset}`,
      value: `${usual.heap.map((size) => size.toFixed(1)).join(" and ")} MB`,
      goal: "level",
    };
  }
}
