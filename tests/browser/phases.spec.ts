import { fight, foe, item, playerCharacter, token } from "../../table/world/index.ts";
import {
  begin,
  d100,
  dice,
  endCombat,
  endTurn,
  expectOrder,
  expectSystem,
  finishNpcs,
  handOf,
} from "../support/books.ts";
import { recorded, undo } from "../support/play.ts";
import { expect, test } from "./fixture.ts";

const { play, offer } = handOf("phases");

function world() {
  const gunner = (system: object) => ({
    type: "phasesCharacter",
    bars: ["damage"],
    system: { skills: { guns: 60, fray: 40 }, ...system },
    items: [item("Gun", "phasesWeapon", { damage: "1d10+2" })],
  });
  const hero = playerCharacter("Hero", "Player 1", gunner({ speed: 2, moxie: { value: 1 }, moxieMax: 1 }));
  const [ant, bee] = [foe("Ant", gunner({})), foe("Bee", gunner({ dur: 5 }))];
  return fight([hero, ant, bee], [token(hero, 2, 2), token(ant, 6, 2), token(bee, 6, 4)], {
    settings: { "soda6.ruleset": "phases" },
  });
}

test("a fight of Speed Phases, from Moxie to the last foe", async ({ open }) => {
  const table = await open(13, world());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const phase = hero.page.locator(".soda6-passes [aria-current]");

  await dice(gm, [50, 100], ...d100(10, 55, 50));
  await begin(gm, "Hero", "Ant", "Bee");
  await expectOrder(hero, ["Ant", "Bee", "Hero"]);
  await offer(hero, "attack", "Ant");
  await expect(hero.notices).toContainText("Hero’s turn");

  // Moxie buys first place, and taking that back returns it.
  await play(hero, "go-first");
  await expectOrder(gm, ["Hero", "Ant", "Bee"]);
  await undo(hero, "Go first");
  await expectOrder(gm, ["Ant", "Bee", "Hero"]);
  await expectSystem(hero, "Hero", { moxie: { value: 1 } });
  await play(hero, "go-first");
  await expectSystem(hero, "Hero", { moxie: { value: 0 } });

  // 7 damage is a wound, and 10 off Ant's score.
  await dice(gm, [10, 100], ...d100(45, 90), [5, 10]);
  await play(hero, "attack", "Ant");
  await expectSystem(gm, "Ant", { damage: { value: 7 }, wounds: 1 });
  await expectOrder(hero, ["Hero", "Bee", "Ant"]);
  await endTurn(hero);

  await gm.holds("Bee");
  await dice(gm, [10, 100], ...d100(45, 90), [1, 10]);
  await play(gm, "attack", "Hero");
  await expect(hero.question).toContainText("Hero is about to be hit");
  await recorded(hero, () => hero.question.getByRole("button", { name: "Fray" }).click());
  await expectSystem(hero, "Hero", { damage: { value: 3 } });
  await finishNpcs(gm);
  await gm.holds("Ant");
  await finishNpcs(gm);

  // Only Hero has a second phase. Holding it ends the round, and the held turn carries over.
  await expect(phase).toHaveText("Phase 2");
  await expectOrder(hero, ["Hero"]);
  await dice(gm, [50, 100], ...d100(10, 80, 50));
  await play(hero, "hold");
  await expect.poll(() => hero.round()).toBe(2);
  await expectOrder(hero, ["Ant", "Bee", "Hero"]);
  await expect(gm.row("Hero")).toContainText("Held action");
  await play(hero, "cut-in");
  await expect(gm.row("Hero")).toHaveClass(/active/);
  await dice(gm, [10, 100], ...d100(45, 90), [10, 10]);
  await play(hero, "attack", "Bee");
  await expect(hero.row("Bee")).toHaveClass(/defeated/);
  await endTurn(hero);
  await finishNpcs(gm);

  // The held turn cost Hero this round's first. The player ends the last turn of a round, and then of a phase.
  await expect(phase).toHaveText("Phase 2");
  await recorded(hero, async () => hero.drag("Hero", await hero.square(3, 2)));
  await expect(hero.page.locator(".soda6-budget")).toContainText("Metres 9");
  await dice(gm, [10, 100], ...d100(10, 90));
  await endTurn(hero);
  await expect.poll(() => gm.round()).toBe(3);
  await expect.poll(() => hero.page.evaluate(() => game.time.worldTime)).toBe(6);
  await finishNpcs(gm);
  await expect(phase).toHaveText("Phase 1");
  await endTurn(hero);
  await expect(phase).toHaveText("Phase 2");

  await gm.select("Ant");
  await play(gm, "apply-damage", "Ant", { amount: "４０" });
  await expect(hero.row("Ant")).toHaveClass(/defeated/);
  await endCombat(gm);
});
