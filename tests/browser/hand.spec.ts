import { expect, expectToken, test } from "./fixture.ts";

test("a card remembers its approach, and a click plays it on the marked token", async ({ open }) => {
  const table = await open(14);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1");

  await fizz.play("Hinder");
  await expect(fizz.notices).toContainText("Hinder needs a target");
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
    await fizz.page.getByLabel(label).check();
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
