import { world } from "../support/referee.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const OFF = { canvas: false };
const AWARD = { do: "award-xp", with: { amount: 1 } };
const EFFECT = { do: "place-effect", with: { effect: "initiative", amount: 1, ends: "never" } };

/** Gives one GM's command for Fizz many times, without drawing each card. */
function repeat(gm: Tab, times: number, command: object) {
  return gm.page.evaluate(
    async ([times, command]) => {
      document.body.hidden = true;
      const combat = game.combat ?? (await Combat.create({ active: true }));
      const steps = [{ ...command, targets: [game.actors.getName("Fizz").id] }];
      for (let i = 0; i < times; i++) await combat.request({ steps });
      document.body.hidden = false;
    },
    [times, command] as const,
  );
}

test("an undo that takes many later actions with it counts those that read alike", async ({ open }) => {
  const gm = await (await open(14)).join("Gamemaster", "en", OFF);
  // The ledger has 40 lines, so the last three fold the first ones into one.
  await repeat(gm, 43, AWARD);
  await gm.reports.first().getByRole("button", { name: "Undo" }).click();
  await expect(gm.page.getByRole("dialog")).toContainText("also undoes: Experience awarded ×3.");
});

for (const generation of [13, 14] as const)
  test(`the journal keeps the last 400 records in short volumes, and old cards stay readable (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation);
    const gm = await table.join("Gamemaster", "en", OFF);
    const state = () =>
      gm.page.evaluate(() => ({
        pages: game.journal.map(({ pages }) => pages.size),
        listed: game.journal.filter(({ visible }) => visible).length,
        effects: Object.keys(game.actors.getName("Fizz").system.effects).length,
      }));
    const place = (times: number) => repeat(gm, times, EFFECT);
    const undo = (card: number) => gm.reports.nth(card).getByRole("button", { name: "Undo" }).click();

    await place(455);
    expect(await state()).toEqual({ pages: [0, ...Array(8).fill(50), 5], listed: 0, effects: 455 });
    await expect(gm.page.locator(".soda6-message:not(.old)")).toHaveCount(30);
    await undo(49);
    await expect(gm.notices).toContainText("too long ago");
    await undo(50);
    await expect.poll(state).toMatchObject({ effects: 454 });

    // A macro may delete the newest volume, or the head. No number is then used twice, and nothing is written again.
    await gm.page.evaluate(() => game.journal.contents.at(-1).delete().then(Boolean));
    await place(1);
    expect(await state()).toEqual({ pages: [0, 1], listed: 0, effects: 455 });
    await gm.page.evaluate(() => game.journal.contents[0].delete().then(Boolean));
    await place(1);
    expect(await state()).toEqual({ pages: [0, 1], listed: 0, effects: 456 });
  });

for (const [lost, records] of [
  ["JournalEntryPage", 1],
  ["JournalEntry", 51],
] as const)
  test(`a tab that misses the making of a ${lost} loads the world again`, async ({ open }) => {
    const table = await open(13);
    const [gm, player] = [await table.join("Gamemaster", "en", OFF), await table.join("Player 1", "en", OFF)];
    await player.page.evaluate((lost) => {
      const { parse } = JSON;
      JSON.parse = (text) => {
        const frame = parse(text);
        const missed = ({ action, documentName }) => action === "create" && documentName === lost;
        return frame?.operations?.some(missed) ? { ...frame, operations: [] } : frame;
      };
    }, lost);
    const reloaded = player.page.waitForEvent("load");
    await repeat(gm, records, AWARD);
    await reloaded;
    await player.ready();
    expect(await world(player)).toEqual(await world(gm));
  });
