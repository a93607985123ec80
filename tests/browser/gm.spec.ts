import { cast } from "../support/cast.ts";
import {
  answer,
  choose,
  dialog,
  expectDocuments,
  offer,
  recorded,
  roll,
  startCombat,
  undo,
  use,
  type Choices,
} from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const ASKED = "The GM asks for a check";

async function say(tab: Tab, text: string): Promise<void> {
  const box = tab.page.locator("textarea").first();
  await box.fill(text);
  await box.press("Enter");
}

/** Fills in a section of the GM tools, and presses its button. */
async function command(gm: Tab, name: string, choices: Choices = {}): Promise<void> {
  const tools = gm.page.locator("#soda6-tools");
  if (!(await tools.isVisible())) await gm.tracker.locator("[data-action=openTools]").click();
  const button = gm.page.getByRole("button", { name, exact: true });
  await choose(tools.locator(".soda6-tools section", { has: button }), choices);
  await tools.locator(button).click();
}

for (const generation of [13, 14] as const) {
  test(`/ask calls for a difficulty, a pool and a contest (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster", "cn");
    const hero = await table.join("Player 1");
    await roll(gm, 5, 4, 3, 2, 6);

    await say(gm, "／ａｓｋ　感知　难度５　＃a & b");
    await expect(hero.question).toContainText("a & b");
    await answer(hero, "Sense");
    // Pal's player is away, so the GM is asked.
    await recorded(hero, () => gm.question.locator("header button").click());
    await expect(hero.report(ASKED)).toContainText(
      /Difficulty 5.*Pal\s+Declines\s+Failure.*5\s+Sense d8.*Success/s,
    );

    await say(gm, "/ask 成功值 7");
    await answer(hero, "Force");
    await expect(hero.report(ASKED)).toContainText("Pool 3");
    await answer(gm, "魅力");
    await expect(hero.question).toHaveCount(0);
    await expect(hero.report(ASKED)).toContainText("Success");

    await say(gm, "/ask force");
    await answer(hero, "Force");
    await answer(gm, "强力");
    await expect(hero.report(ASKED)).toContainText(/Pal\s+Wins 6/);
    await expect(hero.page.locator(".chat-message")).toHaveCount(3);
  });

  test(`great rounds and rests move the world's clock, and undo moves it back (v${generation})`, async ({
    open,
  }) => {
    const table = await open(
      generation,
      cast({ Hero: { system: { awake: 24, life: { value: 3, max: 10 } } } }),
    );
    const gm = await table.join("Gamemaster");
    await command(gm, "Pass a great round");
    const tired = { time: 4 * 3600, Hero: { awake: 28, energy: 4, life: 3 }, Foe: { awake: 4 } };
    await expectDocuments(gm, tired);
    await command(gm, "Rest the party");
    await expectDocuments(gm, { time: 12 * 3600, Hero: { awake: 0, energy: 5, life: 10 } });
    await undo(gm, "The party rests");
    await expectDocuments(gm, tired);
    await undo(gm, "A great round passes");
    await expectDocuments(gm, { time: 0, Hero: { awake: 24, energy: 5 }, Foe: { awake: 0 } });
  });

  test(`experience is awarded, spent at the GM's prices, and kept in a ledger (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await command(gm, "Award experience", { amount: "１５", text: "The <i>heist</i>" });
    await expectDocuments(hero, { Hero: { xp: 15 }, Pal: { xp: 15 }, Foe: { xp: 0 } });
    await gm.page.keyboard.press("Escape");
    await gm.page.locator("#settings > summary").click();
    await gm.page.locator('[name="soda6.lifePrice"]').fill("2");
    await gm.page.locator('[name="soda6.lifePrice"]').blur();

    const sheet = await hero.openSheet("Hero");
    await sheet.getByLabel("XP").fill("");
    await sheet.getByLabel("XP").blur();
    await expect(hero.notices).toContainText("XP cannot be left blank");
    await sheet.getByLabel("XP").fill("16");
    await sheet.getByLabel("XP").blur();
    await expectDocuments(gm, { Hero: { xp: 16 } });
    await sheet.locator("[data-page=experience]").click();
    await recorded(hero, () => sheet.getByRole("button", { name: "+1 Life 2 XP" }).click());
    await sheet.getByRole("button", { name: "+1 Aspect" }).click();
    await hero.confirm("Play");
    await expect(hero.notices).toContainText("Advance needs one more choice: The new aspect");
    await dialog(hero).getByLabel("The new aspect").fill("Lucky");
    await hero.confirm("Play");
    await expectDocuments(gm, { Hero: { xp: 4, maxLife: 11, aspects: ["Lucky"] } });
    await expect(sheet.locator(".soda6-ledger li")).toHaveText([
      "−10 Advance (Aspect) Lucky",
      "−2 Advance (Life)",
      /\+1 Typed in/,
      /\+15 Experience awarded The <i>heist<\/i>/,
    ]);
    await sheet.getByRole("button", { name: "+1 Force" }).click();
    await expect(hero.notices).toContainText("Hero needs 10 XP and has 4");
    await gm.page.evaluate(async () => {
      await Item.create({ name: "Scarred", type: "aspect" }, { parent: game.actors.getName("Hero") });
    });
    await undo(gm, "Advance");
    await expectDocuments(gm, { Hero: { xp: 14, aspects: ["Scarred"] } });
    await expect(sheet.locator(".soda6-ledger li")).toHaveCount(3);
  });

  test(`a house action is built on its sheet and played by a player (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await gm.page.locator("#items > summary").click();
    await gm.page.locator("#items .directory-create button").click();
    await gm.page.locator("dialog [name=name]").fill("Acid <Spray>");
    await gm.page.locator("dialog [name=type]").selectOption("House action");
    await gm.page.locator("dialog [data-action=ok]").click();
    const sheet = gm.page.locator(".soda6-sheet");
    const house = () => hero.page.evaluate(() => game.items.contents[0]?.toObject().system);
    await choose(sheet, { energy: 2 });
    await sheet.locator("[name=energy]").blur();
    await expect.poll(house).toMatchObject({ energy: 2 });
    await sheet.getByRole("button", { name: "Add" }).click();
    await choose(sheet, { "does.1.size": 3 });
    await sheet.locator('[name="does.1.size"]').blur();
    await expect.poll(house).toMatchObject({ does: [{ do: "damage" }, { kind: "hindrance", size: 3 }] });
    await expect(sheet.getByRole("alert")).toHaveCount(0);

    await roll(gm, 5);
    await hero.page.locator("#soda6-hand [data-page=damage]").click();
    await hero.drop("Acid <Spray>", "Foe");
    await expectDocuments(hero, { Foe: { life: 7, effects: ["hindrance 3"] }, Hero: { energy: 3 } });
    await expect(hero.report("Acid <Spray>")).toContainText("Damage 5");
  });
}

test("a command that lacks something says what", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const told = (text: string) => expect(gm.notices).toContainText(text);
  await say(hero, "/ask sense 5");
  await expect(hero.notices).toContainText("Only the GM can do that");
  await say(gm, "/ask");
  await told("Try /ask sense 5");
  await say(gm, "/ask luck");
  await told("“luck” does not fit there");
  await say(gm, "/ask pool");
  await told("Give either a difficulty or a pool");
  await command(gm, "Ask for a check", { difficulty: -2 });
  await told("Difficulty cannot be below 0");
  await command(gm, "Award experience", { amount: "" });
  await told("Type how much");
  await command(gm, "Apply");
  await told("Choose an effect or a stat");
  await command(gm, "Add");
  await told("Type the aspect’s name");
  await expect(gm.page.locator(".chat-message")).toHaveCount(0);
});

test("the GM fast-forwards, overrules, answers for the absent, and settles what lasts", async ({ open }) => {
  const secretly = { kind: "lastingHealing", value: 1, ends: "never", since: 0, secret: true };
  const table = await open(
    13,
    cast({ Pal: { system: { reaction: "ask" } }, Thug: { system: { effects: { secretly } } } }),
  );
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await startCombat(gm);
  await command(gm, "Fast-forward everyone", { stat: "force", amount: 2 });
  await expectDocuments(hero, { Hero: { force: 10 }, Thug: { force: 10 } });
  await gm.page.keyboard.press("Escape");

  await roll(gm, [6, 10]);
  await use(hero, "lasting", "Foe");
  await gm.select("Foe");
  await offer(gm, "attack", "Pal");
  await expect(gm.notices).toContainText("It is not Foe’s turn");
  await use(gm, "attack", "Pal", { force: true, result: 7 });
  await expect(hero.report("Attack")).toContainText(/Allowed by the GM.*Set by the GM/s);
  await expect(hero.report("Attack").locator("[data-action=answer]")).toHaveCount(0);
  await answer(gm, "−2");
  await expectDocuments(hero, { Pal: { life: 7, energy: 3 } });
  await offer(hero, "haste", undefined, true);
  await expect(dialog(hero).locator("[name]")).toHaveCount(3);
  await expect(dialog(hero).locator("[name=force], [name=result]")).toHaveCount(0);

  await gm.tracker.locator("[data-action=endCombat]").click();
  await gm.confirm("Yes");
  await expect(hero.report("Combat ends")).toContainText("Lasting damage 3");
  await expect(hero.report("Combat ends").getByRole("button")).toHaveCount(0);
  const press = (effect: string, name: string) =>
    recorded(hero, () =>
      gm
        .report("Combat ends")
        .locator(".soda6-outcome", { hasText: effect })
        .getByRole("button", { name })
        .click(),
    );
  await press("Lasting damage", "Apply once");
  await press("Lasting damage", "Remove effect");
  await press("Lasting healing", "Remove effect");
  await expectDocuments(hero, { Foe: { life: 9, force: 8, effects: [] }, Thug: { effects: [] } });
  await expect(hero.reports.filter({ hasText: "Lasting healing" })).toHaveCount(0);
});

for (const generation of [13, 14] as const) {
  test(`the GM edits and removes an effect that a token has from its base actor (v${generation})`, async ({
    open,
  }) => {
    const effects = { glue: { kind: "hindrance", value: 4, ends: "never", since: 0 } };
    const table = await open(generation, cast({ Foe: { system: { effects } } }));
    const gm = await table.join("Gamemaster");
    const list = (await gm.openSheet("Foe")).locator(".soda6-effects");
    await list.getByLabel("Hindrance").fill("6");
    await list.getByLabel("Hindrance").blur();
    await expectDocuments(gm, { Foe: { effects: ["hindrance 6"] } });
    await list.getByRole("button", { name: "Remove" }).click();
    await expect(list).toHaveCount(0);
    await gm.reload();
    await expectDocuments(gm, { Foe: { effects: [] } });
    await undo(gm, "Remove effect");
    await expectDocuments(gm, { Foe: { effects: ["hindrance 6"] } });
  });
}

test("world settings change the rules at once", async ({ open }) => {
  const table = await open(13, cast({ Hero: { system: { life: { value: 2, max: 10 } } } }));
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await expect(hero.card("Quick heal")).toHaveCount(0);
  await gm.page.locator("#settings > summary").click();
  for (const name of ["weakness", "healingUnlock", "restHeals"])
    await gm.page.locator(`[name="soda6.${name}"]`).uncheck();
  await expect.poll(() => hero.page.evaluate(() => game.settings.get("soda6", "restHeals"))).toBe(false);
  await roll(gm, [3, 4], 5);
  await recorded(hero, () => hero.play("Quick heal"));
  await use(hero, "rest");
  await use(hero, "attack", "Foe");
  await expectDocuments(hero, { Hero: { life: 5, energy: 5 }, Foe: { life: 7, weakness: 0 } });
});
