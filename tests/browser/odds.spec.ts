import type { Locator } from "@playwright/test";
import { READY_FIGHTS } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { cardOf, startCombat } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const chart = (tab: Tab) => tab.page.locator("#soda6-odds");

/** Picks a card up and holds it over a token or a tracker row. */
async function hold(tab: Tab, card: Locator, target: string | Locator): Promise<void> {
  await card.hover();
  await tab.page.mouse.down();
  await moveTo(tab, target);
}

async function moveTo(tab: Tab, target: string | Locator): Promise<void> {
  const { x, y } =
    typeof target === "string"
      ? await tab.page.evaluate((name) => {
          const { x, y } = canvas.clientCoordinatesFromCanvas(
            canvas.scene.tokens.getName(name).getCenterPoint(),
          );
          return { x, y };
        }, target)
      : await target.boundingBox().then((box) => ({ x: box!.x + 60, y: box!.y + 10 }));
  await tab.page.mouse.move(x, y, { steps: 3 });
  await tab.page.mouse.move(x + 1, y);
}

/** Aims as the keyboard does. The card is the first in the hand whose id starts with `action`. */
function aim(tab: Tab, action: string, by: string, target?: string): Promise<void> {
  return tab.page.evaluate(
    ([action, by, target]) => {
      const actor = (name?: string) => game.scenes.active.tokens.getName(name).actor;
      const card = document.querySelector<HTMLElement>(`#soda6-hand [data-card^=${action}]`)!.dataset.card;
      const aimed = target ? { targets: [actor(target)], ask: false } : undefined;
      Hooks.callAll("soda6.aim", card, actor(by), aimed, { x: 500, y: 300 });
    },
    [action, by, target],
  );
}

function update(gm: Tab, name: string, changes: object): Promise<void> {
  return gm.page.evaluate(
    async ([name, changes]) => void (await game.scenes.active.tokens.getName(name).actor.update(changes)),
    [name, changes] as const,
  );
}

test("a held card shows its odds over a token and a tracker row, and they go with the drop", async ({
  open,
}) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await startCombat(gm);
  await hero.row("Foe").waitFor();

  await hold(hero, await cardOf(hero, "hinder"), "Foe");
  // A d8 against an ordinary foe's d4, which has to beat it.
  await expect(chart(hero)).toContainText(/Hinder Foe\s+Cost Action 1\s+Chance 81%/);
  await expect(chart(hero)).toContainText("Against an ordinary foe");
  await expect(chart(hero).getByRole("row", { name: "0 19%" })).toBeVisible();
  await moveTo(hero, hero.row("Pal"));
  await expect(chart(hero)).toContainText(/Hinder Pal\s+Cost Action 1\s+Chance 56%/);
  await expect(chart(hero)).not.toContainText("ordinary");
  await expect(chart(hero)).toBeInViewport({ ratio: 1 });
  await hero.page.mouse.up();
  await expect(hero.report("Hinder")).toBeVisible();
  await expect(chart(hero)).toBeEmpty();
});

test("a foe's secrets change the GM's odds and not a player's", async ({ open }) => {
  const table = await open(13, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await startCombat(gm);
  await gm.page.evaluate(() => {
    const actor = (name: string) => game.scenes.active.tokens.getName(name).actor;
    Hooks.callAll(
      "soda6.aim",
      "attack",
      actor("Hero"),
      { targets: [actor("Foe")], ask: false },
      { x: 9, y: 9 },
    );
  });
  await aim(hero, "attack", "Hero", "Foe");
  for (const tab of [gm, hero]) await expect(chart(tab)).toContainText("Damage, on average 4.5");
  const before = await chart(hero).innerHTML();

  const guard = { kind: "preventHarm", value: 4, ends: "combat", since: 0, secret: true };
  await update(gm, "Foe", {
    system: { armor: { value: 0 }, reaction: "emergency-dodge", effects: { guard } },
  });
  await expect(chart(gm)).toContainText(/Damage, on average 0\.\d/);
  await hero.page.waitForFunction(() => game.scenes.active.tokens.getName("Foe").actor.system.effects.guard);
  await aim(hero, "attack", "Hero");
  await expect(chart(hero)).toBeEmpty();
  await aim(hero, "attack", "Hero", "Foe");
  await expect.poll(() => chart(hero).innerHTML()).toBe(before);

  await gm.page.evaluate(() =>
    game.scenes.active.tokens
      .getName("Foe")
      .update({ hidden: true })
      .then(() => 0),
  );
  await expect(chart(hero)).toBeEmpty();
  await gm.tracker.locator("[data-action=nextTurn]").click();
  await aim(hero, "attack", "Hero", "Thug");
  await expect(chart(hero).locator(".refused")).toContainText(/Hero.*turn/);
});

for (const [ruleset, generation, cost] of [
  ["phases", 13, "Ammunition 1"],
  ["hex", 14, undefined],
  ["passes", 14, "Ammunition 1"],
] as const) {
  test(`${ruleset} shows the odds of an attack, and lights its targets`, async ({ open }) => {
    const table = await open(generation, READY_FIGHTS.get(ruleset)!());
    const fizz = await table.join("Player 1");
    await hold(fizz, fizz.page.locator("#soda6-hand [data-card^=attack]").first(), "Flat Can 1");
    await expect(chart(fizz)).toContainText(
      /Attack Flat Can 1.*Chance (about )?\d+%\s+Damage, on average.*ordinary foe/s,
    );
    if (cost) await expect(chart(fizz)).toContainText(cost);
    const lit = (name: string) =>
      fizz.page.evaluate((name) => canvas.scene.tokens.getName(name).object.marks.legal, name);
    expect([await lit("Flat Can 1"), await lit("Fizz")]).toEqual([true, false]);
    await moveTo(fizz, "Fizz");
    await expect(chart(fizz).locator(".refused")).toBeVisible();
  });
}
