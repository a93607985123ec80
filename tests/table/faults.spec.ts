import { expect } from "@playwright/test";
import { test } from "./fixture.ts";

test("disturbs, records and cuts a user's connection", async ({ tiny }) => {
  const frames = tiny.server.record("Gamemaster");
  const [gm, player] = [
    await tiny.join("Gamemaster", "&canvas=off"),
    await tiny.join("Player 1", "&canvas=off"),
  ];
  expect(await gm.evaluate(() => [canvas.ready, canvas.tokens])).toEqual([false, undefined]);
  const heard = async (): Promise<number[]> => {
    frames.length = 0;
    tiny.server.disturb("Player 1", { seed: 7, delayMs: [0, 20], drop: 0.25, duplicate: 0.25 });
    await player.evaluate(async () => {
      for (let i = 0; i < 20; i++) game.socket.emit("system.tiny", i);
      await game.users.activeGM?.query("tiny.who", {});
    });
    return frames
      .map((frame) => JSON.parse(frame))
      .flatMap(({ event, data }) => (event === "emit" ? data : []));
  };
  const first = await heard();
  expect(first).toEqual(first.toSorted((a, b) => a - b));
  expect(new Set(first).size).toBeLessThan(Math.min(20, first.length));
  expect(await heard()).toEqual(first);
  tiny.server.disturb("Player 1", null);

  const say = 'void (async () => { for (const content of "abc") await ChatMessage.create({ content }); })()';
  const log = "game.messages.map(({ content }) => content).join('')";
  const reloaded = Promise.all([tiny.server.cut("Gamemaster", { afterWrites: 2 }), gm.waitForEvent("load")]);
  await gm.evaluate(say);
  await reloaded;
  await gm.waitForFunction(() => "game" in globalThis && game.ready);
  expect([await gm.evaluate(log), await player.evaluate(log)]).toEqual(["ab", "ab"]);

  await gm.locator("#chat-flush").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(player.locator(".chat-message")).toHaveCount(0);

  await tiny.server.cut("Player 1", { comeBack: "resume", awayMs: 1000 });
  await gm.evaluate('ChatMessage.create({ content: "missed" }).then(() => {})');
  await player.evaluate('ChatMessage.create({ content: "!" }).then(() => {})');
  expect(await player.evaluate(log)).toBe("!");
  await expect.poll(() => gm.evaluate(log)).toBe("missed!");
  expect(tiny.problems).toEqual([]);
});

test.describe("as v13", () => {
  test.use({ hostGeneration: 13 });

  test("keeps a query from a bystander and times it out, but broadcasts an addressed emit", async ({
    tiny,
  }) => {
    await tiny.join("Gamemaster", "&canvas=off");
    const [player] = [await tiny.join("Player 1", "&canvas=off"), await tiny.join("Player 2", "&canvas=off")];
    const overheard = tiny.server.record("Player 2");
    tiny.server.disturb("Gamemaster", { seed: 1, drop: 1, events: ["queryAnswer"] });
    await expect(
      player.evaluate(() => game.users.activeGM?.query("tiny.who", "secret", { timeout: 100 })),
    ).rejects.toThrow("timed out");
    await player.evaluate(() =>
      game.socket.emit("system.tiny", "aside", { recipients: [String(game.users.activeGM?.id)] }),
    );
    await expect.poll(() => overheard.map((frame) => JSON.parse(frame).data)).toEqual(["aside"]);
  });
});
