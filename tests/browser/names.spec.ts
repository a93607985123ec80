import { READY_FIGHTS, seedId } from "../../table/world/index.ts";
import { attackIn, endRoundIn, sheetOf } from "../support/upkeep.ts";
import { expect, test } from "./fixture.ts";

const NAMES = [
  "<img src=x onerror=alert(1)>",
  "{{x}} {actor} $& &amp;",
  "a.b",
  "[[1d6]]",
  '"🥤"',
  "汽水",
  "-=a",
  "__proto__",
];
const ALL = NAMES.join(" ");
const [HERO, FOE, THING] = ["1", "2", "3"].map((mark) => mark + ALL);
const FIZZ = `Actor.${seedId("Fizz")}`;

for (const [i, [ruleset, seed]] of [...READY_FIGHTS].entries()) {
  test(`hostile names are shown as typed in ${ruleset}`, async ({ open }) => {
    const world = seed();
    const [fizz] = world.actors;
    fizz.name = HERO;
    fizz.items[0].name = THING;
    fizz.items.push({ name: `${THING}!`, type: "action", system: { ruleset, notes: ALL } });
    // The foes all have one name.
    for (const token of world.scenes[0].tokens)
      token.name = token.actorId === fizz._id ? HERO : token.actorLink ? "Friend" : FOE;
    const table = await open(i % 2 ? 13 : 14, world);
    const gm = await table.join("Gamemaster");
    const { page } = gm;
    await page.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.7));
    const asTyped = () => expect(page.locator('img[src="x"], .inline-roll')).toHaveCount(0);

    await page.evaluate(() => canvas.scene.tokens.contents[0].object.control());
    await gm.holds(HERO);
    await gm.card(`${THING}!`).hover();
    if (ruleset === "soda6") await expect(page.locator("#tooltip")).toContainText(ALL);
    await gm.play(`${THING}!`, true);
    if (ruleset === "soda6")
      await expect(page.locator(".soda6-dialog .window-title")).toHaveText(`${THING}!`);
    await asTyped();
    await page.keyboard.press("Escape");

    await page.evaluate(async () => {
      const sceneId = canvas.scene.id;
      const fighters = canvas.scene.tokens.filter(({ name }) => name !== "Friend").slice(0, 3);
      const combatants = fighters.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
      await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
    });
    await expect(gm.row(HERO)).toHaveCount(1);
    await expect(gm.row(FOE)).toHaveCount(2);
    await endRoundIn(gm, ruleset);
    const card = page.locator(`[data-message-id="${await attackIn(gm, ruleset)}"]`);
    await expect(card.locator(".soda6-outcome").getByText(FOE, { exact: true })).toHaveCount(1);
    expect(await page.evaluate(() => canvas.scene.tokens.contents[0].object.nameplate.text)).toBe(HERO);

    // The GM is asked before an action is taken back.
    await page.evaluate(() => void game.combat.previousRound());
    await expect(page.locator("dialog")).toContainText(ALL);
    await asTyped();
    await page.keyboard.press("Escape");

    const sheet = await sheetOf(gm, FIZZ);
    await expect(sheet.locator(".window-title")).toContainText(HERO);
    await expect(sheet.locator(".soda6-name")).toHaveValue(HERO);
    const row = sheet.locator("li[data-item-id]").filter({ has: page.getByText(THING, { exact: true }) });
    await row.getByRole("button", { name: "Delete" }).click();
    await expect(page.locator("dialog")).toContainText(THING);
    await gm.confirm("No");
    await sheet.locator(".soda6-gauge input").first().fill(ALL);
    await page.keyboard.press("Enter");
    await expect(gm.notices).toContainText(`“${ALL}”`);

    if (ruleset !== "soda6") {
      // A skill's name is a key in the document.
      for (const name of [...NAMES, "a", "a.c", "constructor", "toString", "射击（枪）"]) {
        await sheet.locator("[data-group=skills]").fill(name);
        await page.keyboard.press("Enter");
        await expect(sheet.getByRole("textbox", { name, exact: true })).toHaveValue("0");
      }
      await sheet.getByRole("textbox", { name: "a.b", exact: true }).fill("7");
      await page.keyboard.press("Enter");
      await gm.reload();
      const again = await sheetOf(gm, FIZZ);
      for (const name of [...NAMES, "a", "a.c"])
        await expect(again.getByRole("textbox", { name, exact: true })).toHaveValue(
          name === "a.b" ? "7" : "0",
        );
    }
    await asTyped();
  });
}
