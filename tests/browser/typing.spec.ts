import { item, READY_FIGHTS, seedId } from "../../table/world/index.ts";
import type { Tab } from "../support/tab.ts";
import { sheetOf } from "../support/upkeep.ts";
import { expect, test } from "./fixture.ts";

const OFF = { canvas: false };
const FIZZ = `Actor.${seedId("Fizz")}`;

function change(tab: Tab, uuid: string, update: object, options = {}): Promise<void> {
  return tab.page.evaluate(
    async ([uuid, update, options]) => void (await (await fromUuid(uuid)).update(update, options)),
    [uuid, update, options],
  );
}

function systemOf(tab: Tab, uuid: string) {
  return tab.page.evaluate(async (uuid) => (await fromUuid(uuid)).toObject().system, uuid);
}

for (const generation of [13, 14] as const) {
  test(`text, caret and composition survive a redraw (v${generation})`, async ({ open }) => {
    const table = await open(generation, READY_FIGHTS.get(generation === 13 ? "soda6" : "hex")?.());
    const gm = await table.join("Gamemaster", "en", OFF);
    const player = await table.join("Player 1", "en", OFF);
    const { keyboard } = player.page;
    const ime = await player.page.context().newCDPSession(player.page);
    const weapon = `${FIZZ}.Item.${seedId("Bottle Opener")}`;

    for (const uuid of [FIZZ, weapon]) {
      const sheet = await sheetOf(player, uuid);
      const [name, notes] = [sheet.locator(".soda6-name"), sheet.getByLabel("Notes")];
      await notes.click();
      await keyboard.type("abcd");
      for (const key of ["ArrowLeft", "Shift+ArrowLeft"]) await keyboard.press(key);
      await change(gm, uuid, { name: "One" });
      await expect(name).toHaveValue("One");
      expect(await notes.evaluate((box) => [box.value, box.selectionStart, box.selectionEnd])).toEqual([
        "abcd",
        2,
        3,
      ]);

      await ime.send("Input.imeSetComposition", { text: "qi", selectionStart: 2, selectionEnd: 2 });
      await change(gm, uuid, { name: "Two" });
      await player.page.waitForFunction((uuid) => fromUuidSync(uuid).name === "Two", uuid);
      await player.page.waitForTimeout(200);
      await ime.send("Input.imeSetComposition", { text: "qishui", selectionStart: 6, selectionEnd: 6 });
      await ime.send("Input.insertText", { text: "汽水" });
      await expect(name).toHaveValue("Two");
      await expect(notes).toHaveValue("ab汽水d");
      expect(await notes.evaluate((box) => box.selectionStart)).toBe(4);
      expect((await systemOf(gm, uuid)).notes).toBe("");
      // Nothing has been typed into the new box, and leaving it must still save.
      await name.click();
      await expect.poll(async () => (await systemOf(gm, uuid)).notes).toBe("ab汽水d");

      await name.fill("Three");
      await change(gm, uuid, { "system.notes": "GM" });
      await expect(notes).toHaveValue("GM");
      await keyboard.press("Enter");
      await gm.page.waitForFunction((uuid) => fromUuidSync(uuid).name === "Three", uuid);
    }
  });

  test(`a sheet saves only the control that changed (v${generation})`, async ({ open }) => {
    const world = READY_FIGHTS.get(generation === 13 ? "soda6" : "phases")?.() ?? {};
    world.items = [item("Card", "action"), item("House", "house")];
    const gm = await (await open(generation, world)).join("Gamemaster", "en", OFF);
    const edit = async (uuid: string, meanwhile: object, control: string, value: string | true) => {
      const box = (await sheetOf(gm, uuid)).locator(control);
      // Without a redraw, the other boxes are as stale as on a slow link.
      await change(gm, uuid, meanwhile, { render: false });
      await (value === true ? box.check() : box.fill(value).then(() => box.press("Tab")));
      return expect.poll(() => systemOf(gm, uuid));
    };
    const gauge = generation === 13 ? "life" : "damage";
    const [card, house] = [`Item.${seedId("Card")}`, `Item.${seedId("House")}`];
    const box = (name: string) => `[name="${name}"]`;
    await (
      await edit(FIZZ, { "system.notes": "Kept" }, box(`system.${gauge}.value`), "３")
    ).toMatchObject({ notes: "Kept", [gauge]: { value: 3 } });
    await (
      await edit(FIZZ, { [`system.${gauge}.value`]: 5 }, box("system.notes"), "Mine")
    ).toMatchObject({ notes: "Mine", [gauge]: { value: 5 } });
    await (
      await edit(card, { "system.options.approach": "quick" }, box("secret"), true)
    ).toMatchObject({ options: { approach: "quick", secret: true } });
    await (await edit(house, { "system.limit": 2 }, box("range"), "4")).toMatchObject({ limit: 2, range: 4 });
    await (
      await edit(house, { "system.does": [{ do: "heal" }] }, box("does.0.size"), "-1")
    ).toMatchObject({ does: [{ do: "heal", size: -1 }] });
  });
}
