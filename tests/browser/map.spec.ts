import { fight, foe, playerCharacter, region, token } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import {
  answer,
  cardOf,
  expectDocuments,
  nextRound,
  recorded,
  roll,
  startCombat,
  undo,
  use,
} from "../support/play.ts";
import { expect, expectToken, test } from "./fixture.ts";

/** Four players and a foe in the hall. The hall touches the yard, and only the yard touches the shed. */
function house() {
  const party = [1, 2, 3, 4].map((n) =>
    playerCharacter(`Hero ${n}`, `Player ${n}`, { system: { initiative: n === 1 ? 2 : 0 } }),
  );
  const guard = foe("Guard", { system: { initiative: 1, reaction: "opportunity-attack" } });
  const regions = [
    region("Hall", { column: 0, row: 1, width: 5, height: 6 }),
    region("Yard", [
      [5, 1],
      [11, 0],
      [11, 8],
      [5, 7],
    ]),
    region("Shed", { column: 11, row: 2, width: 4, height: 4 }),
  ];
  const tokens = [...party.map((hero, i) => token(hero, 1, i + 2)), token(guard, 3, 3)];
  return fight([...party, guard], tokens, { players: 4, regions, scene: { flags: {} } });
}

for (const generation of [13, 14] as const) {
  test(`dragging across drawn zones is the move, with five users connected (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, house());
    const gm = await table.join("Gamemaster");
    const players = [];
    for (const n of [1, 2, 3, 4]) players.push(await table.join(`Player ${n}`));
    const [hero, other] = players;

    await gm.click(gm.page.getByRole("button", { name: "GM tools" }));
    for (const name of ["Hall", "Yard", "Shed"]) await gm.page.getByLabel(name, { exact: true }).check();
    await gm.page.keyboard.press("Escape");
    await expect
      .poll(() =>
        hero.page.evaluate(() => canvas.scene.regions.filter(({ flags }) => flags.soda6?.zone).length),
      )
      .toBe(3);
    await startCombat(gm);
    await expect(hero.tracker).toContainText("Waiting for Hero 1");

    await test.step("within a zone a drag is free, and provokes nothing", async () => {
      for (const row of [1, 6]) {
        await hero.drag("Hero 1", await hero.square(2, row));
        await expectToken(gm, "Hero 1", { x: 200, y: row * 100, ring: "awaited" });
      }
      await expect(gm.reports).toHaveCount(1);
    });

    await test.step("too far, outside every zone or out of turn, it is refused", async () => {
      await hero.drag("Hero 1", await hero.square(12, 3));
      await expect(hero.notices).toContainText("Hero 1 can move only to a neighbouring zone");
      await hero.drag("Hero 1", await hero.square(13, 7));
      await expect(hero.notices).toContainText("not in any zone");
      await other.drag("Hero 2", await other.square(7, 3));
      await expect(other.notices).toContainText("It is not Hero 2’s turn");
      await expectDocuments(gm, { "Hero 1": { x: 200, y: 600 }, "Hero 2": { x: 100, y: 300 } });
    });

    await test.step("into the next zone it spends the action, and undo puts the token back", async () => {
      await recorded(hero, () => hero.square(7, 4).then((to) => hero.drag("Hero 1", to)));
      await expectDocuments(other, { "Hero 1": { x: 700, y: 400, actions: 0 } });
      await undo(hero, "Move");
      await expectDocuments(other, { "Hero 1": { x: 200, y: 600, actions: 1 } });
    });

    await test.step("the second free move provokes exactly one opportunity attack", async () => {
      await roll(gm, [3, 4]);
      await use(hero, "free-move");
      await use(hero, "free-move");
      await answer(hero, "Take it");
      for (const tab of [gm, ...players]) {
        await expectDocuments(tab, { "Hero 1": { armor: 0, life: 9 }, Guard: { energy: 4 } });
        await expect(tab.reports.getByText("Opportunity attack")).toHaveCount(1);
      }
    });

    await test.step("the GM's drag is an NPC's action, and with Alt it only places", async () => {
      await gm.click(gm.tracker.locator("[data-action=nextTurn]"));
      await expect(gm.tracker).toContainText("Waiting for Guard");
      await recorded(gm, () => gm.square(6, 2).then((to) => gm.drag("Guard", to)));
      await expectDocuments(hero, { Guard: { x: 600, y: 200 } });
      await expect(hero.row("Guard")).toHaveClass(/done/);
      await gm.page.keyboard.down("Alt");
      await gm.drag("Hero 3", await gm.square(13, 4));
      await gm.page.keyboard.up("Alt");
      await expectDocuments(hero, { "Hero 3": { x: 1300, y: 400 } });
      await expect(hero.row("Hero 3")).not.toHaveClass(/done/);
    });
  });
}

test("legal targets light up while a card is dragged", async ({ open }) => {
  const world = cast();
  world.scenes[0].tokens[3].x = 1100;
  const hero = await (await open(14, world)).join("Player 1");
  const card = await cardOf(hero, "attack");
  await card.hover();
  await hero.page.mouse.down();
  const { x, y } = await hero.square(5, 6);
  await hero.page.mouse.move(x, y, { steps: 4 });
  await expectToken(hero, "Foe", { legal: true });
  await expectToken(hero, "Thug", { legal: false });
  await hero.page.mouse.up();
  await expectToken(hero, "Foe", { legal: false });
});

test("the tracker shows a flight and its pursuit, and drops whoever escapes", async ({ open }) => {
  const table = await open(13, cast());
  const [gm, hero] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await startCombat(gm);
  await roll(gm, 6, 2, 7);
  await use(hero, "flee");
  await gm.click(gm.tracker.locator("[data-action=nextTurn]"));
  await gm.holds("Foe");
  await use(gm, "chase", "Hero");
  await expect(hero.row("Hero").getByRole("progressbar")).toHaveAccessibleName("Escape 6 of 11 · pursuit 2");
  await nextRound(gm);
  await use(hero, "flee");
  await expect(hero.tracker.locator(".soda6-slot.out")).toContainText(/Hero.*Escaped/s);
  await expectToken(hero, "Hero", { dead: false });
});

test("a player cannot climb by typing an elevation in a fight", async ({ open }) => {
  const table = await open(14, cast());
  const [gm, hero] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await startCombat(gm);
  await expectDocuments(hero, { round: 1 });
  await hero.page.evaluate(() =>
    canvas.scene.tokens
      .getName("Hero")
      .update({ elevation: 8 })
      .then(() => undefined),
  );
  await expect(hero.notices).toContainText("altitude changes only by flying or falling");
  await expectDocuments(gm, { Hero: { elevation: 0 } });
});
