import { fight, foe, item, playerCharacter, READY_FIGHTS, seedId, token } from "../../table/world/index.ts";
import {
  begin,
  d6,
  dice,
  drawn,
  endCombat,
  endTurn,
  expectOrder,
  expectSystem,
  handOf,
  hover,
  openSheet,
} from "../support/books.ts";
import { answer, dialog, nextRound, recorded, undo } from "../support/play.ts";
import { expect, test } from "./fixture.ts";

const { card, play, offer } = handOf("passes");
const character = { type: "passesCharacter", bars: ["physical", "stun"] };
const settings = { "soda6.ruleset": "passes" };

test("a fight of Bought Passes, with a bought pass, suppression, two guns and a spell", async ({ open }) => {
  const gun = (name: string) => item(name, "passesWeapon", { modes: ["SS", "FA"], ranges: { medium: 6 } });
  const mage = playerCharacter("Hero", "Player 1", {
    ...character,
    system: { rea: 8, int: 7, agi: 4, magic: 6, skills: { firearms: 4, spellcasting: 4 } },
    items: [gun("Left"), gun("Right"), item("Zap", "passesSpell", { force: 6 })],
  });
  const ant = foe("Ant", { ...character, items: [gun("Gun")] });
  const table = await open(14, fight([mage, ant], [token(mage, 2, 3), token(ant, 6, 3)], { settings }));
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  const passes = hero.page.locator(".soda6-passes li");

  await dice(gm, [3, 6]);
  await begin(gm, "Hero", "Ant");
  await expect(hero.tracker).toContainText("The round is opening");
  await expectOrder(hero, ["Hero", "Ant"]);
  await play(hero, "buy-dodging");
  await expect(gm.row("Hero").locator(".soda6-score")).toHaveText("10");
  await undo(hero, "Buy dodging");
  await play(hero, "buy-pass");
  await expect(gm.row("Hero").locator(".soda6-score")).toHaveText("5");
  await expectOrder(hero, ["Ant", "Hero"]);
  await expect(passes).toHaveText(["Pass 1", "Pass 2"]);

  // The arc shows as it is aimed, and stays on everybody's map until the pass ends.
  await gm.holds("Ant");
  await hover(gm, await card(gm, "suppress"), await gm.square(3, 3));
  await expect.poll(() => drawn(gm, "preview")).toEqual({ shapes: 1, refused: false });
  await dice(gm, [3, 6], ...d6(1, 5));
  await recorded(gm, () => gm.page.mouse.up());
  await expect.poll(() => drawn(hero, "passes")).toMatchObject({ shapes: 1 });
  expect(await drawn(gm, "preview")).toMatchObject({ shapes: 0 });
  await dice(gm, [5, 6]);
  await answer(hero, "Defend");
  await expect(hero.report("Suppress")).toContainText("Avoided");
  await expect(hero.tracker).not.toContainText("The round is opening");
  await offer(hero, "edge-pass");
  await expect(hero.notices).toContainText("only before anybody has acted");

  await offer(hero, "attack Two weapons", "Ant", { "split.0": 7, "split.1": 7 });
  await expect(hero.notices).toContainText("must add up to 8");
  await dialog(hero).locator("[name='split.1']").fill("１");
  await dice(gm, [3, 6], ...d6(1, 5));
  await recorded(hero, () => dialog(hero).locator("[type=submit]").click());
  await expect(hero.report("Attack").locator(".soda6-faces").first().locator("i")).toHaveCount(7);
  await expectSystem(gm, "Ant", { physical: { value: 6 } });

  // The player ends the last turn of a pass, and then of a round.
  await endTurn(hero);
  await expect(passes.last()).toHaveAttribute("aria-current", "step");
  await expect.poll(() => drawn(gm, "passes")).toMatchObject({ shapes: 0 });
  await expectOrder(hero, ["Hero"]);
  await endTurn(hero);
  await expect.poll(() => gm.round()).toBe(2);

  await dice(gm, [3, 6], ...d6(10, 5));
  await play(hero, "cast Zap", "Ant");
  await expect(hero.report("Cast")).toContainText("Drain value");
  await expect(hero.row("Ant")).toHaveClass(/defeated/);
  await endCombat(gm);
});

test("a node keeps its Detection Level from the hacker, with or without a token", async ({ open }) => {
  const world = READY_FIGHTS.get("passes")?.();
  const node = { type: "passesNode", bars: [], art: "cap" };
  world?.actors?.push(
    { ...foe("Vault", node), ownership: { default: 1 } },
    foe("Secret Core", node),
    foe("Hound", { type: "passesIc", bars: [], system: { patrols: seedId("Vault") } }),
  );
  const table = await open(13, world);
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  const cola = await table.join("Player 2");

  await dice(gm, [3, 6], ...d6(10, 5));
  await play(cola, "enter", "Yard Gate");
  await expect(await openSheet(gm, "Yard Gate")).toContainText("Detection Level (Cola) 2");
  await gm.page.keyboard.press("Escape");

  // A node without a token is picked from the list, if the player may know of it.
  await offer(cola, "enter");
  const targets = cola.page.locator(".soda6-tray");
  await expect(targets).toContainText("Vault");
  await expect(targets).not.toContainText(/Secret Core|Hound/);
  await gm.page.evaluate(() =>
    Actor.create({ name: "Kiosk", type: "passesNode", ownership: { default: 1 } }).then(Boolean),
  );
  await expect(targets).toContainText("Kiosk");

  await dice(gm, [3, 6], ...d6(9, 5));
  await recorded(cola, () => targets.getByRole("button", { name: "Vault" }).click());
  const sheet = await openSheet(gm, "Vault");
  await expect(sheet).toContainText("Detection Level (Cola) 1");
  await expect(sheet).toContainText("Inside (Cola)");
  await expect(gm.report("Enter")).toContainText("Detection Level");

  // Its IC needs no token either.
  await dice(gm, [3, 6]);
  await begin(gm, "Cola", "Rusty Keg");
  await dice(gm, [3, 6], ...d6(3, 5));
  await nextRound(gm);
  await expect(sheet).toContainText("Detection Level (Cola) 4");
  await expect.poll(() => cola.round()).toBe(2);
  await expect(cola.reports.last()).toContainText("Score");
  await expect(cola.reports.filter({ hasText: /Detection Level|Hound|End of the round/ })).toHaveCount(0);
});
