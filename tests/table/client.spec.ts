import { expect, type Page } from "@playwright/test";
import type { Actor } from "../../table/client/documents/actor.ts";
import type { modifyBatch } from "../../table/client/documents/requests.ts";
import { test } from "./fixture.ts";

// Globals of the page.
declare const seen: string[];
declare const _del: unknown;
declare const foundry: { documents: { modifyBatch: typeof modifyBatch } };
declare function actor(name: string): Actor;

test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    Reflect.set(globalThis, "actor", (name: string) => game.scenes.active?.tokens.getName(name)?.actor);
  }),
);

function centre(page: Page, name: string): Promise<[number, number]> {
  return page.evaluate((wanted): [number, number] => {
    const token = canvas.tokens.placeables.find(({ document }) => document.name === wanted);
    const { x, y } = canvas.clientCoordinatesFromCanvas(token?.center ?? { x: 0, y: 0 });
    return [x, y];
  }, name);
}

for (const generation of [13, 14] as const) {
  test.describe(`the table as v${generation}`, () => {
    test.use({ hostGeneration: generation });

    test("cleans, diffs and vetoes updates, with hooks on the right clients", async ({ tiny }) => {
      const [gm, player] = [await tiny.join("Gamemaster"), await tiny.join("Player 1")];
      expect(await gm.evaluate(() => seen.splice(0))).toEqual([
        "init",
        "i18nInit",
        "setup",
        "canvasReady",
        "ready",
      ]);
      await player.evaluate(() =>
        actor("Fizz")
          .update({ "system.life.value": "-3", "system.extra": 1, "system.marks": { a: 2, b: 3 } })
          .then(() => {}),
      );
      await expect.poll(() => gm.evaluate(() => seen)).toEqual(["updateActor"]);
      expect(await player.evaluate(() => seen.slice(5))).toEqual(["preUpdateActor", "updateActor"]);
      expect(await gm.evaluate(() => ({ ...Object(actor("Fizz").system) }))).toEqual({
        life: { value: 0, max: 10 },
        mood: "calm",
        marks: { a: 2, b: 3 },
        hurt: true,
      });
      expect(
        await gm.evaluate(async () => (await actor("Fizz").update({ "system.life.value": 0 })) === undefined),
      ).toBe(true);
      expect(tiny.problems).toEqual([]);

      await gm.evaluate(async () => void (await actor("Fizz").update({ "system.marks.-=a": null })));
      expect(tiny.problems.splice(0)).toHaveLength(generation - 13);
      if (generation === 14)
        await gm.evaluate(async () => void (await actor("Fizz").update({ "system.marks.b": _del })));
      await expect
        .poll(() => player.evaluate(() => Object(actor("Fizz").system).marks))
        .toEqual(generation === 14 ? {} : { b: 3 });

      expect(
        await gm.evaluate(async () => (await actor("Fizz").update({ "system.mood": "odd" })) === undefined),
      ).toBe(true);
      await expect(gm.locator(".notification.error")).toContainText("not a valid choice");
      await expect(player.evaluate(() => actor("Cola").update({ name: "Mine" }))).rejects.toThrow(
        /lacks permission/,
      );
      await gm.evaluate('Hooks.on("preUpdateActor", () => false)');
      expect(await gm.evaluate(async () => (await actor("Fizz").update({ name: "Pop" })) === undefined)).toBe(
        true,
      );
    });

    test("has only its own version's members, and names a query's sender only on v14", async ({ tiny }) => {
      const gm = await tiny.join("Gamemaster");
      await expect(gm.evaluate("game.playlists")).rejects.toThrow("The practice table has no game.playlists");
      expect(await gm.evaluate("game.dice3d")).toBeUndefined();
      const members = await gm.evaluate(
        '["modifyBatch" in foundry.documents, "applyMode" in ChatMessage, !("applyRollMode" in ChatMessage), "_del" in window]',
      );
      expect(members).toEqual(Array(4).fill(generation === 14));
      expect(await gm.evaluate(() => game.user.query("tiny.who", {}))).toBe(
        generation === 14 ? "Gamemaster" : "unknown",
      );
    });
  });
}

test("keeps unlinked actors apart, and cancels a whole batch on one veto", async ({ tiny }) => {
  const gm = await tiny.join("Gamemaster");
  const hit = (value: number): Promise<unknown> =>
    gm.evaluate(async (life) => {
      const targets = [actor("Flat Can 1"), actor("Fizz")];
      await foundry.documents.modifyBatch(
        targets.map(({ id, parent }) => ({
          action: "update",
          documentName: "Actor",
          parent,
          updates: [{ _id: id, "system.life.value": life }],
        })),
      );
      return [...targets, actor("Flat Can 2")].map(({ system }) => Object(system).life.value);
    }, value);
  expect(await hit(2)).toEqual([2, 2, 6]);
  await gm.evaluate('Hooks.on("preUpdateActor", (actor) => actor.name !== "Fizz")');
  expect(await hit(1)).toEqual([2, 2, 6]);
  await gm.evaluate(async () => {
    const [made] = await actor("Flat Can 1").createEmbeddedDocuments("Item", [
      { name: "Dent", type: "gear" },
    ]);
    await made?.update({ name: "Big dent" });
  });
  const player = await tiny.join("Player 1");
  expect(
    await player.evaluate(() =>
      ["Flat Can 1", "Flat Can 2"].map((name) => actor(name).items.map((item) => item.name)),
    ),
  ).toEqual([["Big dent"], []]);
  expect(tiny.problems).toEqual([]);
});

test("plays by mouse: sheets, moves, targets, a combat and a private roll", async ({ tiny }) => {
  const player = await tiny.join("Player 1");
  const gm = await tiny.join("Gamemaster");
  const [x, y] = await centre(gm, "Fizz");
  await gm.mouse.dblclick(x, y);
  const life = gm.locator(".tiny input");
  await expect(life).toHaveCSS("width", "123px");
  await life.fill("7");
  await life.press("Enter");
  await expect.poll(() => player.evaluate(() => Object(actor("Fizz").system).life.value)).toBe(7);
  await expect(life).toBeFocused();
  await gm.keyboard.press("Escape");

  await gm.mouse.move(x, y);
  await gm.mouse.down();
  await gm.mouse.move(x, (await centre(gm, "Cola"))[1], { steps: 2 });
  await gm.mouse.up();
  await expect.poll(() => player.evaluate(() => game.scenes.active?.tokens.getName("Fizz")?.y)).toBe(400);
  await gm.mouse.move(...(await centre(gm, "Rusty Keg")));
  await gm.keyboard.press("t");
  await expect
    .poll(() => player.evaluate(() => [...(game.users.activeGM?.targets ?? [])].map(({ name }) => name)))
    .toEqual(["Rusty Keg"]);

  await gm.mouse.click(...(await centre(gm, "Fizz")), { button: "right" });
  await gm.locator("#token-hud [data-action=combat]").click();
  await expect(player.locator("#combat .combatant")).toHaveText("Fizz");
  await gm.evaluate(() => seen.splice(0));
  await gm.locator("[data-action=startCombat]").click();
  await player.locator("[data-action=nextTurn]").click();
  await expect
    .poll(() => gm.evaluate(() => seen))
    .toEqual(["startRound", "startTurn", "endTurn", "endRound", "startRound", "startTurn"]);
  expect(await player.evaluate(() => seen)).not.toContain("endTurn");
  await gm.locator("[data-action=endCombat]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(player.locator("#combat .combatant")).toHaveCount(0);

  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = (): number => 0));
  await gm.locator("#roll-mode").selectOption("gm");
  for (const text of ["/r 1d@life.value + 2", "<b>Hello</b>"]) {
    await gm.locator("#chat-message").fill(text);
    await gm.keyboard.press("Enter");
  }
  await expect(gm.locator(".dice-total")).toHaveText("9");
  await expect(player.locator(".dice-total")).toHaveText("?");
  await expect(player.locator(".message-content").last()).toHaveText("<b>Hello</b>");
  expect(tiny.problems).toEqual([]);
});
