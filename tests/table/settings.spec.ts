import { expect } from "@playwright/test";
import { test } from "./fixture.ts";

// A global of the page.
declare const seen: string[];

test("edits settings by scope, and tells every client of a world setting", async ({ tiny }) => {
  const [player, gm] = [await tiny.join("Player 1"), await tiny.join("Gamemaster")];
  await gm.locator("#settings > summary").click();
  await expect(gm.locator(".setting > span")).toHaveText(["Pace", "Rounds", "size", "hints"]);
  await expect(gm.locator(".setting small")).toHaveText("How <b>fast</b> it goes");
  await gm.locator('[name="tiny.pace"]').selectOption({ label: "Fast" });
  const rounds = gm.locator('[name="tiny.rounds"]');
  await rounds.fill("0");
  await rounds.blur();
  await expect(rounds).toHaveValue("3");
  await rounds.fill("5");
  await rounds.blur();
  await expect.poll(() => player.evaluate(() => seen.slice(5))).toEqual(['pace "fast"', "rounds 5"]);

  await player.locator("#settings > summary").click();
  await expect(player.locator(".setting > span")).toHaveText(["size", "hints"]);
  await player.locator('[name="tiny.size"]').fill("2");
  await player.locator('[name="tiny.hints"]').check();
  await expect.poll(() => player.evaluate(() => seen.slice(7))).toEqual(["size 2", "hints true"]);
  expect(await gm.evaluate(() => seen.slice(5))).toEqual(['pace "fast"', "rounds 5"]);
  await player.reload();
  await expect.poll(() => player.evaluate("globalThis.paceAtInit")).toBe("fast");
  expect(tiny.problems).toEqual([]);
});

test("lets only a GM move the world's clock", async ({ tiny }) => {
  const [gm, player] = [await tiny.join("Gamemaster"), await tiny.join("Player 1")];
  await expect(player.locator("#world-time")).toBeHidden();
  await player.evaluate('Hooks.on("updateWorldTime", (time, delta) => seen.push(`${time} ${delta}`))');
  await expect(player.evaluate(() => game.time.advance(1))).rejects.toThrow("lacks permission");
  expect(await gm.evaluate(async () => [await game.time.set(60), await game.time.advance(3605)])).toEqual([
    60, 3665,
  ]);
  await expect(player.locator("#world-time")).toHaveText("01:01:05");
  expect(await player.evaluate(() => seen.slice(5))).toEqual(["60 60", "3665 3605"]);
  await expect(player.evaluate(() => game.time.set(0))).rejects.toThrow("lacks permission");
  expect(await (await tiny.join("Player 2")).evaluate(() => game.time.worldTime)).toBe(3665);
  expect(tiny.problems).toEqual([]);
});

test("opens a menu, lets a system limit what is created, and reloads everyone", async ({ tiny }) => {
  const [player, gm] = [
    await tiny.join("Player 1", "&canvas=off"),
    await tiny.join("Gamemaster", "&canvas=off"),
  ];
  await gm.evaluate(`
    CONFIG.Item.documentClass = class extends Item {
      static createDialog(data, createOptions, options) {
        return super.createDialog(data, createOptions, { ...options, types: ["gear"] });
      }
    };
    game.settings.settings.get("tiny.pace").requiresReload = true;
    game.settings.registerMenu("tiny", "check", { label: "Check", type: class extends foundry.applications.api.DialogV2 {
      static DEFAULT_OPTIONS = { buttons: [{ action: "done", label: "Done" }] };
    } });
  `);
  await gm.locator("#items > summary").click();
  await gm.locator("#items .directory-create button").click();
  await expect(gm.locator("dialog option")).toHaveCount(1);
  await gm.locator("dialog [name=name]").fill("Rope");
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".tiny-item input")).toHaveValue("Rope");
  await gm.keyboard.press("Escape");

  await gm.locator("#settings > summary").click();
  await gm.locator('[data-key="tiny.check"]').click();
  await gm.locator("dialog [data-action=done]").click();
  await gm.locator('[name="tiny.pace"]').selectOption("fast");
  await Promise.all([player.waitForEvent("load"), gm.locator("dialog [data-action=yes]").click()]);
  await player.waitForFunction('globalThis.paceAtInit === "fast"');
  expect(tiny.problems).toEqual([]);
});
