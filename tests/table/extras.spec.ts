import { expect } from "@playwright/test";
import { diceSoNice } from "./dice-so-nice.ts";
import { test } from "./fixture.ts";

// A global of the page.
declare const seen: string[];

const script = `Hooks.once("init", () => {
  game.keybindings.register("tiny", "wave", { editable: [{ key: "KeyW", modifiers: ["Shift"] }], onDown: () => seen.push("wave") });
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /\\[\\[\\/shout (\\w+)]]/g,
    enricher: async ([, word]) => Object.assign(document.createElement("button"), { type: "button", textContent: word }),
    onRender: (wrapper) => wrapper.addEventListener("click", () => seen.push("shout")),
  });
});`;

test("runs a player's macros from the hotbar, and a keybinding", async ({ tiny }) => {
  tiny.server.addModule({ id: "extras", script });
  tiny.server.addModule(diceSoNice(10));
  const page = await tiny.join("Player 1", "&canvas=off");
  await page.evaluate(`Hooks.once("hotbarDrop", (bar, data, slot) => {
    Macro.create({ name: "Mine", type: "script", command: "seen.push(actor.name)" }).then((macro) => game.user.assignHotbarMacro(macro, slot));
    return false;
  })`);
  await page.locator("#actors > summary").click();
  await page.locator("#actors .directory-item").first().dragTo(page.locator('[data-slot="2"]'));
  await page.getByRole("button", { name: "2: Mine" }).dragTo(page.locator('[data-slot="3"]'));
  await expect(page.getByRole("button", { name: "3: Mine" })).toBeVisible();
  for (const key of ["2", "3", "w", "Shift+W"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => seen.slice(4))).toEqual(["Fizz", "wave"]);
  await page.evaluate(
    'Macro.create({ name: "Roll", command: "/r 1d6" }).then((macro) => game.user.assignHotbarMacro(macro))',
  );
  await page.getByRole("button", { name: "1: Roll" }).click();
  await expect.poll(() => page.evaluate("diceShown")).toEqual(["1d6"]);
  expect(await page.evaluate(() => game.modules.get("dice-so-nice")?.active)).toBe(true);
  await expect(
    page.evaluate(() => game.keybindings.register("tiny", "late", { name: "Late" })),
  ).rejects.toThrow("after the init");
  expect(tiny.problems).toEqual([]);
});

test("walks a tour, and fails on a missing selector", async ({ tiny }) => {
  const page = await tiny.join("Player 1", "&canvas=off&lang=fr");
  await page.evaluate(`game.tours.register("tiny", "first", new foundry.nue.Tour({ title: "First", display: true, steps: [
    { id: "a", title: "TINY.front", content: "One" },
    { id: "b", title: "TINY.back", content: "Two", selector: "#hotbar" },
    { id: "c", title: "Lost", content: "Three", selector: "#nothing" },
  ] }))`);
  await page.locator("#help > summary").click();
  await page.locator('[data-tour="tiny.first"]').click();
  for (const [action, title] of [
    ["next", "Back"],
    ["previous", "Front"],
    ["next", "Back"],
  ] as const) {
    await page.locator(`.tour [data-action=${action}]`).click();
    await expect(page.locator(".tour h2")).toHaveText(title);
  }
  await expect(page.evaluate(() => game.tours.get("tiny.first")?.next())).rejects.toThrow("#nothing");
  await expect(page.locator(".tour-overlay")).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  expect(tiny.problems).toEqual([]);
});

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ hostGeneration: generation, withPacks: true });

    test("imports an adventure twice, reads its journal, and makes a scene", async ({ tiny }) => {
      tiny.server.addModule({ id: "extras", script });
      const gm = await tiny.join("Gamemaster");
      await gm.evaluate(
        'Hooks.on("importAdventure", (_, __, created, updated) => seen.push(`${Object.keys(created)}|${Object.keys(updated)}`))',
      );
      for (const name of ["Compendiums", "Tales", "Cellar"])
        await gm.getByText(name, { exact: true }).click();
      await gm.locator(".adventure-importer [type=submit]").click();
      await expect(gm.locator(".adventure-importer")).toHaveCount(0);
      expect(await gm.evaluate(() => seen.at(-1))).toBe("Actor,JournalEntry,Macro,Folder|");
      await gm.evaluate(`(async () => {
        await game.actors.getName("Cellar Rat").update({ name: "Renamed" });
        await (await game.packs.get("tiny.tales").getDocuments())[0].import({ dialog: false });
      })()`);
      expect(await gm.evaluate('game.actors.getName("Cellar Rat").folder.name')).toBe("Pests");

      await gm.locator("#journal > summary").click();
      await gm.locator("#journal .entry-name").click();
      await expect(gm.locator(".journal-page-content")).toHaveText("Cellar Rat says hi 2");
      await gm.locator(".journal-page-content button").click();
      expect(await gm.evaluate(() => seen.at(-1))).toBe("shout");
      await gm.evaluate(() => void ui.chat.processMessage("[[/shout again]]"));
      await expect(gm.locator(".chat-message enriched-content")).toHaveText("again");

      const player = await tiny.join("Player 1");
      const pictured = await gm.evaluate(`(async () => {
        const background = { src: "art/yard.svg" };
        const drawn = [];
        for (const data of [{ background }, { levels: [{ name: "Floor", background }] }]) {
          await (await Scene.create({ name: "Cellar", ...data })).view();
          drawn.push(canvas.primary.children[0] instanceof PIXI.Sprite);
        }
        return drawn;
      })()`);
      expect(pictured).toEqual([generation === 13, generation === 14]);
      expect(await player.evaluate(() => canvas.scene?.name)).toBe("Bottling Yard");
      await gm.evaluate(async () => void (await canvas.scene?.activate()));
      await expect.poll(() => player.evaluate(() => canvas.scene?.name)).toBe("Cellar");
      expect(tiny.problems).toEqual([]);
    });
  });
}
