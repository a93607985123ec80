import fs from "node:fs";
import { FORMAT } from "../../src/foundry/system.ts";
import { item, seedId } from "../../table/world/index.ts";
import { attackIn, sheetOf } from "../support/upkeep.ts";
import { expect, test } from "./fixture.ts";

for (const generation of [13, 14] as const) {
  test(`damaged actors and cards open, and show what could not be read (v${generation})`, async ({
    open,
  }) => {
    const world = JSON.parse(fs.readFileSync(`tests/fixtures/world-${FORMAT}.json`, "utf8"));
    const named = (type: string) =>
      world.actors.find((actor) => actor.name === "Fizz" && actor.type === type);
    const [fizz, brawler] = [named("character"), named("hexCharacter")];
    const scene = world.scenes.find(({ active }) => active);
    const can = scene.tokens.find(({ name }) => name === "Flat Can 2");
    Object.assign(fizz.system, {
      life: { value: "lots", max: "１２" },
      energy: 3,
      lfie: 9,
      owner: "gone000000000000",
    });
    Object.assign(fizz.system, {
      deck: ["moonwalk"],
      effects: {
        e: { kind: "hindrance", value: "<b>x</b>" },
        f: { kind: "hindrance", value: 1, with: null },
      },
    });
    delete fizz.system.sanity;
    fizz.items[0].system.durability = "sturdy";
    fizz.items.push(item("Odd move", "action", { action: "moonwalk", options: { amount: "two" } }));
    const van = world.actors.find(({ type }) => type === "vehicle");
    van.system.effects = { e: { kind: "hindrance", value: 1, with: { action: 5 } } };
    scene.tokens = scene.tokens.filter(({ actorId }) => actorId !== van._id);
    brawler.system.skills.brawl = "good";
    can.delta.system = { life: { value: "half" }, weakness: 1 };
    const card = world.messages.find(({ system, speaker }) => system.ruleset === "soda6" && speaker.actor);
    card.system.stamp = "soon";
    card.system.entries.l0 = JSON.stringify({ ...JSON.parse(card.system.entries.l0), action: "moonwalk" });

    const table = await open(generation, world);
    const gm = await table.join("Gamemaster", "en", { canvas: false });
    await expect(gm.notices).toContainText("Unreadable values were set aside in: ");
    await gm.reload();
    const problems = async (uuid: string) => (await sheetOf(gm, uuid)).locator(".soda6-problem");

    const sheet = await sheetOf(gm, `Actor.${fizz._id}`);
    await expect(sheet.locator(".soda6-problem")).toContainText([
      'life.value cannot be used: "lots"',
      "energy cannot be used: 3",
      "lfie cannot be used: 9",
      "<b>x</b>",
      '"with":null',
      "“moonwalk” does not exist",
      "has been deleted",
    ]);
    await expect(sheet.locator('[name="system.life.max"]')).toHaveValue("12");
    await expect(sheet.locator('[name="system.sanity.value"]')).toHaveValue("10");
    await sheet.getByRole("button", { name: "Discard" }).first().click();
    await expect(sheet).not.toContainText("lots");
    await expect(await problems(`Actor.${fizz._id}.Item.${fizz.items[0]._id}`)).toContainText('"sturdy"');
    await expect(await problems(`Actor.${fizz._id}.Item.${seedId("Odd move")}`)).toContainText([
      "moonwalk",
      '"two"',
    ]);
    await expect(await problems(`Actor.${brawler._id}`)).toContainText('skills.brawl cannot be used: "good"');
    await expect(await problems(`Scene.${scene._id}.Token.${can._id}`)).toContainText('"half"');
    await expect(gm.report("moonwalk")).toBeVisible();
    await expect(gm.page.locator(".chat-message .soda6-problem")).toContainText('"soon"');

    await expect(await problems(`Actor.${van._id}`)).toContainText("cannot be drawn in full");
    expect(table.problems.splice(0)).toEqual([expect.stringContaining("TypeError")]);

    // A card whose target has been deleted still names it, and the fights go on.
    const id = await attackIn(gm, "phases");
    const target = await gm.page.evaluate(async (id) => {
      const { system } = game.messages.get(id);
      const token = game.scenes
        .get(system.scene)
        .tokens.get(JSON.parse(system.entries.o0_0).target.split("-")[1]);
      await token.delete();
      return token.name;
    }, id);
    await gm.reload();
    await expect(gm.page.locator(`[data-message-id="${id}"] .soda6-outcome`)).toContainText(target);
    expect(await attackIn(gm, "soda6")).toBeTruthy();

    const player = await table.join("Player 1", "en", { canvas: false });
    await expect(
      (await sheetOf(player, `Actor.${fizz._id}`)).locator(".soda6-problem").first(),
    ).toContainText("energy");
  });
}
