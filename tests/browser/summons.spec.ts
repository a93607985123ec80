import { item, seedId } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import {
  documents,
  expectDocuments,
  offer,
  recorded,
  roll,
  startCombat,
  undo,
  use,
} from "../support/play.ts";
import { expect, expectToken, test } from "./fixture.ts";

const SUMMON = "Hero’s summon";

for (const generation of [13, 14] as const) {
  test(`a summon is its player's token in the order, until it dies or is undone (v${generation})`, async ({
    open,
  }) => {
    const table = await open(
      generation,
      cast({ Hero: { items: [item("Whistle", "aspect", { tag: "summon" })] } }),
    );
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await startCombat(gm);
    await use(hero, "summon");
    await expect(hero.page.locator(".soda6-row strong")).toHaveText(["Hero", "Pal", "Foe", "Thug", SUMMON]);
    await expect(hero.report("Summon")).toContainText("+1 Summon");
    const owners = await gm.page.evaluate((name) => {
      const { actor } = canvas.scene.tokens.getName(name);
      return game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ name }) => name);
    }, SUMMON);
    expect(owners).toEqual(["Gamemaster", "Player 1"]);

    await use(hero, "empower-summon", SUMMON);
    await use(hero, "empower-summon", SUMMON, { stat: "force" });
    await expectDocuments(hero, { [SUMMON]: { life: 5, maxLife: 5, force: 2 }, Hero: { energy: 2 } });
    for (const name of ["Pal", "Foe", "Thug"])
      await recorded(hero, () => gm.row(name).getByRole("button", { name: "Mark as done" }).click());
    await hero.holds(SUMMON);
    await roll(gm, [2, 2]);
    await use(hero, "attack", "Foe");
    await expectDocuments(hero, { Foe: { armor: 0, life: 10 }, [SUMMON]: { xp: 1 } });

    await hero.select("Hero");
    await use(hero, "haste", undefined, { amount: 2 });
    await expectToken(hero, SUMMON, { dead: true });
    await undo(gm, "Haste");
    await expectToken(hero, SUMMON, { dead: false, life: 5 });

    await gm.report("Summon").getByRole("button", { name: "Undo" }).click();
    await gm.confirm("No");
    await expect(gm.notices).toContainText("Later play depends on this");
  });

  test(`undoing a summon takes its token and its seat away (v${generation})`, async ({ open }) => {
    const table = await open(
      generation,
      cast({ Hero: { items: [item("Whistle", "aspect", { tag: "summon" })] } }),
    );
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await startCombat(gm);
    await expectDocuments(hero, { round: 1 });
    const before = await documents(hero);
    for (let times = 0; times < 2; times++) {
      await use(hero, "summon");
      await expect(hero.row(SUMMON)).toBeVisible();
      await undo(hero, "Summon");
      await expect.poll(() => documents(hero)).toEqual(before);
      await expect.poll(() => hero.page.evaluate(() => game.combat.combatants.size)).toBe(4);
    }
  });
}

test("a companion is named on its sheet, and is empowered until the combat ends", async ({ open }) => {
  const table = await open(13, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await startCombat(gm);
  await offer(hero, "empower-summon", "Pal");
  await expect(hero.notices).toContainText("Pal is not a summon or a companion");
  await (await gm.openSheet("Pal")).getByLabel("Companion of").selectOption("Hero");
  await expect
    .poll(() => hero.page.evaluate(() => game.actors.getName("Pal").system.owner))
    .toBe(seedId("Hero"));
  await gm.page.keyboard.press("Escape");
  await use(hero, "empower-summon", "Pal", { stat: "armor" });
  await expectDocuments(hero, { Pal: { armor: 4 } });
  await gm.tracker.locator("[data-action=endCombat]").click();
  await gm.confirm("Yes");
  await expectDocuments(hero, { Pal: { armor: 2, effects: [] }, round: 0 });
});
