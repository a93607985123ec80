import { item } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { answer, expectDocuments, offer, recorded, roll, undo, use } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const held = (name: string, more = {}) => item(name, "weapon", { place: "hand", ...more });

/** Every weapon's whereabouts, so that one too many or too few fails. */
function expectItems(tab: Tab, where: Record<string, string[]>): Promise<void> {
  const holders = ["Hero", "Pal", "Foe", "Thug"].map((name) => [name, { items: where[name] ?? [] }]);
  return expectDocuments(tab, { ...Object.fromEntries(holders), ground: where.ground ?? [] });
}

async function sheetOf(tab: Tab, name: string, left: number) {
  const id = await tab.page.evaluate(
    async ({ name, left }) => {
      const { sheet } = canvas.scene.tokens.getName(name).actor;
      await sheet.render({ force: true, position: { left, top: 0, width: 600 } });
      return sheet.element.id;
    },
    { name, left },
  );
  return tab.page.locator(`[id="${id}"]`);
}

for (const generation of [13, 14] as const) {
  test(`an item is one item through every change of hands, and back (v${generation})`, async ({ open }) => {
    const world = cast({
      Hero: { items: [held("Knife", { durability: 3, notes: "Chipped" })] },
      Pal: { system: { reaction: "ask" } },
      Foe: { items: [held("Club")] },
    });
    const table = await open(generation, world);
    const gm = await table.join("Gamemaster");
    const [hero, pal] = [await table.join("Player 1"), await table.join("Player 2")];
    const Foe = ["Club hand"];
    const steps: [title: string, before: Record<string, string[]>][] = [];
    let now: Record<string, string[]> = { Hero: ["Knife hand"], Foe };
    const step = async (title: string, gesture: Promise<unknown>, after: typeof now) => {
      await gesture;
      await expectItems(hero, after);
      steps.unshift([title, now]);
      now = after;
    };

    await step("Drop", use(hero, "drop"), { ground: ["Knife"], Foe });
    await step("Pick up", use(pal, "pick-up"), { Pal: ["Knife hand"], Foe });
    await offer(hero, "take");
    await expect(hero.notices).toContainText("There is nothing here to use Take on");
    await step("Offer", use(pal, "offer", "Hero"), { Pal: ["Knife hand offered"], Foe });
    await hero.page.locator("#soda6-hand [data-page=usual]").click();
    // A mark left over from an attack does not aim this card.
    await gm.page.evaluate(() =>
      canvas.scene.tokens
        .getName("Thug")
        .update({ x: 900 })
        .then(() => undefined),
    );
    await expectDocuments(hero, { Thug: { x: 900 } });
    await hero.mark("Thug");
    await step("Take", hero.play("Take"), { Hero: ["Knife hand"], Foe });
    await roll(gm, 6, 1, 6, 5);
    await step("Disarm", use(hero, "disarm", "Foe"), { Hero: ["Knife hand"], ground: ["Club"] });
    await use(hero, "throw", "Foe", { item: "Knife" });
    await step("Throw", answer(pal, "Catch"), { Pal: ["Knife hand"], ground: ["Club"] });
    expect(
      await gm.page.evaluate(() => game.actors.getName("Pal").items.getName("Knife").toObject().system),
    ).toMatchObject({ durability: 3, notes: "Chipped" });

    for (const [title, before] of steps) {
      await undo(gm, title);
      await expectItems(hero, before);
    }
    // The disarmed token lost its own club, and not the one of the actor that it copies.
    expect(await gm.page.evaluate(() => game.actors.getName("Foe").items.size)).toBe(1);
  });

  test(`items are dragged between sheets and onto the map, into two hands (v${generation})`, async ({
    open,
  }) => {
    const items = [held("Knife"), held("Fork"), item("Spoon", "weapon", { place: "worn" })];
    const table = await open(generation, cast({ Hero: { items }, Foe: { items: [held("Club")] } }));
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    const own = await sheetOf(hero, "Hero", 700);
    const line = (sheet, name: string) => sheet.locator(".soda6-items li", { hasText: name });

    await hero.drag(line(own, "Spoon").locator("img"), "Pal");
    await expect(hero.notices).toContainText("Hero has no free hand");
    await recorded(hero, async () => hero.drag(line(own, "Fork").locator("img"), await hero.square(2, 2)));
    await recorded(hero, () => hero.drag(line(own, "Knife").locator("img"), "Pal"));
    await expectItems(hero, {
      Hero: ["Knife hand offered", "Spoon worn"],
      Foe: ["Club hand"],
      ground: ["Fork"],
    });
    // What is worn can be dropped too, by way of a hand.
    await recorded(hero, async () => hero.drag(line(own, "Spoon").locator("img"), await hero.square(2, 2)));
    const ground = ["Fork", "Spoon"];
    await expectItems(hero, { Hero: ["Knife hand offered"], Foe: ["Club hand"], ground });

    const [foe, thug] = [await sheetOf(gm, "Foe", 0), await sheetOf(gm, "Thug", 620)];
    await recorded(gm, () => gm.drag(line(foe, "Club").locator("img"), thug.locator(".soda6-gauges")));
    await expectItems(hero, { Hero: ["Knife hand offered"], Thug: ["Club hand"], ground });
    await undo(gm, "Offer");
    await expectItems(hero, { Hero: ["Knife hand offered"], Foe: ["Club hand"], ground });
  });
}

// v14 sends a record and its writes as one batch, so only v13 can stop between them.
for (const lost of ["create", "delete"]) {
  test(`an item is neither doubled nor lost when the GM drops out before its ${lost}`, async ({ open }) => {
    const table = await open(13, cast({ Hero: { items: [held("Knife")] } }));
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await gm.page.evaluate((lost) => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (frame: string) {
        const [{ documentName, action } = {}] = JSON.parse(frame).operations ?? [];
        if (documentName === "JournalEntryPage" || (documentName === "Item" && action !== lost))
          send.call(this, frame);
      };
    }, lost);
    await offer(hero, "drop");
    await expectItems(hero, lost === "create" ? {} : { Hero: ["Knife hand"], ground: ["Knife"] });
    await recorded(hero, () => gm.reload());
    await expectItems(hero, { ground: ["Knife"] });
    await undo(gm, "Drop");
    await expectItems(hero, { Hero: ["Knife hand"] });
  });
}
