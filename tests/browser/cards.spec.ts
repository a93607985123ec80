import { CATEGORIES } from "../../src/rulesets/shared/categories.ts";
import { item } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { choose, dialog, expectDocuments, offer, recorded, roll, startCombat, use } from "../support/play.ts";
import { expect, expectToken, test } from "./fixture.ts";

test("a drawn card and an action card are held in the hand, and played from it for free", async ({
  open,
}) => {
  const table = await open(13, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const usual = () => hero.page.locator("#soda6-hand [data-page=usual]").click();

  await roll(gm, [1, 2], [2, 5], [1, 5], [2, 6], 5, 2);
  await use(hero, "draw-card");
  await usual();
  await hero.drop("An ally: +XP", "Foe");
  await expect(hero.notices).toContainText("Choose who gets this card: An ally");
  await hero.drop("An ally: +XP", "Pal");
  await expectDocuments(hero, { Pal: { xp: 2 }, Hero: { effects: [] } });
  await expect(hero.page.locator("#soda6-hand .drawn")).toHaveCount(0);

  await offer(hero, "action-card");
  await expect(hero.notices).toContainText("needs a list of six or more");
  const sheet = await hero.openSheet("Hero");
  await sheet.locator("[data-page=catalogue]").click();
  for (const [place, id] of ["attack", "hinder", "snipe", "hide", "scout", "cover"].entries()) {
    await sheet.locator(`[data-action=toggleListed][data-id=${id}]`).click();
    await expect(sheet.locator(".soda6-deck")).toContainText(`${place + 1}`);
  }
  await hero.page.keyboard.press("Escape");
  await startCombat(gm);
  await use(hero, "action-card");
  await usual();
  await expect(hero.page.locator("#soda6-hand .drawn")).toContainText("Hinder");
  await hero.drag(hero.page.locator("#soda6-hand .drawn"), "Foe");
  await expectDocuments(hero, { Foe: { effects: ["hindrance 5"] }, Hero: { effects: [] } });
});

for (const generation of [13, 14] as const) {
  test(`choices are kept as a card, which its own sheet edits (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await offer(hero, "attack", "Foe", true);
    await choose(dialog(hero), { approach: "sense", riders: ["all-out", "lasting"] });
    await hero.confirm("Keep as a card");
    const sheet = hero.page.locator(".soda6-window:has(.soda6-recipe)");
    await expect(sheet.getByLabel("Name")).toHaveValue("Attack, All out, Lasting");
    const options = () =>
      gm.page.evaluate(() => game.actors.getName("Hero").items.contents[0].system.options);
    await sheet.getByLabel("Lasting").uncheck();
    await expect.poll(options).toMatchObject({ approach: "sense", riders: ["all-out"] });
    await sheet.getByLabel("Name").fill("Haymaker");
    await sheet.getByLabel("Name").blur();
    await expect(sheet.locator(".soda6-card")).toContainText("Haymaker");
    await hero.page.keyboard.press("Escape");

    await roll(gm, 2);
    await hero.page.locator("#soda6-hand [data-page=usual]").click();
    await hero.drop("Haymaker", "Foe");
    await expectDocuments(hero, { Foe: { life: 5 }, Hero: { energy: 0 } });
    await expect(hero.report("Attack")).toContainText("Sense d8");
  });

  test(`a compendium card goes to a sheet, and is played on a token (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await hero.page.evaluate(async () => {
      await game.actors.getName("Hero").sheet.render({ force: true, position: { left: 660, top: 40 } });
    });
    for (const name of ["Compendiums", "Action cards"])
      await hero.page.getByText(name, { exact: true }).click();
    const entry = (name: string) =>
      hero.page.locator("#compendiums li").filter({ has: hero.page.getByText(name, { exact: true }) });
    await hero.drag(entry("Feint"), hero.page.locator(".soda6-sheet .soda6-gauge.sanity"));
    await expect(hero.card("Feint")).toBeVisible();

    await roll(gm, 2);
    await gm.page.evaluate(() =>
      canvas.scene.tokens
        .getName("Foe")
        .update({ x: 0, y: 500 })
        .then(() => undefined),
    );
    await expectDocuments(hero, { Foe: { x: 0 } });
    await recorded(hero, () => hero.drag(entry("All out"), "Foe"));
    await expectDocuments(hero, { Foe: { life: 5 }, Hero: { energy: 0 } });
  });
}

test("a nested action has a group of its own, in a dialog that stays on the screen", async ({ open }) => {
  const items = [item("Gaze", "aspect", { tag: "mindControl" })];
  const table = await open(14, cast({ Hero: { items } }));
  await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await hero.page.setViewportSize({ width: 1366, height: 560 });
  await offer(hero, "command", "Foe", true);
  await choose(dialog(hero), {
    "action.do": "attack",
    "action.with.riders": ["hold-back", "attribute-damage"],
  });
  const nested = dialog(hero).getByRole("group", { name: "Attack" });
  await expect(nested.getByLabel("Damage to convert")).toHaveValue("1");
  await expect(dialog(hero).locator('[name^="action.with."]')).toHaveCount(
    await nested.locator('[name^="action.with."]').count(),
  );
  await expect(dialog(hero).getByRole("button", { name: "Play" })).toBeInViewport({ ratio: 1 });
  await hero.page.keyboard.press("Escape");

  for (const [id, label] of [
    ["delayed-action", "Rounds until it happens"],
    ["hold-ground", "Rounds to hold"],
  ]) {
    await offer(hero, id, undefined, true);
    await dialog(hero).getByLabel(label).fill("-1");
    await hero.confirm("Keep as a card");
    await expect(hero.notices).toContainText(`${label} cannot be below 0`);
    await hero.page.keyboard.press("Escape");
  }
});

test("a drawn card for a die size asks which one", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  await roll(gm, [1, 2], [1, 5], [5, 5]);
  await gm.select("Hero");
  await use(gm, "draw-card");
  await gm.page.mouse.move(0, 0);
  await expectToken(gm, "Hero", { labels: ["Card"] });
  await gm.page.locator("#soda6-hand [data-page=usual]").click();
  await gm.play("Self: +Approach");
  await choose(dialog(gm), { approach: "sense" });
  await gm.confirm("Play");
  await expectDocuments(gm, { Hero: { sense: 10, force: 8 } });
});

for (const lang of ["en", "cn"]) {
  test(`every card's name fits its face, in whole words (${lang})`, async ({ open }) => {
    const card = {
      kind: "card",
      value: 0,
      ends: "never",
      since: 0,
      with: { card: { scope: "enemies", stat: "approach" } },
    };
    const table = await open(14, cast({ Hero: { system: { effects: { card } } } }));
    const hero = await table.join("Player 1", lang);
    for (const page of ["usual", ...CATEGORIES]) {
      await hero.page.locator(`#soda6-hand [data-page=${page}]`).click();
      await hero.page.locator(`#soda6-hand [data-page=${page}][aria-current]`).waitFor();
      const misfits = await hero.page.locator("#soda6-hand .soda6-card-name").evaluateAll((names) =>
        names.flatMap((name) => {
          const broken = [...name.textContent.matchAll(/[a-z]+/gi)].some(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(name.firstChild, index);
            range.setEnd(name.firstChild, index + word.length);
            return range.getClientRects().length > 1;
          });
          return broken || name.scrollHeight > name.clientHeight + 1 ? name.textContent : [];
        }),
      );
      expect.soft(misfits).toEqual([]);
    }
  });
}
