import { expect } from "@playwright/test";
import type { Item as ItemClass } from "../../table/client/documents/actor.ts";
import type * as uuids from "../../table/client/documents/uuid.ts";
import { test } from "./fixture.ts";
import { RAT, ROPE, TOOTH } from "./packs.ts";

// Globals of the page.
declare const fromUuid: typeof uuids.fromUuid;
declare const fromUuidSync: typeof uuids.fromUuidSync;
declare const Item: typeof ItemClass;

const rope = `Compendium.tiny.kit.Item.${ROPE}`;

test.use({ withPacks: true });

test("gives index entries until a document is loaded, and refuses writes", async ({ tiny }) => {
  const gm = await tiny.join("Gamemaster");
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid), rope)).toEqual({
    _id: ROPE,
    name: "<b>Rope</b>",
    type: "gear",
    uuid: rope,
  });
  const read = await gm.evaluate(async (uuid) => {
    const pack = game.packs.get("tiny.kit");
    const item = await Item.fromDropData({ type: "Item", uuid });
    return {
      place: [item.pack, item.uuid],
      cached: fromUuidSync(uuid) === item,
      indexed: (await pack?.getIndex({ fields: ["system.length"] }))?.get(item.id)?.system,
      weapons: (await pack?.getDocuments({ type__in: ["weapon"] }))?.map(({ name }) => name),
      absent: await fromUuid("Compendium.tiny.kit.Item.none000000000000"),
    };
  }, rope);
  expect(read).toEqual({
    place: ["tiny.kit", rope],
    cached: true,
    indexed: { length: 10 },
    weapons: ["Sword"],
    absent: null,
  });

  const tooth = `Compendium.tiny.foes.Actor.${RAT}.Item.${TOOTH}`;
  await expect(gm.evaluate((uuid) => fromUuidSync(uuid), tooth)).rejects.toThrow("synchronously");
  for (const uuid of [rope, tooth]) {
    await expect(
      gm.evaluate(async (id) => (await fromUuid(id))?.update({ name: "New" }), uuid),
    ).rejects.toThrow("locked");
    await expect(gm.evaluate(async (id) => (await fromUuid(id))?.delete(), uuid)).rejects.toThrow("locked");
  }
  await expect(
    gm.evaluate(() => Item.create({ name: "New", type: "gear" }, { pack: "tiny.kit" })),
  ).rejects.toThrow("locked");
  expect(tiny.problems).toEqual([]);
});

test("opens an entry read-only, and drags entries to a sheet, the directory and the map", async ({
  tiny,
}) => {
  const player = await tiny.join("Player 1");
  await expect(player.locator("#compendiums .pack > summary")).toHaveText(["Kit"]);
  const gm = await tiny.join("Gamemaster");
  for (const name of ["Compendiums", "Kit", "Foes"]) await gm.getByText(name, { exact: true }).click();
  const entry = gm.locator(`#compendiums [data-entry-id=${ROPE}]`);
  await entry.getByText("<b>Rope</b>").click();
  await expect(gm.locator(".tiny-item input")).toBeDisabled();
  await gm.keyboard.press("Escape");

  await entry.dragTo(gm.locator("#items > summary"));
  await expect(gm.locator("#items .entry-name")).toHaveText(["<b>Rope</b>"]);
  await gm
    .locator(`[data-entry-id=${RAT}]`)
    .dragTo(gm.locator("#board"), { targetPosition: { x: 850, y: 450 } });
  await expect
    .poll(() => player.evaluate(() => canvas.tokens.placeables.at(-1)?.actor?.items.map(({ name }) => name)))
    .toEqual(["Tooth"]);
  await gm.evaluate(
    async () =>
      void (await game.actors
        .getName("Fizz")
        ?.sheet?.render({ force: true, position: { left: 0, top: 450 } })),
  );
  await entry.dragTo(gm.locator(".tiny .window-content"));
  await expect(gm.locator(".tiny .draggable").last()).toHaveText("<b>Rope</b>");
  expect(tiny.problems).toEqual([]);
});
