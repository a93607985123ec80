import { fight, foe, hexScene, hexToken, item, playerCharacter, wall } from "../../table/world/index.ts";
import {
  begin,
  d100,
  dice,
  drawn,
  endCombat,
  endTurn,
  expectOrder,
  expectSystem,
  finishNpcs,
  handOf,
  hover,
  submit,
} from "../support/books.ts";
import { answer, dialog, recorded, undo } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const { card, play, offer } = handOf("hex");
const character = { type: "hexCharacter", bars: ["hp"] };
const settings = { "soda6.ruleset": "hex" };

function hex(tab: Tab, q: number, r: number): Promise<{ x: number; y: number }> {
  return tab.page.evaluate(
    (cube) => {
      const { x, y } = canvas.clientCoordinatesFromCanvas(canvas.scene.grid.getCenterPoint(cube));
      return { x, y };
    },
    { q, r, s: -q - r },
  );
}

function expectAt(tab: Tab, name: string, q: number, r: number): Promise<void> {
  const read = () =>
    tab.page.evaluate((name) => {
      const { grid, tokens } = game.scenes.active;
      return grid.getCube(tokens.getName(name).getCenterPoint());
    }, name);
  return expect.poll(read).toMatchObject({ q, r });
}

test("a fight of Hex Skirmish, with cover, a block, a parting attack and a run", async ({ open }) => {
  const actors = [
    playerCharacter("Hero", "Player 1", {
      ...character,
      system: { dex: 40 },
      items: [item("Axe", "hexWeapon", { damage: "2d10" })],
    }),
    playerCharacter("Ally", "Player 2", {
      ...character,
      art: "cola",
      system: { dex: 60 },
      items: [item("Lid", "hexWeapon", { guardValue: 1 })],
    }),
    foe("Ant", { ...character, system: { dex: 80, skills: { brawl: 60 } } }),
  ] as const;
  const tokens = [hexToken(actors[0], 3, 3), hexToken(actors[1], 2, 3), hexToken(actors[2], 4, 3)];
  const table = await open(14, fight([...actors], tokens, { settings, scene: hexScene() }));
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const ally = await table.join("Player 2", "en", { canvas: false });
  await begin(gm, "Hero", "Ally", "Ant");
  await expectOrder(hero, ["Ant", "Ally", "Hero"]);

  // The neighbour's player is offered cover, and nothing else.
  await gm.holds("Ant");
  await dice(gm, [2, 3], ...d100(40));
  await play(gm, "attack", "Hero");
  await expect(hero.question.getByRole("button", { name: "Fight back" }).first()).toBeVisible();
  await expect(ally.question.getByRole("button")).toHaveText(["Cover (Ally)"]);
  await recorded(ally, () => ally.question.getByRole("button").click());
  await expect(hero.question).toHaveCount(0);
  await answer(ally, "No reaction");
  await expectSystem(gm, "Ally", { hp: { value: 8 } });
  await expectSystem(gm, "Hero", { hp: { value: 10 } });
  await expect(hero.report("Attack").locator(".soda6-outcome strong")).toHaveText(["Ally"]);

  // Ant leaves, and Hero blocks it. With its move and its active gone, Ant's turn is over.
  await recorded(gm, async () => gm.drag("Ant", await hex(gm, 6, 3)));
  await expect(hero.question.getByRole("button")).toHaveText(["Block", "Parting attack", "Let them go"]);
  await expect(hero.question).toContainText("Hero is asked");
  await dice(gm, [90, 100], ...d100(20));
  await answer(hero, "Block");
  await expect(hero.report("Move")).toContainText("Blocked");
  await expectAt(hero, "Ant", 4, 3);
  await expect(gm.row("Ally")).toHaveClass(/active/);
  await recorded(ally, () => ally.tracker.locator("[data-action=nextTurn]").click());

  // Six hexes are more than MOV, so the drag asks what to give up. Ant strikes unasked as Hero leaves.
  await hero.drag("Hero", await hex(hero, 9, 3));
  await expect(dialog(hero).locator("[name=pace]")).toHaveValue("2");
  await submit(hero, {});
  await expect(hero.notices).toContainText("must give up");
  await recorded(hero, () => submit(hero, { giveUp: "passive" }));
  await expect(hero.report("Move")).toContainText("Parting attack");
  await dice(gm, [90, 100]);
  await recorded(hero, () => hero.question.getByRole("button", { name: "Dodge" }).click());
  await expectAt(gm, "Hero", 9, 3);
  await undo(gm, "Move");
  await expectAt(hero, "Hero", 3, 3);

  // Typing a pace brings up the same choice.
  await hero.drag(await card(hero, "move Disengage"), await hex(hero, 3, 2), true);
  await dialog(hero).locator("[name=pace]").fill("２");
  await dialog(hero).locator("[name=pace]").blur();
  await expect(dialog(hero).locator("[name=giveUp]")).toBeVisible();
  await dialog(hero).locator("[data-action=close]").click();
  await endTurn(hero);
  await expect.poll(() => gm.round()).toBe(2);

  await recorded(gm, async () => gm.drag("Ant", await hex(gm, 6, 3)));
  await dice(gm, [10, 10], ...d100(20, 90));
  await answer(hero, "Parting attack");
  await expect(hero.row("Ant")).toHaveClass(/defeated/);
  await expectAt(hero, "Ant", 4, 3);
  await endCombat(gm);
});

test("each shape is previewed as its card is dragged, and a wall stops shots and feet", async ({ open }) => {
  // A shot shows its line of fire.
  const shapes: [range: string, target: string, hexes: number][] = [
    ["shot 5", "bodies 1", 3],
    ["shot 5", "volley 2", 3],
    ["origin 5", "hexes 3", 3],
    ["origin 5", "around 1", 7],
    ["line 4", "all", 4],
    ["self", "around 1", 7],
    ["melee", "all", 7],
  ];
  const items = shapes.map(([range, target]) => item(`${range} ${target}`, "hexWeapon", { range, target }));
  const hero = playerCharacter("Hero", "Player 1", { ...character, system: { dex: 90 }, items });
  const ant = foe("Ant", character);
  const tokens = [hexToken(hero, 4, 4), hexToken(ant, 7, 4), hexToken(ant, 1, 4, { name: "Bee" })];
  const walls = [wall([440, 0, 440, 800])];
  const table = await open(13, fight([hero, ant], tokens, { settings, walls, scene: hexScene() }));
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  const tab = await table.join("Player 1");
  await begin(gm, "Hero", "Ant", "Bee");

  const preview = async (name: string, q: number, shown: object) => {
    await hover(tab, await card(tab, name), await hex(tab, q, 4));
    await expect.poll(() => drawn(tab, "preview"), { message: name }).toMatchObject(shown);
    await tab.page.mouse.move(700, 20, { steps: 2 });
    await tab.page.mouse.up();
    await expect.poll(() => drawn(tab, "preview")).toMatchObject({ shapes: 0 });
  };
  for (const [range, target, hexes] of shapes)
    await preview(`attack ${range} ${target}`, 7, { shapes: hexes, refused: false });
  await preview("move", 6, { shapes: 2, refused: false });
  await preview("move", 0, { shapes: 4, refused: true });
  await preview("attack origin 5 around 1", 1, { refused: true });

  await offer(tab, "attack shot 5 bodies 1", "Bee");
  await expect(tab.notices).toContainText("Bee is out of Hero’s range or behind a wall");
  await tab.drag("Hero", await hex(tab, 0, 4));
  await expect(tab.notices).toContainText("Something stands in Hero’s way");
  await expectAt(tab, "Hero", 4, 4);

  // An area that is clicked is aimed at the target from its list.
  await dice(gm, [90, 100]);
  await play(tab, "attack origin 5 around 1", undefined, { targets: ["Ant"] });
  await expect(tab.report("Attack")).toContainText("Ant");
  await undo(gm, "Attack");
  // The dialog keeps bare hands, which are no item.
  await play(tab, "move", await hex(tab, 6, 4));
  await play(tab, "attack Unarmed", "Ant", {});
  await expect(tab.report("Attack")).toContainText("Unarmed");
  await finishNpcs(gm);
});
