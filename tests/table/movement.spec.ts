import { expect, type Page } from "@playwright/test";
import type { Movement } from "../../table/client/documents/movement.ts";
import type { modifyBatch } from "../../table/client/documents/requests.ts";
import type { Hooks as HookRegistry } from "../../table/client/hooks.ts";
import { seedId } from "../../table/world/index.ts";
import { test } from "./fixture.ts";
import { drag, square } from "./mouse.ts";

// Globals of the page.
declare const foundry: { documents: { modifyBatch: typeof modifyBatch } };
declare const Hooks: typeof HookRegistry;

const VAN = "Delivery Van";

/** A token's x, y, rotation and elevation. */
function place(page: Page, name: string): Promise<unknown> {
  return page.evaluate((wanted) => {
    const token = canvas.scene?.tokens.getName(wanted);
    return token && [token.x, token.y, token.rotation, token.elevation];
  }, name);
}

/** Notes each move in `moves`, rejects one while Alt is down, and does not turn a token that goes north. */
function watchMoves(): void {
  const moves: unknown[] = [];
  Reflect.set(globalThis, "moves", moves);
  CONFIG.Token.documentClass.prototype._preUpdateMovement = async function (
    movement: Movement,
  ): Promise<boolean> {
    moves.push([this.name, movement.method, movement.passed.waypoints.length]);
    if (movement.destination.y < movement.origin.y) movement.autoRotate = false;
    return !game.keyboard.isModifierActive("ALT");
  };
}

test("asks about each dragged token, and turns those that may turn", async ({ tiny }) => {
  const player = await tiny.join("Player 1");
  await player.evaluate(watchMoves);
  await player.evaluate(() =>
    canvas.tokens.ownedTokens.forEach((one) => one.control({ releaseOthers: false })),
  );
  await player.keyboard.down("Alt");
  await drag(player, [2, 2], [2, 4]);
  await player.keyboard.up("Alt");
  await drag(player, [2, 2], [3, 2]);
  await expect.poll(() => place(player, VAN)).toEqual([1300, 500, 270, 0]);
  expect(await place(player, "Fizz")).toEqual([300, 200, 0, 0]);
  await player.keyboard.press("ArrowUp");
  await expect.poll(() => place(player, VAN)).toEqual([1300, 400, 270, 0]);
  expect(await player.evaluate("moves")).toEqual(
    ["dragging", "dragging", "keyboard"].flatMap((method) => [
      ["Fizz", method, 1],
      [VAN, method, 1],
    ]),
  );
  expect(tiny.problems).toEqual([]);
});

test("follows waypoints in a batch, and leaves out a move that the hook rejects", async ({ tiny }) => {
  const gm = await tiny.join("Gamemaster");
  await gm.evaluate(watchMoves);
  await gm.evaluate(
    async ({ van, fizz }) => {
      Hooks.on("preMoveToken", (token: unknown) => Object(token).name !== "Fizz");
      const updates = [{ _id: van }, { _id: fizz, x: 0, rotation: 45 }];
      const movement = { [van]: { waypoints: [{ x: 900 }, { y: 100, elevation: 2 }] } };
      await foundry.documents.modifyBatch([
        { action: "update", documentName: "Token", parent: canvas.scene, updates, movement },
      ]);
    },
    { van: seedId(`Token ${VAN}`), fizz: seedId("Token Fizz") },
  );
  expect(await place(gm, VAN)).toEqual([900, 100, 90, 2]);
  expect(await place(gm, "Fizz")).toEqual([200, 200, 45, 0]);
  expect(await gm.evaluate("moves")).toEqual([
    [VAN, "api", 2],
    ["Fizz", "api", 1],
  ]);
});

test("turns and raises a token by hand, and draws both", async ({ tiny }) => {
  const player = await tiny.join("Player 2");
  const van = await square(player, 12, 5);
  await player.mouse.click(...van);
  await player.keyboard.press("q");
  await expect.poll(() => place(player, VAN)).toEqual([1200, 500, 45, 0]);
  await player.keyboard.down("Shift");
  await player.mouse.wheel(0, 100);
  await expect.poll(() => place(player, VAN)).toEqual([1200, 500, 90, 0]);
  await player.keyboard.up("Shift");
  await player.mouse.click(...van, { button: "right" });
  await player.locator("#token-hud [name=elevation]").fill("3");
  await player.keyboard.press("Enter");
  const drawn = (): Promise<unknown> =>
    player.evaluate(() =>
      canvas.tokens.controlled.map(({ mesh, tooltip }) => [Math.round(mesh.angle), tooltip.text]),
    );
  await expect.poll(drawn).toEqual([[90, "+3"]]);
  expect(tiny.problems).toEqual([]);
});

test("hands a sheet the actor that a player drags from the directory", async ({ tiny }) => {
  const player = await tiny.join("Player 1");
  await player.evaluate(async (name) => {
    const sheet = await game.actors.getName(name)?.sheet?.render({ force: true });
    Object(sheet)._onDropActor = (_event: DragEvent, actor: { name: string }): boolean =>
      Reflect.set(globalThis, "boarded", actor.name);
  }, VAN);
  await player.locator("#actors > summary").click();
  await player
    .locator(`#actors [data-entry-id="${seedId("Fizz")}"]`)
    .dragTo(player.locator(".tiny .window-content"));
  await expect.poll(() => player.evaluate("globalThis.boarded")).toBe("Fizz");
});
