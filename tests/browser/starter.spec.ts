import { fight } from "../../table/world/index.ts";
import { recorded } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const emptyWorld = (settings = {}) => fight([], [], { scene: null, settings });
const OFFER = "dialog [data-action=import]";

/** Whatever the ruleset counts harm in, for the foe that stands next to the first character. */
function health(tab: Tab): Promise<string> {
  return tab.page.evaluate(() => {
    const { life, hp, damage, physical, stun } = canvas.scene.tokens.find(({ name }) => name.endsWith(" 1"))
      .actor.system;
    return JSON.stringify([life, hp, damage, physical, stun]);
  });
}

/** Dice on which the attacker succeeds, and then the defender does not. Each is a share of its die's faces. */
const LUCK = { soda6: [0.7], phases: [0.5, 0.9], hex: [0.3, 0.9], passes: [0.9, 0.5] };

async function firstHit(gm: Tab, ruleset: string): Promise<void> {
  const before = await health(gm);
  const foe = await gm.page.evaluate((shares) => {
    // A pool of d6 is rolled die by die.
    let left = game.settings.get("soda6", "ruleset") === "passes" ? 10 : 1;
    CONFIG.Dice.randomUniform = () => 1 - (left-- > 0 ? shares[0] : shares.at(-1));
    return canvas.scene.tokens.find(({ name }) => name.endsWith(" 1")).name;
  }, LUCK[ruleset]);
  await recorded(gm, () => gm.drag(gm.page.locator("#soda6-hand .soda6-card.damage").first(), foe));
  await expect.poll(() => health(gm)).not.toBe(before);
}

for (const generation of [13, 14] as const) {
  test(`a new GM lands a first hit within ten gestures (v${generation})`, async ({ open }) => {
    const table = await open(generation, emptyWorld());
    const gm = await table.join("Gamemaster");
    await gm.confirm("Soda 6");
    await gm.confirm("Import and take the tour");
    const tour = gm.page.locator(".tour");
    for (const title of ["The table is set", "The hand", "The rules do the rest", "Your move"]) {
      await expect(tour.getByRole("heading")).toHaveText(title);
      if (title === "Your move") {
        const frame = await gm.page.locator(".tour-fadeout").boundingBox();
        const card = await gm.card("Attack").boundingBox();
        expect(Math.abs(frame.x - card.x)).toBeLessThan(10);
      }
      await gm.click(tour.locator("[data-action=next]"));
    }
    await gm.holds("Fizz");
    await firstHit(gm, "soda6");
    expect(gm.gestures).toBeLessThanOrEqual(10);

    const picture = await gm.page.evaluate(
      () => (canvas.scene.levels?.contents[0] ?? canvas.scene).background.src,
    );
    expect(picture).toBe("systems/soda6/art/starter/yard.svg");
    // A second import, here in another language, leaves the scene as it is.
    const counts = await gm.page.evaluate(async () => {
      const scene = canvas.scene;
      await scene.update({ name: "Mine" });
      const adventures = await game.packs.get("soda6.starter-fr").getDocuments();
      await adventures.find(({ name }) => name.endsWith("Soda 6")).import({ dialog: false });
      return [game.scenes.map(({ name }) => name), scene.tokens.size, game.actors.size];
    });
    expect(counts).toEqual([["Mine"], 9, 7]);
  });
}

for (const [ruleset, language, generation, hero] of [
  ["soda6", "ja", 14, "フィズ"],
  ["phases", "en", 13, "Fizz"],
  ["hex", "cn", 14, "菲兹"],
  ["passes", "fr", 13, "Fizz"],
] as const) {
  test(`the ${ruleset} adventure imports and plays an attack (${language}, v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, emptyWorld({ "soda6.ruleset": ruleset }));
    const gm = await table.join("Gamemaster", language);
    await gm.click(gm.page.locator(OFFER));
    await gm.click(gm.page.locator(".tour [data-action=exit]"));
    await gm.holds(hero);
    const barless = await gm.page.evaluate(() =>
      canvas.scene.tokens.filter((token) => !token.getBarAttribute("bar1")).map(({ actor }) => actor.type),
    );
    expect(barless).toEqual(ruleset === "passes" ? ["passesNode"] : []);
    await firstHit(gm, ruleset);
  });
}

test("the adventure is offered once, to the GM, and stays in the compendium", async ({ open }) => {
  const table = await open(14, emptyWorld({ "soda6.ruleset": "hex" }));
  const player = await table.join("Player 1", "en", { canvas: false });
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  await gm.confirm("No, thanks");
  await gm.page.waitForFunction(() => game.settings.get("soda6", "starterOffered"));
  await gm.reload();
  for (const name of ["Compendiums", "Starter adventure", "Trouble in the Bottling Yard · Hex Skirmish"])
    await gm.page.getByText(name, { exact: true }).click();
  for (const tab of [gm, player]) await expect(tab.page.locator(OFFER)).toHaveCount(0);
  await gm.page.getByRole("button", { name: "Import adventure" }).click();
  await player.page.waitForFunction(() => game.scenes.active?.grid.isHexagonal);
  const seen = await player.page.evaluate(() => ({
    owned: game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
    pages: game.journal
      .find(({ name }) => name.startsWith("Trouble"))
      .pages.filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .map(({ name }) => name),
    pack: game.packs.get("soda6.starter").visible,
  }));
  expect(seen).toEqual({
    owned: ["Fizz", "Cola", "Marble", "Mocha", "Delivery Van"],
    pages: ["The last delivery"],
    pack: false,
  });

  await player.page.getByText("Compendiums", { exact: true }).click();
  const rules = player.page.locator("[data-pack='soda6.rules']");
  for (const name of ["Rules journal", "Soda 6"]) await rules.getByText(name, { exact: true }).click();
  await player.page.locator(".journal-sheet").getByRole("button", { name: "Damage" }).click();
  await expect(player.page.locator(".journal-sheet tr").first()).toContainText(
    /Attack.*Deal your result as damage/,
  );
});
