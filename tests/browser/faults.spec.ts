import { fight, foe, playerCharacter, token } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { brawl, RULESETS } from "../support/fault-run.ts";
import { next } from "../support/order.ts";
import { expectDocuments, roll, startCombat, undo, use } from "../support/play.ts";
import { keyOf, request, valueOf, world } from "../support/referee.ts";
import { expect, test } from "./fixture.ts";

const LIGHT = { canvas: false };
const burning = {
  effects: { fire: { kind: "lastingDamage", value: 1, ends: "never", since: 0 } },
  armor: { value: 0 },
};

for (const generation of [13, 14] as const) {
  test(`two GMs' clicks, a double click and a repeated message each count once (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, cast({ Foe: { system: burning } }, false, { gms: 2 }));
    const gms = [await table.join("Gamemaster"), await table.join("Gamemaster 2", "en", LIGHT)];
    const hero = await table.join("Player 1", "en", LIGHT);
    await startCombat(gms[0]);
    await hero.card("Haste").locator(".soda6-play").dblclick({ delay: 120 });
    await expect.poll(() => valueOf(hero, "Hero", "energy.value")).toBe(4);
    for (const user of ["Player 1", "Gamemaster", "Gamemaster 2"])
      table.network.disturb(user, { seed: 1, delayMs: [200, 300], duplicate: 1 });
    await hero.card("Haste").locator(".soda6-play").dblclick();
    await expect.poll(() => valueOf(hero, "Hero", "energy.value")).toBe(3);
    await Promise.all(gms.map((gm) => gm.page.evaluate(() => game.combat.nextRound().then(() => true))));
    await expectDocuments(gms[0], { round: 2, Foe: { life: 9 }, Hero: { energy: 3 } });
    await expect(hero.reports.filter({ hasText: "Haste" })).toHaveCount(2);
    await expect(hero.reports.filter({ hasText: "End of the round" })).toHaveCount(1);
  });

  test(`two blows, a token's bar and a sheet's box all count (v${generation})`, async ({ open }) => {
    const table = await open(
      generation,
      cast({ Foe: { system: { life: { value: 30, max: 40 }, armor: { value: 0 } } } }),
    );
    const gm = await table.join("Gamemaster");
    const players = [await table.join("Player 1", "en", LIGHT), await table.join("Player 2", "en", LIGHT)];
    const [hero, pal, target] = await Promise.all(["Hero", "Pal", "Foe"].map((name) => keyOf(gm, name)));
    const box = (await gm.openSheet("Foe")).getByLabel("Life", { exact: true });
    await roll(gm, 3, 3);
    await gm.page.evaluate(async () => {
      for (const { actor } of canvas.scene.tokens) await actor.update({ system: { initiative: 0 } });
    });
    await startCombat(gm);
    table.network.disturb("Gamemaster", { seed: 2, delayMs: [100, 200] });
    await Promise.all([
      ...[hero, pal].map((by, i) =>
        request(players[i], `hit${i}`, { steps: [{ by, do: "attack", targets: [target] }] }),
      ),
      box.fill("２５").then(() => box.press("Enter")),
      gm.page.evaluate(() =>
        canvas.scene.tokens
          .getName("Foe")
          .actor.modifyTokenAttribute("life", 2, true)
          .then(() => true),
      ),
    ]);
    await next(gm);
    await expectDocuments(gm, { Foe: { life: 30 - 3 - 3 - 5 + 2 } });
  });

  test(`an action that a module vetoes in part leaves nothing behind (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast());
    const gm = await table.join("Gamemaster", "en", LIGHT);
    const hero = await table.join("Player 1", "en", LIGHT);
    const [by, target] = [await keyOf(gm, "Hero"), await keyOf(gm, "Foe")];
    const attack = { steps: [{ by, do: "attack", targets: [target], with: { riders: ["all-out"] } }] };
    await gm.page.waitForFunction(() => game.journal.size > 0);
    const before = await world(gm);
    for (const hook of [
      "preUpdateActor",
      "preCreateChatMessage",
      "preCreateCombat",
      "preUpdateJournalEntry",
      "preCreateJournalEntryPage",
    ]) {
      await roll(gm, 2);
      const id = await gm.page.evaluate((hook) => Hooks.on(hook, ({ name }) => name === "Hero"), hook);
      expect(await request(hero, hook.slice(3, 19), attack), hook).toEqual(["vetoed"]);
      await gm.page.evaluate(([hook, id]) => Hooks.off(hook, id), [hook, id]);
      expect(await world(hero), hook).toEqual(before);
    }
    await roll(gm, 2);
    expect(await request(hero, "whole", attack)).toEqual([]);
    expect([await valueOf(hero, "Hero", "energy.value"), await valueOf(hero, "Foe", "life.value")]).toEqual([
      0, 5,
    ]);
  });

  test(`the GM may drop after any write, and the action is whole with its dice (v${generation})`, async ({
    open,
  }) => {
    const table = await open(
      generation,
      cast({ Foe: { system: { life: { value: 90, max: 90 }, armor: { value: 0 } } } }),
    );
    const gm = await table.join("Gamemaster", "en", LIGHT);
    const hero = await table.join("Player 1", "en", LIGHT);
    const [by, target] = [await keyOf(gm, "Hero"), await keyOf(gm, "Foe")];
    await gm.page.evaluate(async () => {
      const { id: sceneId, tokens } = game.scenes.active;
      const { id: tokenId, actorId } = tokens.getName("Hero");
      await (
        await Combat.create({ scene: sceneId, active: true, combatants: [{ tokenId, actorId, sceneId }] })
      ).startCombat();
    });
    let life = 90;
    for (let writes = 1; writes <= (generation === 13 ? 4 : 1); writes++) {
      await gm.page.evaluate(() => game.combat.nextRound().then(() => true));
      await roll(gm, writes + 1);
      const cut = table.network.cut("Gamemaster", { afterWrites: writes });
      await hero.page.evaluate((step) => game.combat.request({ steps: [step] }).then(() => true), {
        by,
        do: "attack",
        targets: [target],
      });
      await cut;
      await gm.ready();
      await expect(hero.notices).toHaveText("");
      expect(await valueOf(hero, "Foe", "life.value")).toBe((life -= writes + 1));
      await expect(hero.reports.filter({ hasText: "Attack" })).toHaveCount(writes);
    }
  });

  test(`only the copy aimed at changes, in its own combat, whatever the GM looks at (v${generation})`, async ({
    open,
  }) => {
    const heroes = [1, 2].map((n) =>
      playerCharacter(`Hero ${n}`, `Player ${n}`, { system: { approaches: { quick: 8 } } }),
    );
    const can = foe("Can", { system: { armor: { value: 0 } } });
    const seed = fight(
      [...heroes, can],
      [
        ...heroes.map((hero, i) => token(hero, 1, i)),
        ...[1, 2, 3].map((n) => token(can, 3, n, { name: `Can ${n}` })),
      ],
    );
    const table = await open(generation, {
      ...seed,
      scenes: [...seed.scenes, { _id: "elsewhere0000000", name: "Elsewhere" }],
    });
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await gm.page.evaluate(async () => {
      const sceneId = canvas.scene.id;
      for (const names of [
        ["Hero 1", "Can 2"],
        ["Hero 2", "Can 3"],
      ]) {
        const combatants = names
          .map((name) => canvas.scene.tokens.getName(name))
          .map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
        await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
      }
      await game.scenes.getName("Elsewhere").view();
    });
    await roll(gm, 3);
    await use(hero, "attack", "Can 2");
    await expectDocuments(hero, { "Can 1": { life: 10 }, "Can 2": { life: 7 }, "Can 3": { life: 10 } });
    const slots = () =>
      game.combats.map(({ system, combatants }) => [
        combatants.contents.map(({ name }) => name).sort(),
        system.slot,
      ]);
    expect((await hero.page.evaluate(slots)).sort()).toEqual([
      [["Can 2", "Hero 1"], 2],
      [["Can 3", "Hero 2"], 1],
    ]);
    expect(await hero.page.evaluate(() => game.actors.getName("Can").system.life.value)).toBe(10);
  });
}

test("an older action is undone once, and what depends on it only on request", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await startCombat(gm);
  await roll(gm, 4, 5, 7);
  await use(hero, "prevent-harm");
  await use(hero, "haste");
  await next(gm);
  await gm.select("Foe");
  await use(gm, "attack", "Hero");
  await expectDocuments(gm, { Hero: { armor: 1, energy: 3 } });

  const haste = await hero.page.evaluate(() => game.messages.contents.at(-2).id);
  await undo(hero, "Haste");
  await expectDocuments(gm, { Hero: { armor: 1, energy: 4 } });
  expect(await request(hero, "again", { undo: haste })).toEqual(["alreadyUndone"]);

  const before = await world(gm);
  const ask = () => gm.report("Prevent harm").getByRole("button", { name: "Undo" }).click();
  await ask();
  await expect(gm.page.locator("dialog")).toContainText("also undoes: Attack (Foe)");
  await gm.confirm("No");
  await expect(gm.notices).toContainText("Attack (Foe)");
  expect(await world(gm)).toEqual(before);
  await ask();
  await gm.confirm("Yes");
  await expectDocuments(gm, { Hero: { armor: 2, energy: 5, effects: [] } });
  await expect(hero.page.locator(".soda6-report.undone")).toHaveCount(3);
});

for (const ruleset of RULESETS) {
  test(`with no GM a check rolls and nothing else does, and a player is refused what is not theirs (${ruleset})`, async ({
    open,
  }) => {
    const table = await open(ruleset === "hex" ? 13 : 14, brawl(ruleset));
    const hero = await table.join("Player 1");
    const before = await world(hero);
    await hero.drag(hero.page.locator("#soda6-hand [data-card^=attack]").first(), "Dummy 1");
    await expect(hero.notices).toContainText("No GM is online");
    expect(await world(hero)).toEqual(before);
    await (await hero.openSheet("Hero 1")).locator("[data-do=check], [data-action=check]").first().click();
    await expect(hero.reports.locator(".soda6-cap").first()).toBeVisible();
    await expect(hero.reports.getByRole("button")).toHaveCount(0);

    await table.join("Gamemaster", "en", LIGHT);
    const [own, other, dummy] = await Promise.all(
      ["Hero 1", "Hero 2", "Dummy 1"].map((name) => keyOf(hero, name)),
    );
    const attack = (by: string, more = {}) => ({ steps: [{ by, do: "attack", targets: [dummy], ...more }] });
    const card = await hero.page.evaluate(() => game.messages.contents[0].id);
    let deep = {};
    for (let depth = 0; depth < 20; depth++) deep = { action: { do: "attack", with: deep } };
    await hero.page.waitForFunction(() => game.journal.size > 0);
    const asked = await world(hero);
    const refusals: [string, object, object?][] = [
      ["notYours", attack(other)],
      ["malformed", attack(other), { sender: "anybody" }],
      ["notYours", { edit: dummy, path: ["stamp"], by: 1 }],
      ["gmOnly", attack(own, { with: ruleset === "soda6" ? { force: true } : { override: true } })],
      ["gmOnly", { steps: [{ do: "end-combat" }] }],
      ["gmOnly", { rewind: "round" }],
      [
        ruleset === "soda6" ? "gmOnly" : "malformed",
        attack(own, {
          do: "delayed-action",
          targets: [],
          with: { action: { do: "command", with: { action: { do: "attack", with: { result: 99 } } } } },
        }),
      ],
      ["gmOnly", { undo: card, cascade: true }],
      ["malformed", { steps: "all" }],
      ["malformed", attack(own), { id: card }],
      ["tooLarge", attack(own, { targets: Array(501).fill(dummy) })],
      ["tooLarge", attack(own, { with: { matter: "x".repeat(300_000) } })],
      ["tooLarge", attack(own, { with: deep })],
    ];
    for (const [i, [reason, intent, more]] of refusals.entries())
      expect(await request(hero, `no${i}x`, intent, more), String(i)).toEqual([reason]);
    expect(await world(hero)).toEqual(asked);
    const flood = await Promise.all(
      Array.from({ length: 160 }, (_, i) => request(hero, `many${i}x`, attack(other))),
    );
    expect(new Set(flood.flat())).toEqual(new Set(["notYours", "tooFast"]));
  });
}
