import { READY_FIGHTS } from "../../table/world/index.ts";
import { recorded } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const world = (ruleset: string) => READY_FIGHTS.get(ruleset)();

async function openHud(tab: Tab, name: string) {
  const { x, y } = await tab.page.evaluate((name) => {
    const { x, y } = canvas.clientCoordinatesFromCanvas(canvas.scene.tokens.getName(name).getCenterPoint());
    return { x, y };
  }, name);
  await tab.page.mouse.click(x, y, { button: "right" });
  return tab.page.locator("#token-hud");
}

async function toggle(tab: Tab, name: string, status: string): Promise<void> {
  // Two right clicks in quick succession would target the token.
  await tab.page.waitForTimeout(400);
  await (await openHud(tab, name)).locator(`[data-status-id=${status}]`).click();
}

function expectShown(tab: Tab, name: string, values: object): Promise<void> {
  const shown = () =>
    tab.page.evaluate((name) => {
      const { actor, object } = canvas.scene.tokens.getName(name);
      const icons = object.effects.children.length;
      return { statuses: [...actor.statuses], icons, written: actor.effects.size, ...actor._source.system };
    }, name);
  return expect.poll(shown).toMatchObject(values);
}

test("Soda 6's effects and death show as statuses, and secret ones never do", async ({ open }) => {
  const table = await open(14, world("soda6"));
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await recorded(gm, () => toggle(gm, "Rusty Keg", "hindrance"));
  await expectShown(player, "Rusty Keg", { statuses: ["hindrance"], icons: 1, written: 0 });
  expect((await player.token("Rusty Keg")).effects).toEqual({ hindrance: 1 });
  await gm.page.evaluate(async () => {
    const effects = { hush: { kind: "hindrance", value: 3, ends: "never", since: 0, secret: true } };
    await canvas.scene.tokens.getName("Rusty Keg").actor.update({ system: { effects } });
  });
  await recorded(gm, () => toggle(gm, "Rusty Keg", "hindrance"));
  for (const tab of [gm, player]) await expectShown(tab, "Rusty Keg", { statuses: [], icons: 0 });
  expect((await gm.token("Rusty Keg")).effects).toEqual({ hindrance: 3 });

  const setLife = (value: number) =>
    gm.page.evaluate(
      async (value) => void (await game.actors.getName("Fizz").update({ "system.life.value": value })),
      value,
    );
  await setLife(0);
  await expectShown(player, "Fizz", { icons: 1, written: 0 });
  await toggle(gm, "Fizz", "dead");
  await expect(gm.notices).toContainText("follows from Fizz’s numbers");
  await setLife(3);
  await expectShown(player, "Fizz", { icons: 0 });
  await toggle(gm, "Fizz", "dead");
  await expect.poll(async () => (await player.token("Fizz")).dead).toBe(true);
  await expectShown(player, "Fizz", { icons: 1 });
  await toggle(gm, "Fizz", "dead");
  await expectShown(player, "Fizz", { icons: 0, written: 0 });
});

for (const [ruleset, generation, gauge, typed, value] of [
  ["phases", 13, "damage", "+35", 35],
  ["hex", 14, "hp", "-20", 0],
  ["passes", 13, "physical", "+11", 11],
] as const) {
  test(`the token HUD switches a flag and changes a bar in ${ruleset}`, async ({ open }) => {
    const table = await open(generation, world(ruleset));
    await table.join("Gamemaster", "en", { canvas: false });
    const player = await table.join("Player 1");
    await toggle(player, "Fizz", "prone");
    await expectShown(player, "Fizz", { prone: true, statuses: ["prone"], icons: 1, written: 0 });
    await toggle(player, "Fizz", "prone");
    await expectShown(player, "Fizz", { prone: false, statuses: [], icons: 0 });

    const barWidth = () =>
      player.page.evaluate(
        () => canvas.scene.tokens.getName("Fizz").object.bars.geometry.graphicsData[1].shape.width,
      );
    expect(await barWidth()).toBeGreaterThan(80);
    await player.page.waitForTimeout(400);
    const box = (await openHud(player, "Fizz")).locator("[name=bar1]");
    await box.fill(typed);
    await box.press("Enter");
    await expectShown(player, "Fizz", { [gauge]: { value }, statuses: ["unconscious"], written: 0 });
    await expect.poll(barWidth).toBe(0);
  });
}

test("a new actor of any type gets bars for its gauges", async ({ open }) => {
  const gm = await (await open(14, world("soda6"))).join("Gamemaster", "en", { canvas: false });
  const bars = await gm.page.evaluate(async () => {
    const types = Actor.TYPES.filter((type) => type !== "base");
    const actors = await Actor.createDocuments(
      types.map((type) => ({ name: type, type, prototypeToken: { name: type } })),
    );
    const tokens = await Promise.all(actors.map((actor) => actor.getTokenDocument()));
    return tokens.map((token) => [token.name, token.getBarAttribute("bar1")?.max > 0]);
  });
  expect(bars).toHaveLength(12);
  expect(bars.filter(([, works]) => !works).map(([type]) => type)).toEqual(["passesNode", "passesIc"]);
});

for (const [ruleset, generation, path, stored, formula, rolled, gauge, max] of [
  ["soda6", 13, "approaches.force", 8, "1d@force", "1d14", "life", 10],
  ["phases", 14, "dur", 30, "@dur + @skills.guns", "36 + 60", "damage", 36],
  ["hex", 13, "skills.firstAid", 30, "@firstAid + @dex + @skills.dodge", "36 + 70 + 35", "hp", 12],
  ["passes", 14, "bod", 4, "@bod + @skills.dodge", "10 + 3", "physical", 13],
] as const) {
  test(`an Active Effect reaches ${ruleset}'s rolls and maxima, and is never stored`, async ({ open }) => {
    const { page } = await (await open(generation, world(ruleset))).join("Player 1", "en", { canvas: false });
    await page.evaluate(async () => void (await game.user.character.sheet.render(true)));
    const list = page.getByRole("list", { name: "Active Effects" });
    await list.getByRole("button", { name: "+ Active Effect" }).click();
    const config = page.locator(".active-effect-config");
    await config.getByLabel("Name").fill("Sugar rush");
    await config.getByLabel("Attribute key").fill(`system.${path}`);
    await config.getByLabel("Effect value").fill("6.5");
    await config.getByRole("button", { name: "Submit changes" }).click();

    const mark = page.getByRole("img", { name: `${stored + 6} with Active Effects` });
    await expect(mark).toBeVisible();
    await page.locator(".soda6-name").fill("Fizzy");
    await page.locator(".soda6-name").press("Enter");
    await page.waitForFunction(() => game.user.character.name === "Fizzy");
    await expect(page.locator(`[name="system.${path}"]`)).toHaveValue(String(stored));
    expect(await page.evaluate((gauge) => game.user.character.system[gauge].max, gauge)).toBe(max);
    await page.locator("#chat-message").fill(`/r ${formula}`);
    await page.locator("#chat-message").press("Enter");
    await expect(page.locator(".dice-formula")).toHaveText(rolled);

    const applies = list.getByRole("switch", { name: "Apply Sugar rush" });
    await applies.press("Space");
    await expect(mark).toHaveCount(0);
    await expect(applies).not.toBeChecked();
    await expect(applies).toBeFocused();
    await list.getByRole("button", { name: "Sugar rush", exact: true }).click();
    await expect(config.getByLabel("Attribute key").first()).toHaveValue(`system.${path}`);
    await config.getByRole("button", { name: "Submit changes" }).click();
    await list.getByRole("button", { name: "Delete: Sugar rush" }).click();
    await page.locator("dialog").getByRole("button", { name: "Yes" }).click();
    await expect(applies).toHaveCount(0);
  });
}

test("a hit uses an Active Effect's die, and neither it nor the HUD stores a bonus", async ({ open }) => {
  const gm = await (await open(13, world("soda6"))).join("Gamemaster");
  await gm.page.evaluate(async () => {
    const add = (name: string, key: string) =>
      canvas.scene.tokens
        .getName(name)
        .actor.createEmbeddedDocuments("ActiveEffect", [
          { name: key, changes: [{ key, mode: 2, value: "4" }] },
        ]);
    await add("Fizz", "system.approaches.force");
    await add("Rusty Keg", "system.life.value");
  });
  await gm.select("Fizz");
  await gm.loadDice([11, 12]);
  await recorded(gm, () => gm.drop("Attack", "Rusty Keg"));
  await expectShown(gm, "Rusty Keg", { life: { value: 1 } });
  const box = (await openHud(gm, "Rusty Keg")).locator("[name=bar1]");
  await expect(box).toHaveValue("5");
  await box.fill("+2");
  await box.press("Enter");
  await expectShown(gm, "Rusty Keg", { life: { value: 3 } });
});
