import { cast } from "../support/cast.ts";
import { expectOrder, next } from "../support/order.ts";
import { expectDocuments, nextRound, recorded, roll, startCombat, use } from "../support/play.ts";
import { keyOf, request } from "../support/referee.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const LIGHT = { canvas: false };

const burning = {
  effects: { fire: { kind: "lastingDamage", value: 1, ends: "never", since: 0 } },
  armor: { value: 0 },
};

for (const generation of [13, 14] as const) {
  test(`going back and forward again ticks once, and a cleared log stops nothing (v${generation})`, async ({
    open,
  }) => {
    const gm = await (await open(generation, cast({ Foe: { system: burning } }))).join("Gamemaster");
    await startCombat(gm);
    await roll(gm, 3);
    await gm.select("Hero");
    await use(gm, "attack", "Thug");
    await nextRound(gm);
    await expectDocuments(gm, { round: 2, Foe: { life: 9 }, Thug: { life: 9 } });
    await gm.page.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }));
    await expect(gm.reports).toHaveCount(0);
    await recorded(gm, () => gm.tracker.locator("[data-action=previousRound]").click());
    await expectDocuments(gm, { round: 1, Foe: { life: 10 }, Thug: { life: 9 } });
    await expectOrder(gm, { acting: ["Pal"] });
    await recorded(gm, () => gm.tracker.locator("[data-action=previousTurn]").click());
    await expectOrder(gm, { acting: ["Hero"] });
    for (let turns = 0; turns < 4; turns++) await next(gm);
    await expectDocuments(gm, { round: 2, Foe: { life: 9 }, Thug: { life: 9 } });
    await expect(gm.reports).toHaveCount(1);
  });

  test(`changing the combatants in mid-slot gives and takes no turn (v${generation})`, async ({ open }) => {
    const gm = await (await open(generation, cast())).join("Gamemaster");
    await startCombat(gm);
    await next(gm);
    await gm.select("Pal");
    await gm.page.evaluate(async () => {
      await game.combat.update({ [`system.seats.${game.actors.getName("Pal").id}`]: { actions: 2 } });
      globalThis.turns = [];
      Hooks.on(
        "combatTurnChange",
        (combat, prior, current) => void turns.push([prior.combatantId, current.combatantId]),
      );
    });
    await roll(gm, 2);
    await use(gm, "prevent-harm");
    const change = (what: string, name: string) =>
      gm.page.evaluate(
        async ([what, name]) => {
          const token = canvas.scene.tokens.getName(name);
          if (what === "remove")
            await game.combat.combatants.find(({ tokenId }) => tokenId === token.id).delete();
          if (what === "add")
            await game.combat.createEmbeddedDocuments("Combatant", [
              { tokenId: token.id, actorId: token.actorId, sceneId: canvas.scene.id },
            ]);
          if (what === "hasten") await token.actor.update({ system: { initiative: 9 } });
          if (what === "delete") await token.delete();
          await new Promise((resolve) => setTimeout(resolve, 250));
        },
        [what, name],
      );
    for (const [what, name] of [
      ["remove", "Hero"],
      ["add", "Hero"],
      ["hasten", "Thug"],
      ["delete", "Foe"],
    ]) {
      await change(what, name);
      await expectOrder(gm, { acting: ["Pal"], round: 1 });
      expect(await gm.page.evaluate(() => game.combat.combatant.name), `${what} ${name}`).toBe("Pal");
    }
    expect(await gm.page.evaluate(() => turns.filter(([from, to]) => from !== to))).toEqual([]);
    await next(gm);
    await expectOrder(gm, { acting: ["Thug"], done: ["Hero", "Pal"] });
    await change("remove", "Hero");
    await next(gm);
    await change("add", "Hero");
    await next(gm);
    await expectOrder(gm, { acting: ["Hero"], round: 2 });
    for (const name of ["Pal", "Thug", "Hero"]) await change("remove", name);
    await expectOrder(gm, { acting: [], round: 2 });
  });

  test(`modules hear of the start, each turn and each round once, from the GM's tab (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, cast({ Hero: { system: { initiative: 9 } } }));
    const tabs = [await table.join("Gamemaster"), await table.join("Player 1", "en", LIGHT)];
    const [gm] = tabs;
    for (const { page } of tabs)
      await page.evaluate(() => {
        globalThis.heard = [];
        for (const hook of ["combatStart", "combatTurn", "combatRound"])
          Hooks.on(hook, ({ round }, to, options) => heard.push([hook, round, to.round, options?.direction]));
      });
    const heardBy = ({ page }: Tab) => page.evaluate(() => heard.splice(0));
    const press = (method: string) =>
      gm.page.evaluate((method) => game.combat[method]().then(Boolean), method);

    await startCombat(gm);
    for (const method of ["nextTurn", "previousTurn", "nextRound"]) await press(method);
    expect(await heardBy(gm)).toEqual([
      ["combatStart", 0, 1, undefined],
      ["combatTurn", 1, 1, 1],
      ["combatTurn", 1, 1, -1],
      ["combatRound", 1, 2, 1],
    ]);

    await gm.page.evaluate(() => game.combat.delete().then(Boolean));
    await roll(gm, 2);
    const [by, target] = [await keyOf(gm, "Hero"), await keyOf(gm, "Foe")];
    expect(await request(tabs[1], "blow", { steps: [{ by, do: "attack", targets: [target] }] })).toEqual([]);
    expect(await Promise.all(tabs.map(heardBy))).toEqual([[["combatStart", 1, 1, undefined]], []]);
  });
}
