import { expect, type Page } from "@playwright/test";
import type { modifyBatch, WriteRequest } from "../../table/client/documents/requests.ts";
import { test } from "./fixture.ts";

// Globals of the page.
declare const foundry: { documents: { modifyBatch: typeof modifyBatch } };
declare function write(...requests: WriteRequest[]): Promise<void>;

const ID = "made000000000000";

/** Gives the page `write`: one batch on v14, and parallel requests on v13. */
function addWrite(): void {
  Reflect.set(globalThis, "write", async (...requests: WriteRequest[]): Promise<void> => {
    if (game.release.generation >= 14) return void (await foundry.documents.modifyBatch(requests));
    await Promise.all(
      requests.map(({ action, documentName, data, ids, ...options }) => {
        const { documentClass } = Reflect.get(CONFIG, documentName);
        return documentClass[`${action}Documents`](data ?? ids, options);
      }),
    );
  });
}

function summary(page: Page): Promise<object> {
  return page.evaluate((id) => {
    const actor = canvas.tokens.get(id)?.actor;
    return {
      token: actor && [actor.name, Object(actor.system).life.value, actor.isOwner],
      items: actor?.items.map(({ name }) => name),
      world: [game.actors.get(id)?.items.size, game.items.size],
      combatants: game.combat?.combatants.map(({ actor: own }) => own?.name),
    };
  }, ID);
}

for (const generation of [13, 14] as const) {
  test.describe(`as v${generation}`, () => {
    test.use({ hostGeneration: generation });

    test("creates and deletes an unlinked token with its actor, items and combatant", async ({
      tiny,
      context,
    }) => {
      await context.addInitScript(addWrite);
      const [gm, player] = [await tiny.join("Gamemaster"), await tiny.join("Player 1")];
      await gm.evaluate(async (_id) => {
        await CONFIG.Combat.documentClass.create({ active: true });
        const base = new CONFIG.Actor.documentClass({ _id, name: "Base", type: "character" });
        const delta = {
          name: "Imp",
          system: { life: { value: 3 } },
          items: ["Horn", "Tail"].map((name) => ({ name, type: "gear" })),
          ownership: { [String(game.users.getName("Player 1")?.id)]: 3 },
        };
        const token = await base.getTokenDocument({ _id, name: "Imp", actorLink: false, delta });
        const create = { action: "create", keepId: true } as const;
        const combatant = { tokenId: _id, actorId: _id, sceneId: canvas.scene?.id };
        await write(
          { ...create, documentName: "Token", parent: canvas.scene, data: [token.toObject()] },
          { ...create, documentName: "Actor", data: [base.toObject()] },
          { ...create, documentName: "Combatant", parent: game.combats.active, data: [combatant] },
        );
        const parent = canvas.scene?.tokens.get(_id)?.actor;
        const data = [{ _id, name: "Fork", type: "weapon" }];
        await write(
          { action: "delete", documentName: "Item", parent, ids: [parent?.items.getName("Horn")?.id] },
          { ...create, documentName: "Item", parent, data },
          { ...create, documentName: "Item", data },
        );
      }, ID);
      const made = { token: ["Imp", 3, true], items: ["Tail", "Fork"], world: [0, 1], combatants: ["Imp"] };
      await expect.poll(() => summary(player)).toEqual(made);
      expect(await summary(await tiny.join("Player 2"))).toEqual({ ...made, token: ["Imp", 3, false] });

      await player.evaluate(async (id) => void (await canvas.tokens.get(id)?.actor?.sheet?.render(true)), ID);
      await gm.evaluate((id) => {
        const remove = { action: "delete" as const, ids: [id] };
        return write(
          { ...remove, documentName: "Token", parent: canvas.scene },
          { ...remove, documentName: "Actor" },
          { ...remove, documentName: "Item" },
        );
      }, ID);
      await expect.poll(() => summary(player)).toEqual({ world: [undefined, 0], combatants: [] });
      await expect(player.locator(".tiny")).toHaveCount(0);
      expect(tiny.problems).toEqual([]);
    });
  });
}

test("refuses a token whose delta is invalid", async ({ tiny }) => {
  const gm = await tiny.join("Gamemaster");
  const created = await gm.evaluate(() => {
    const data = {
      name: "Odd",
      actorId: game.actors.getName("Flat Can")?.id,
      delta: { system: { mood: "odd" } },
    };
    return canvas.scene?.createEmbeddedDocuments("Token", [data]);
  });
  expect(created).toEqual([]);
  await expect(gm.locator(".notification.error")).toContainText("not a valid choice");
});

test("takes a token that a subclass hides out of the pointer's reach", async ({ tiny }) => {
  const gm = await tiny.join("Gamemaster");
  const { x, y } = await gm.evaluate(async () => {
    CONFIG.Token.objectClass = class extends CONFIG.Token.objectClass {
      override get isVisible(): boolean {
        return super.isVisible && !this.document.flags.unseen;
      }
    };
    await canvas.scene?.createEmbeddedDocuments("Token", [{ name: "Ghost", x: 300, y: 300 }]);
    return canvas.clientCoordinatesFromCanvas({ x: 350, y: 350 });
  });
  const reached = (): Promise<unknown[]> =>
    gm.evaluate(() => [canvas.tokens.hover?.name, canvas.tokens.controlled.length, game.user.targets.size]);
  await gm.mouse.move(x, y);
  expect(await reached()).toEqual(["Ghost", 0, 0]);
  await gm.waitForFunction(() => canvas.tokens.hover?.mesh !== undefined);
  await gm.evaluate(() => {
    canvas.tokens.hover?.document.updateSource({ flags: { unseen: {} } });
    canvas.tokens.hover?.renderFlags.set({ refreshVisibility: true });
  });
  await gm.keyboard.press("t");
  await gm.mouse.click(x, y);
  await gm.mouse.dblclick(x, y, { button: "right" });
  expect(await reached()).toEqual([undefined, 0, 0]);
  expect(tiny.problems).toEqual([]);
});
