import { READY_FIGHTS } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { dialog, expectDocuments, recorded, roll, startCombat } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, expectToken, test } from "./fixture.ts";

test("a card remembers its approach, and a click plays it on the marked token", async ({ open }) => {
  const table = await open(14);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1");

  await fizz.play("Hinder");
  await expect(fizz.page.locator(".soda6-tray")).toContainText("Choose a target");
  await fizz.click(fizz.card("Hinder").locator(".soda6-card-die"));
  await fizz.reload();
  await expect(fizz.card("Hinder")).toContainText("Quick d6");
  await expect(fizz.card("Attack")).toContainText("Force d8");

  await gm.loadDice([5, 6], [2, 8]);
  await fizz.mark("Rusty Keg");
  await fizz.play("Hinder");
  await expect(fizz.report("Hinder")).toContainText(/5\s+Quick d6.*Resists.*2\s+Force\s+Result.*Success/s);
  await expect(gm.report("Hinder")).toContainText(/Resists.*2\s+Force d8/s);
  await expectToken(gm, "Rusty Keg", { effects: { hindrance: 5 } });
});

test("Shift opens the options: approach, riders and aspects", async ({ open }) => {
  const table = await open(13);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1");
  await fizz.drop("Attack", "Rusty Keg", true);
  for (const label of [/Sense/, "Shaken, Never Stirred", /All out/])
    await dialog(fizz).getByLabel(label).check();
  await fizz.confirm("Play");
  await expect(fizz.notices).toContainText("Fizz needs 1 XP and has 0");
  await expectToken(gm, "Fizz", { energy: 5 });

  await gm.page.evaluate(() => game.actors.getName("Fizz").update({ "system.xp": 1 }));
  await gm.loadDice([2, 6]);
  // The dialog has stayed open, with its choices.
  await fizz.confirm("Play");
  await expect(fizz.report("Attack")).toContainText(/\+1 Shaken, Never Stirred.*\+5 All out.*Damage 8/s);
  await expectToken(gm, "Rusty Keg", { armor: 0, life: 4 });
  await expectToken(gm, "Fizz", { energy: 0, xp: 0 });
  await expect(fizz.card("Attack")).toContainText("Sense d6");
});

test("an area hits everyone on one card, and one defender's question holds up nobody else", async ({
  open,
}) => {
  const table = await open(13);
  const gm = await table.join("Gamemaster");
  const cola = await table.join("Player 2");
  await gm.page.evaluate(() =>
    game.actors.getName("Fizz").update({ "system.reaction": "emergency-defence" }),
  );

  await gm.loadDice([7, 8], [5, 6], [3, 8], [2, 4]);
  await gm.select("Rusty Keg");
  await gm.drop("Affect all", "Fizz");
  await expect(cola.report("Attack").locator(".soda6-outcome")).toHaveCount(5);
  await expectToken(cola, "Flat Can 2", { armor: 0, life: 4 });
  await expectToken(cola, "Fizz", { armor: 2, energy: 2 });
  await expectToken(cola, "Cola", { armor: 2, ring: "asked" });

  await cola.click(cola.question.getByRole("button", { name: "Emergency dodge" }));
  await expect(cola.report("Attack")).toContainText("÷2 Outside combat");
  await expectToken(cola, "Cola", { armor: 1, life: 5, weakness: 0 });

  await cola.drop("Heal", "Rusty Keg");
  await expect(cola.notices).toContainText("Rusty Keg is not Cola’s ally");
  await cola.drop("Heal", "Cola");
  await expectToken(cola, "Cola", { life: 5, energy: 4 });
  await cola.drop("Quick heal", "Cola");
  await expectToken(cola, "Cola", { life: 7, energy: 3 });
  await gm.click(gm.tracker.locator("[data-action=nextTurn]"));
  await expectToken(cola, "Cola", { life: 10, armor: 2 });
});

test("each user reads the same card and refusals in their own language", async ({ open }) => {
  const table = await open(14);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1", "cn");
  await gm.loadDice([4, 8]);
  await fizz.drop("攻击", "Rusty Keg");
  await expect(fizz.report("攻击")).toContainText(/强力 d8.*伤害 4.*−2 护甲/s);
  await expect(gm.report("Attack")).toContainText("Damage 4");
  await fizz.drop("预防", "Cola");
  await expect(fizz.notices).toContainText("预防只能对自己使用");
  await fizz.openSheet("Fizz");
  await expect(fizz.page.locator("body")).not.toContainText("SODA6.");
});

const tray = (tab: Tab) => tab.page.locator(".soda6-tray");
const names = (tab: Tab) => tab.page.locator("#soda6-hand .soda6-card-name");

test("an armed card is played by key or by tap, and offers nobody who is out of sight", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const { keyboard } = hero.page;
  await gm.page.evaluate(
    async () => void (await canvas.scene.tokens.getName("Thug").update({ hidden: true })),
  );
  await hero.page.waitForFunction(() => canvas.scene.tokens.getName("Thug").hidden);
  await hero.page.evaluate(() => {
    globalThis.aims = [];
    Hooks.on("soda6.aim", (card, _actor, aim, { x }) => aims.push([card, aim?.targets[0].name, x > 0]));
  });

  await keyboard.press("/");
  await expect(hero.page.getByRole("searchbox")).toBeFocused();
  await keyboard.type("gongji");
  await keyboard.press("Enter");
  await expect(hero.card("Attack").locator(".soda6-play")).toBeFocused();
  await keyboard.press("Enter");
  await expect(tray(hero).locator("[data-key]")).toHaveText(["Foe", "Pal", "Hero"]);
  await expect(tray(hero).getByRole("button", { name: "Foe" })).toBeFocused();
  await expectToken(hero, "Foe", { legal: true });
  await keyboard.press("Escape");
  await expect(tray(hero)).toHaveCount(0);
  await expect(hero.card("Attack").locator(".soda6-play")).toBeFocused();
  expect(await hero.page.evaluate(() => aims)).toEqual([
    ["attack", "Foe", true],
    ["attack", undefined, false],
  ]);

  await roll(gm, 3);
  await keyboard.press("Enter");
  await expect(tray(hero).getByRole("button", { name: "Foe" })).toBeFocused();
  await keyboard.press("ArrowRight");
  await expect(tray(hero).getByRole("button", { name: "Pal" })).toBeFocused();
  await keyboard.press("ArrowLeft");
  await recorded(hero, () => keyboard.press("Enter"));
  await expectDocuments(hero, { Foe: { armor: 0, life: 9 }, Hero: { x: 100 } });

  await hero.page.locator("[data-page=usual]").click();
  await recorded(hero, () => keyboard.press("Shift+N"));
  await gm.select("Pal");
  await gm.play("Move");
  await expect(tray(gm)).toContainText("Choose a place");
  const place = await gm.square(9, 2);
  await recorded(gm, () => gm.page.mouse.click(place.x, place.y));
  await expectDocuments(gm, { Pal: { x: 900, y: 200 } });

  await gm.select("Foe");
  await roll(gm, 4);
  await gm.play("Attack");
  await recorded(gm, () => gm.row("Hero").locator("img").click());
  // 4, less 1 for the wounded attacker's weakness and 2 for armor.
  await expectDocuments(gm, { Hero: { life: 9 } });

  await hero.page.getByRole("button", { name: "More for Attack" }).click();
  await expect(tray(hero)).toContainText(/Hero.*(turn|action)/);
  await tray(hero).getByRole("button", { name: "Options" }).click();
  await expect(dialog(hero)).toBeVisible();
});

test("pins and order follow the actor, and a card goes to the hotbar", async ({ open }) => {
  const table = await open(13, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const first = (tab: Tab, ...wanted: string[]) =>
    expect.poll(async () => (await names(tab).allTextContents()).slice(0, wanted.length)).toEqual(wanted);

  await hero.page.getByRole("searchbox").focus();
  await hero.page.keyboard.type("snipe");
  await hero.page.getByRole("button", { name: "More for Snipe" }).click();
  await tray(hero).getByRole("button", { name: "Pin" }).click();
  await expect(tray(hero).getByRole("button", { name: "Unpin" })).toBeVisible();
  await tray(hero).getByRole("button", { name: "Put back" }).click();
  await hero.page.locator("[data-page=usual]").click();
  await first(hero, "Snipe", "Attack", "All out");
  await hero.card("Snipe").locator(".soda6-play").focus();
  for (let i = 0; i < 2; i++) await hero.page.keyboard.press("Shift+ArrowRight");
  await first(hero, "Attack", "All out", "Snipe");
  await expect(hero.card("Snipe").locator(".soda6-play")).toBeFocused();
  await hero.drag(hero.card("Haste"), hero.card("Attack"));
  await first(hero, "Haste", "Attack", "All out", "Snipe");
  await gm.select("Hero");
  await first(gm, "Haste", "Attack", "All out", "Snipe");

  await gm.select("Foe");
  await gm.drag(gm.card("Check"), gm.card("Attack"));
  await first(gm, "Check", "Attack");
  expect(await gm.page.evaluate(() => game.actors.getName("Foe").flags.soda6.hand.usual[0])).toBe("check");

  await hero.drag(hero.card("Attack"), hero.page.locator("#hotbar [data-slot='2']"));
  await hero.page.locator("#hotbar").getByRole("button", { name: "2: Attack" }).click();
  await roll(gm, 3);
  const foe = await hero.square(3, 1);
  await expect(tray(hero)).toBeVisible();
  await recorded(hero, () => hero.page.mouse.click(foe.x, foe.y));
  await expectDocuments(hero, { Foe: { life: 9 } });
  await hero.page.getByRole("button", { name: "More for Haste" }).click();
  await tray(hero).getByRole("button", { name: "Add to the hotbar" }).click();
  await expect(hero.page.locator("#hotbar").getByRole("button", { name: "1: Haste" })).toBeVisible();
});

test("the search box outlives a redraw, and a barred card says why", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await hero.page.locator("[data-page=ready]").click();
  await expect(hero.card("Snipe")).toBeVisible();
  await expect(hero.page.locator("#soda6-hand .barred")).toHaveCount(0);
  await expect(hero.card("Revive")).toHaveCount(0);

  await hero.page.getByRole("searchbox").focus();
  await hero.page.keyboard.type("has");
  await expect(names(hero).first()).toHaveText("Haste");
  const box = await hero.page.getByRole("searchbox").elementHandle();
  await gm.page.evaluate(
    async () => void (await game.actors.getName("Hero").update({ "system.energy.value": 0 })),
  );
  await startCombat(gm);
  await expect(hero.page.locator(".soda6-turn")).toBeVisible();
  expect(await box.evaluate((input) => [input === document.activeElement, input.value])).toEqual([
    true,
    "has",
  ]);
  await hero.page.keyboard.press("ArrowDown");
  await expect(hero.page.locator(".soda6-why")).toHaveAttribute("data-why", /Hero needs 1 Energy/i);
  await recorded(hero, () => hero.page.keyboard.press("Shift+N"));
  await expect(hero.page.locator(".soda6-turn")).toHaveText("Free actions");
});

for (const [ruleset, generation] of [
  ["phases", 13],
  ["hex", 14],
  ["passes", 13],
] as const) {
  test(`a weapon that a user named is found by pinyin, and played by tap (${ruleset})`, async ({ open }) => {
    const table = await open(generation, READY_FIGHTS.get(ruleset)());
    const gm = await table.join("Gamemaster");
    await gm.select("Fizz");
    await gm.page.evaluate(async () => {
      const weapon = game.actors.getName("Fizz").items.find(({ type }) => type.endsWith("Weapon"));
      await weapon.update({ name: "汽水炮" });
    });
    await gm.page.keyboard.press("/");
    await gm.page.keyboard.type("qsp");
    await expect(names(gm).first()).toHaveText("汽水炮");
    await names(gm).first().click();
    await expect(tray(gm)).toContainText("Choose a target");
    await recorded(gm, () => tray(gm).getByRole("button", { name: "Flat Can 1" }).click());
    await expect(gm.report("Attack")).toContainText("Flat Can 1");
  });
}

test("an answer's options open without Shift", async ({ open }) => {
  const table = await open(14, READY_FIGHTS.get("phases")());
  const gm = await table.join("Gamemaster");
  await gm.page.evaluate(async () => {
    CONFIG.Dice.randomUniform = () => 0.8;
    await game.soda6.act("cap shooter @Cola", { actor: canvas.scene.tokens.getName("Flat Can 2") });
  });
  await gm.question.getByRole("checkbox").check();
  await gm.question.locator("[data-step]").first().click();
  await expect(dialog(gm).getByLabel("Modifier")).toBeVisible();
  await expect(gm.question).toBeVisible();
});
