import { cast } from "../support/cast.ts";
import { dialog, expectDocuments, offer, roll, undo, use } from "../support/play.ts";
import { keyOf, request } from "../support/referee.ts";
import { diceSoNice } from "../support/table.ts";
import { expect, test } from "./fixture.ts";

const LIGHT = { canvas: false };

test("a card keeps its result until the 3D dice stop, and not for ever if they never do", async ({
  open,
}) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster", "en", LIGHT);
  table.addModule(diceSoNice(1500));
  const hero = await table.join("Player 1");
  table.addModule(diceSoNice(Infinity));
  const pal = await table.join("Player 2", "en", LIGHT);
  await roll(gm, 3);
  await use(hero, "attack", "Foe");
  for (const tab of [hero, pal]) {
    await expect(tab.report("Attack")).toBeVisible();
    expect(await tab.report("Attack").innerText()).not.toContain("Damage");
  }
  await expect(hero.report("Attack").getByText("Damage")).toBeVisible({ timeout: 4000 });
  await expect(pal.report("Attack").getByText("Damage")).toBeVisible();
  expect(await hero.page.evaluate(() => diceShown)).toEqual(["1d8"]);
});

test("real dice are typed in only where the GM allows them", async ({ open }) => {
  const table = await open(13, cast());
  const gm = await table.join("Gamemaster", "en", LIGHT);
  const hero = await table.join("Player 1");
  const check = { steps: [{ by: await keyOf(hero, "Hero"), do: "check" }] };
  await roll(gm, 2);
  await request(hero, "loaded", check, { faces: [[8, 7]] });
  await expect(hero.report("Check")).toContainText("Result 2");
  await undo(gm, "Check");
  await expect(hero.report("Check")).toHaveClass(/undone/);

  await gm.page.evaluate(() => game.settings.set("soda6", "typedDice", true));
  await hero.page.evaluate(() => game.settings.set("soda6", "realDice", true));
  await offer(hero, "attack", "Foe");
  await dialog(hero).getByLabel("1d8").fill("9");
  await hero.confirm("Play");
  await expect(hero.notices).toContainText("“9” is not a result of 1d8");
  await dialog(hero).getByLabel("1d8").fill("６");
  await hero.confirm("Play");
  await expectDocuments(hero, { Foe: { life: 6 } });
  await expect(gm.report("Attack")).toContainText("Real dice");
});
