import { item } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import {
  answer,
  choose,
  dialog,
  expectDocuments,
  nextRound,
  offer,
  roll,
  startCombat,
  use,
} from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

/** All that a tab could show its user: its markup with the tooltips, and the labels of the tokens that it draws. */
function shown(tab: Tab, within = "body"): Promise<string> {
  return tab.page.evaluate((within) => {
    const tokens = canvas.tokens.placeables.filter(({ visible }) => visible);
    const labels = tokens.map(({ document, marks }) => [document.name, marks.labels]);
    return [...document.querySelectorAll(within)].map(({ innerHTML }) => innerHTML).join() + labels.join();
  }, within);
}

/** Not the hand, whose cards and hints name every action. */
const PLAY = ".chat-message, #combat, .soda6-questions, #notifications";

test("a foe who hides is nowhere on a player's page until it is noticed", async ({ open }) => {
  const hidden = {
    effects: {
      old: { kind: "hidden", value: 4, ends: "combat", since: 0, secret: true },
      salve: { kind: "lastingHealing", value: 1, ends: "never", since: 0 },
    },
  };
  const table = await open(14, cast({ Thug: { system: { ...hidden, initiative: 9 } } }));
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await hero.mark("Thug");
  await gm.select("Thug");
  await roll(gm, 6, 4, 5);
  await use(gm, "hide");
  await startCombat(gm);
  await use(gm, "haste");
  await expect(hero.tracker).toContainText("Waiting for the GM");
  await gm.row("Thug").getByRole("button", { name: "Mark as done" }).click();
  await expect(hero.tracker).toContainText("Waiting for Hero");

  // The mark is from before it hid.
  await offer(hero, "attack");
  await expect(hero.notices).toContainText("Hero cannot find Someone");
  await offer(hero, "hold-back", "Foe", true);
  await expect(dialog(hero).locator("[name=targets] option")).toHaveText(["—", "Hero", "Pal", "Foe"]);
  await expect(dialog(hero).locator("[name=spare]")).toHaveCount(3);
  await hero.page.keyboard.press("Escape");
  await use(hero, "affect-enemies");
  await expectDocuments(gm, { Thug: { armor: 1 } });
  await expect(hero.report("Attack").locator(".soda6-outcome")).toHaveCount(1);
  expect(await shown(hero)).not.toContain("Thug");
  expect(await shown(hero, PLAY)).not.toMatch(/Hide|Hidden/);

  await nextRound(gm);
  await expect(gm.report("End of the round")).toContainText("Lasting healing 1");
  await expect(hero.tracker).toContainText("Round 2");
  await expect(hero.report("End of the round")).toHaveCount(0);
  await gm.row("Thug").getByRole("button", { name: "Mark as done" }).click();
  await use(hero, "prevent-stealth");
  await expect(hero.row("Thug")).toBeVisible();
  await expect.poll(() => shown(hero, "nothing")).toContain("Thug");
});

test("a foe's numbers, aspects and poses show only to whoever has learnt them", async ({ open }) => {
  const pose = (kind: string) => ({ kind, value: 0, ends: "combat", since: 0, secret: true });
  const foe = {
    items: [item("Glass Jaw", "aspect")],
    system: { approaches: { quick: 12 }, life: { value: 37, max: 37 }, effects: { a: pose("reserve") } },
  };
  const table = await open(
    13,
    cast({ Foe: foe, Hero: { items: [item("Gaze", "aspect", { tag: "mindControl" })] } }),
  );
  const gm = await table.join("Gamemaster");
  const [hero, pal] = [await table.join("Player 1"), await table.join("Player 2")];
  const numbers = /Glass Jaw|Life 37|\bd12\b/;
  await startCombat(gm);
  await expect(hero.row("Foe")).toBeVisible();

  await offer(hero, "block", "Foe", true);
  await expect(dialog(hero)).toContainText("Approach");
  expect(await shown(hero)).not.toMatch(numbers);
  await hero.page.keyboard.press("Escape");
  await offer(hero, "command", "Foe", true);
  await choose(dialog(hero), { "action.do": "attack" });
  await expect(dialog(hero).locator('[name="action.with.approach"]')).toHaveValue("");
  await expect(dialog(hero)).not.toContainText("stored action");
  await hero.page.keyboard.press("Escape");

  await roll(gm, 6, [2, 12], 6, [2, 4]);
  await use(hero, "scout", "Foe");
  await expect(hero.row("Foe").getByLabel("Life 37")).toBeVisible();
  await expect(hero.row("Foe").locator("strong")).toHaveAttribute(
    "data-tooltip-text",
    /Quick d12.*Glass Jaw/,
  );
  await use(pal, "predict", "Foe");
  await expect(pal.row("Foe")).toContainText("Reserve");
  await expect(pal.report("Predict")).toContainText("Reserve");
  await expect(hero.report("Predict")).toContainText("Success");
  expect(await shown(pal)).not.toMatch(numbers);
  expect(await shown(hero, PLAY)).not.toContain("Reserve");
});

for (const generation of [13, 14] as const) {
  test(`poses, their upkeep and a plan that fails stay their owner's secret (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster");
    const [hero, pal] = [await table.join("Player 1"), await table.join("Player 2")];
    await startCombat(gm);
    await use(hero, "stance");
    await use(hero, "counter", undefined, { "action.do": "attack" });
    await use(pal, "delayed-action", undefined, { "action.do": "struggle" });
    await nextRound(gm);
    await expect(hero.report("Start of the round")).toContainText(/Counter\s+−1 Energy/);
    await expect(pal.report("Start of the round")).toContainText("Comes to nothing");
    await expect(gm.report("Start of the round").locator(".soda6-outcome")).toHaveCount(2);
    await expect(hero.row("Hero")).toContainText("Counter (Force, Attack)");
    expect(await shown(pal, PLAY)).not.toMatch(/Stance|Counter/);
    expect(await shown(hero, PLAY)).not.toMatch(/Delayed|Comes to nothing/);

    // A round's card with nothing on it for Pal's player is not in their log at all.
    await nextRound(gm);
    await expect(hero.reports.filter({ hasText: "Start of the round" })).toHaveCount(2);
    await expect(pal.tracker).toContainText("Round 3");
    await expect(pal.reports.filter({ hasText: "Start of the round" })).toHaveCount(1);
  });
}

test("only the GM confirms an ambush, which a bystander never hears of, and scene aspects help anyone", async ({
  open,
}) => {
  const table = await open(13, cast({ Hero: { system: { xp: 1, approaches: { stealth: 12, force: 8 } } } }));
  const gm = await table.join("Gamemaster");
  const [hero, pal] = [await table.join("Player 1"), await table.join("Player 2")];
  await gm.tracker.getByRole("button", { name: "GM tools" }).click();
  const tools = gm.page.locator("#soda6-tools");
  await tools.getByLabel("Aspect").fill("<b>Steam</b>");
  await tools.getByRole("button", { name: "Add" }).click();
  await expect(pal.tracker).toContainText("<b>Steam</b>");
  await gm.page.keyboard.press("Escape");

  await offer(hero, "ambush", "Foe");
  await expect(hero.notices).toContainText("Hero is not hidden from Foe");
  await roll(gm, [10, 12]);
  await use(hero, "hide");
  await use(hero, "ambush", "Foe", { unwary: true });
  await expect(gm.question).toContainText("Ambush (Hero)");
  await expect(hero.report("Ambush").locator("[data-action=answer]")).toHaveCount(0);
  await expect(hero.question).toHaveCount(0);
  expect(await shown(pal, PLAY)).not.toMatch(/Ambush|Hid/);
  await answer(gm, "Unwary, Wrong about the zone");
  await expectDocuments(pal, { Hero: { effects: ["ambush 2", "hidden 10"] } });
  expect(await shown(pal, PLAY)).not.toMatch(/Ambush|Hid|Misled/);

  await use(hero, "attack", "Foe", { approach: "force", aspects: ["Steam"] });
  await expect(hero.report("Attack")).toContainText("+1 <b>Steam</b>");
  await expectDocuments(pal, { Foe: { life: 3 }, Hero: { effects: ["initiative 2"] } });
});
