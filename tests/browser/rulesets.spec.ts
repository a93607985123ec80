import { BOOKS } from "../../src/rulesets/books.ts";
import { subtypeOf } from "../../src/rulesets/shared/book.ts";
import {
  fight,
  foe,
  hexScene,
  hexToken,
  item,
  playerCharacter,
  READY_FIGHTS,
  seedId,
  token,
} from "../../table/world/index.ts";
import { begin, d100, dice, expectOrder, expectSystem, handOf, openSheet } from "../support/books.ts";
import { recorded } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const CROWDS = [
  ["phases", 13, "attack", { thrown: true, blast: 4 }],
  ["hex", 14, "attack", { range: "origin 9", target: "around 3" }],
  ["passes", 13, "suppress", { modes: ["FA"] }],
] as const;

for (const [ruleset, generation, action, weapon] of CROWDS) {
  test(`an attack on ten NPCs is one gesture and one card in ${ruleset}`, async ({ open }) => {
    const type = subtypeOf(ruleset, "character");
    const items = [item("Bomb", subtypeOf(ruleset, "weapon"), weapon)];
    const hero = playerCharacter("Hero", "Player 1", {
      type,
      bars: [],
      items,
      system: { init: 200, dex: 90, rea: 12, skills: { firearms: 6 } },
    });
    const rat = foe("Rat", { type, bars: [] });
    const place = ruleset === "hex" ? hexToken : token;
    const names = Array.from({ length: 10 }, (_, i) => `Rat ${i}`);
    const rats = names.map((name, i) => place(rat, 7 + (i % 4), 2 + Math.floor(i / 4), { name }));
    const scene = ruleset === "hex" ? hexScene() : {};
    const table = await open(generation, fight([hero, rat], [place(hero, 2, 3), ...rats], { scene }));
    const gm = await table.join("Gamemaster", "en", { canvas: false });
    const tab = await table.join("Player 1");
    await dice(gm, [90, 100]);
    await begin(gm, "Hero", ...names);
    await expect(tab.reports).toHaveCount(1);

    await dice(gm, [90, 100], ...(ruleset === "passes" ? [] : d100(1)));
    if (ruleset === "passes") await dice(gm, [3, 6], [5, 6]);
    const [gestures, trips] = [tab.gestures, gm.roundTrips];
    await handOf(ruleset).play(tab, action, "Rat 5");
    await expect(tab.reports).toHaveCount(2);
    await expect(tab.reports.last().locator(".soda6-outcome:has(.soda6-chip.bad.change)")).toHaveCount(10);
    expect(tab.gestures - gestures).toBe(1);
    expect(gm.roundTrips - trips).toBeLessThanOrEqual(2);
  });
}

async function offeredTypes(gm: Tab): Promise<string[]> {
  await gm.page.locator("#actors > summary").click();
  await gm.page.locator("#actors .directory-create button").click();
  await gm.page.locator("dialog [name=type]").waitFor();
  const types = await gm.page.locator("dialog [name=type] option").allTextContents();
  await gm.page.keyboard.press("Escape");
  return types;
}

function houseRules(gm: Tab): Promise<string[]> {
  return gm.page
    .locator("#settings [name]")
    .evaluateAll((all) =>
      all.flatMap(
        (control) =>
          /^soda6\.((?:phases|hex|passes|zone).*)/.exec(control.getAttribute("name") ?? "")?.[1] ?? [],
      ),
    );
}

test("the GM of a new world picks its ruleset, and is offered only that one's entries", async ({ open }) => {
  const table = await open(14, fight([], []));
  const player = await table.join("Player 1", "en", { canvas: false });
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  await expect(gm.page.locator("dialog")).toContainText("Which rules does this world play?");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await gm.confirm("Hex Skirmish");
  await expect(gm.page.locator("dialog")).toContainText("A first fight, ready to play");
  await gm.confirm("No, thanks");
  await expect(gm.page.locator("dialog")).toHaveCount(0);
  expect(await offeredTypes(gm)).toEqual(["Character (Hex Skirmish)", "Vehicle (Hex Skirmish)"]);
  await gm.page.locator("#settings > summary").click();
  await expect.poll(() => houseRules(gm)).toEqual(["hexUnpaidReaction"]);
});

test("changing the ruleset loses nothing, and rulesets do not mix", async ({ open }) => {
  const world = READY_FIGHTS.get("phases")?.();
  const stranger = foe("Stranger", { type: "hexCharacter", bars: [] });
  world?.actors?.push(stranger);
  const tokens = world?.scenes?.[0]?.tokens;
  if (Array.isArray(tokens)) tokens.push(token(stranger, 4, 1));
  const table = await open(13, world);
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  const stored = () => gm.page.evaluate(() => game.actors.map((actor) => actor.toObject()));
  const before = await stored();
  await gm.page.locator("#settings > summary").click();
  await gm.page.locator("[name='soda6.ruleset']").selectOption("passes");
  await Promise.all([gm.page.waitForEvent("load"), gm.confirm("Yes")]);
  await gm.ready();
  expect(await stored()).toEqual(before);
  expect(await offeredTypes(gm)).toContain("Node (Bought Passes)");

  const fizz = await table.join("Player 1");
  const { play, offer } = handOf("phases");
  await offer(fizz, "attack", "Stranger");
  await expect(fizz.notices).toContainText("Fizz and Stranger belong to different rulesets");
  await fizz.page.locator("#compendiums > summary").click();
  await fizz.page.getByText("Action cards", { exact: true }).click();
  await fizz.drag(fizz.page.locator("#compendiums li").filter({ hasText: /^Buy a pass$/ }), "Rusty Keg");
  await expect(fizz.notices).toContainText("Buy a pass belongs to another ruleset than Fizz");
  await fizz.page.locator("#compendiums > summary").click();

  // The first blow starts a fight by the old rules, without the parked van or the stranger.
  await dice(gm, [50, 100], ...d100(95, 90, 80, 70, 60, 50));
  await play(fizz, "attack", "Flat Can 1");
  await expectOrder(fizz, ["Fizz", "Cola", "Flat Can 1", "Flat Can 2", "Rusty Keg"]);
  await seat(gm, "Stranger");
  await expect(gm.notices).toContainText(
    "Stranger cannot join: this combat is played by the rules of Speed Phases",
  );
  await expect(gm.row("Stranger")).toHaveCount(0);
});

function seat(gm: Tab, name: string): Promise<void> {
  return gm.page.evaluate(async (name) => {
    const { id, actorId, hidden, parent } = game.scenes.active.tokens.getName(name);
    await game.combats.contents[0].createEmbeddedDocuments("Combatant", [
      { tokenId: id, actorId, sceneId: parent.id, hidden },
    ]);
  }, name);
}

for (const [ruleset, generation, score] of [
  ["phases", 14, "110"],
  ["hex", 13, "10"],
  ["passes", 14, "6"],
] as const) {
  test(`a newcomer to a round of ${ruleset} gets its initiative, and a hidden one stays unknown`, async ({
    open,
  }) => {
    const table = await open(generation, READY_FIGHTS.get(ruleset)?.());
    const gm = await table.join("Gamemaster", "en", { canvas: false });
    const fizz = await table.join("Player 1", "en", { canvas: false });
    await dice(gm, [50, 100]);
    await begin(gm, "Fizz", "Cola", "Rusty Keg");
    await recorded(gm, () => gm.tracker.locator("[data-action=nextTurn]").click());
    await recorded(gm, () => seat(gm, "Flat Can 1"));
    await expect(fizz.row("Flat Can 1").locator(".soda6-score")).toHaveText(score);

    await gm.page.evaluate(
      async () => void (await game.scenes.active.tokens.getName("Flat Can 2").update({ hidden: true })),
    );
    await recorded(gm, () => seat(gm, "Flat Can 2"));
    await expect(gm.row("Flat Can 2").locator(".soda6-score")).toHaveText(score);
    await recorded(gm, () => gm.tracker.locator("[data-action=nextRound]").click());
    await expect(fizz.tracker).toContainText("Round 2");
    await expect(fizz.page.getByText("Flat Can 2")).toHaveCount(0);
    await expect(fizz.reports.filter({ hasText: "Joins", hasNotText: "Flat Can 1" })).toHaveCount(0);
  });
}

test("every type's sheet opens, and each kind of field saves", async ({ open }) => {
  const actors = BOOKS.flatMap(({ rules, actors }) =>
    Object.keys(actors).map((kind) => subtypeOf(rules.id, kind)),
  );
  const items = BOOKS.flatMap(({ rules, items }) =>
    Object.keys(items).map((kind) => subtypeOf(rules.id, kind)),
  );
  const world = fight(
    actors.map((type) => foe(type, { type, bars: [] })),
    [],
  );
  const table = await open(14, { ...world, items: items.map((type) => item(type, type)) });
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  const stored = (name: string, path: string) =>
    gm.page.evaluate(
      ([name, path]) =>
        foundry.utils.getProperty((game.actors.getName(name) ?? game.items.getName(name))._source, path),
      [name, path],
    );
  const sheetOf = async (name: string) => {
    await gm.page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await gm.page.keyboard.press("Escape");
    const sheet = await openSheet(gm, name);
    const field = (path: string) => sheet.locator(`[name="system.${path}"]`);
    const type = async (path: string, text: string) => {
      await field(path).fill(text);
      await field(path).press("Tab");
    };
    const expectStored = (path: string, value: unknown) =>
      expect.poll(() => stored(name, `system.${path}`), { message: `${name} ${path}` }).toEqual(value);
    return { sheet, field, type, expectStored };
  };

  for (const name of [...actors, ...items]) {
    const { sheet, type, expectStored } = await sheetOf(name);
    const path = (await sheet.locator("[data-kind=number]").first().getAttribute("name"))?.slice(7) ?? "";
    await type(path, "１２");
    await expectStored(path, 12);
  }

  const hex = await sheetOf("hexCharacter");
  await expect(hex.field("dodge")).toHaveAttribute("placeholder", "25");
  await hex.type("dodge", "60");
  await hex.expectStored("dodge", 60);
  await expect(hex.field("dodge")).toHaveAttribute("value", "60");
  await hex.type("dodge", " ");
  await hex.expectStored("dodge", null);
  await hex.type("str", "strong");
  await expect(gm.notices).toContainText("STR");
  await expect(hex.field("str")).toHaveValue("12");
  await hex.type("damageBonus", "1d");
  await expect(gm.notices).toContainText("Damage bonus: ");
  await hex.type("damageBonus", "1d4");
  await hex.expectStored("damageBonus", "1d4");
  await hex.field("prone").check();
  await hex.expectStored("prone", true);
  for (const skill of ["a.b", "图书馆"]) {
    await hex.sheet.getByLabel("Add by name").fill(skill);
    await gm.page.keyboard.press("Tab");
    await hex.sheet.getByRole("textbox", { name: skill }).fill("４５");
    await gm.page.keyboard.press("Tab");
    await expect(hex.sheet.getByRole("textbox", { name: skill })).toHaveAttribute("value", "45");
    await recorded(gm, () => hex.sheet.getByRole("button", { name: skill, exact: true }).click());
    await expect(gm.reports.last()).toContainText("45");
    await expect(gm.reports.last()).toContainText(skill.replace(".", "\u2024"));
  }
  await hex.sheet.getByLabel("Add by name").fill("first AID");
  await gm.page.keyboard.press("Tab");
  await expect(gm.notices).toContainText("“first AID” is already on the sheet");
  await hex.sheet.getByRole("button", { name: "Remove: a.b" }).click();
  await hex.expectStored("skills", { 图书馆: 45 });

  const van = await sheetOf("hexVehicle");
  await van.field("driver").selectOption("hexCharacter");
  await expectSystem(gm, "hexVehicle", { driver: seedId("hexCharacter") });

  // A skill is shown and typed by its label, and stored by its id.
  const axe = await sheetOf("hexWeapon");
  await expect(axe.field("skill")).toHaveValue("Brawl");
  await axe.type("skill", "first aid");
  await axe.expectStored("skill", "firstAid");
  await axe.type("damage", "2d");
  await expect(axe.field("damage")).toHaveValue("1d3");

  const gun = await sheetOf("passesWeapon");
  await gun.field("type").selectOption("stun");
  await gun.expectStored("type", "stun");
  await gun.field("modes").last().check();
  await gun.expectStored("modes", ["SS", "FA"]);
  const spirit = await sheetOf("passesSpirit");
  await spirit.type("optional", "Mist，Sting");
  await spirit.expectStored("optional", ["Mist", "Sting"]);
});
