import { expect } from "@playwright/test";
import { fight, hexScene, hexToken, playerCharacter, wall } from "../../table/world/index.ts";
import { test } from "./fixture.ts";

// A global of the page.
declare const seen: unknown[];

const hero = playerCharacter("Hero", "Player 1");
const walls = [wall([600, 100, 600, 400], { door: 1 })];

test.use({
  world: fight([hero], [hexToken(hero, 2, 2)], {
    scene: hexScene(),
    walls,
    settings: { "tiny.pace": "fast" },
  }),
});

test("drags a token across hexes, edits its bar and statuses, and opens a door", async ({ tiny }) => {
  const page = await tiny.join("Player 1");
  expect(await page.evaluate("paceAtInit")).toBe("fast");
  const hex = (q: number, r: number): Promise<{ x: number; y: number }> =>
    page.evaluate(
      `canvas.clientCoordinatesFromCanvas(canvas.grid.getCenterPoint({ q: ${q}, r: ${r}, s: ${-q - r} }))`,
    );
  await page.evaluate(`Hooks.on("preMoveToken", (token, { passed }) =>
    void seen.push(canvas.grid.getCube(token.getCenterPoint(passed.waypoints[0]))))`);
  const [from, to] = [await hex(2, 2), await hex(3, 3)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 9, to.y - 9);
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => canvas.tokens.placeables[0]?.x)).toBe(400);
  expect(await page.evaluate(() => seen.at(-1))).toEqual({ q: 3, r: 3, s: -6 });

  for (const [typed, life] of [
    ["-3", 7],
    ["+9", 10],
    ["4", 4],
  ] as const) {
    await page.mouse.click(5, 300, { button: "right" });
    await page.mouse.click(to.x, to.y, { button: "right" });
    await page.locator("#token-hud [name=bar1]").fill(typed);
    await page.keyboard.press("Enter");
    await expect.poll(() => page.evaluate("game.user.character.system.life.value")).toBe(life);
  }
  await page.mouse.click(5, 300, { button: "right" });
  await page.mouse.click(to.x, to.y, { button: "right" });
  await page.locator("#token-hud [data-status-id=dead]").click();
  await expect.poll(() => page.evaluate(() => game.user.character?.statuses.has("dead"))).toBe(true);

  const change = (changes: object): Promise<unknown> =>
    page.evaluate(async (data) => (await canvas.scene?.walls.contents[0]?.update(data))?.toObject(), changes);
  expect(await change({ ds: 1 })).toMatchObject({ ds: 1, move: 20, sight: 20 });
  await expect(change({ move: 0 })).rejects.toThrow("lacks permission");
  expect(tiny.problems).toEqual([]);
});
