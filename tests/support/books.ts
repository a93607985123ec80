import { expect, type Locator } from "@playwright/test";
import type { Data } from "../../table/common/data.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import { choose, dialog, recorded, type Choices } from "./play.ts";
import type { Tab } from "./tab.ts";

type Target = Parameters<Tab["drag"]>[1];
type Die = [face: number, size: number];

/** Queues dice on the GM's tab. Every die after them shows the same share of its size as `rest`. */
export function dice(gm: Tab, rest: Die, ...first: Die[]): Promise<void> {
  return gm.page.evaluate(
    ({ rest, first }) => {
      CONFIG.Dice.randomUniform = () => {
        const [face, size] = first.shift() ?? rest;
        return 1 - (face - 0.5) / size;
      };
    },
    { rest, first },
  );
}

export const d100 = (...faces: number[]): Die[] => faces.map((face) => [face, 100]);
export const d6 = (count: number, face: number): Die[] => Array.from({ length: count }, () => [face, 6]);

export async function turnTo(tab: Tab, page: string): Promise<void> {
  const link = tab.page.locator(`#soda6-hand [data-page=${page}]`);
  if (await link.getAttribute("aria-current")) return;
  await link.click();
  await link.and(tab.page.locator("[aria-current]")).waitFor();
}

/** The hands of one book. A card is named by its action, then a space and any text on it. */
export function handOf(ruleset: string) {
  const actions = BOOKS.find(({ rules }) => rules.id === ruleset)?.actions ?? {};

  async function card(tab: Tab, name: string): Promise<Locator> {
    const [id = "", ...words] = name.split(" ");
    await turnTo(tab, actions[id]?.when === "gm" ? "gm" : (actions[id]?.category ?? "usual"));
    return tab.page
      .locator(`#soda6-hand :is([data-card="${id}"], [data-card^="${id}:"])`)
      .filter({ hasText: words.join(" ") })
      .first();
  }

  /** Clicks a card, or drops it on a target. With `choices`, it goes through the dialog. */
  async function offer(tab: Tab, name: string, target?: Target, choices?: Choices): Promise<void> {
    const face = await card(tab, name);
    const shift = choices !== undefined;
    await (target ? tab.drag(face, target, shift) : tab.click(face.locator(".soda6-play"), shift));
    if (choices) await submit(tab, choices);
  }

  async function play(...what: Parameters<typeof offer>): Promise<void> {
    await recorded(what[0], () => offer(...what));
    await dialog(what[0]).waitFor({ state: "detached" });
  }

  return { actions, card, offer, play };
}

/** Fills in the open dialog, which is drawn again after each list or box, and presses Play. */
export async function submit(tab: Tab, choices: Choices): Promise<void> {
  for (const [name, value] of Object.entries(choices)) {
    await choose(dialog(tab), { [name]: value });
    await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await dialog(tab).locator("[type=submit]").click();
}

/** Holds a card over a point of the map. The caller lets go. */
export async function hover(tab: Tab, card: Locator, { x, y }: { x: number; y: number }): Promise<void> {
  await card.hover();
  await tab.page.mouse.down();
  await tab.page.mouse.move(x - 2, y, { steps: 4 });
  await tab.page.mouse.move(x, y, { steps: 2 });
}

/** How many shapes a named layer of the map shows, and whether in the colour of a refusal. */
export function drawn(tab: Tab, name: string): Promise<{ shapes: number; refused: boolean }> {
  return tab.page.evaluate((name) => {
    const layer = canvas.interface.children.find((child) => child.name === name);
    const shapes = layer?.children[0].geometry.graphicsData ?? [];
    // Each is traced twice, dark and light.
    return { shapes: shapes.length / 2, refused: shapes[0]?.fillStyle.color === 0xd92644 };
  }, name);
}

export function endTurn(tab: Tab): Promise<void> {
  return recorded(tab, () => tab.page.locator(".soda6-end-turn").click());
}

export function finishNpcs(gm: Tab): Promise<void> {
  return recorded(gm, () => gm.tracker.locator("[data-action=finishNpcs]").click());
}

export async function endCombat(gm: Tab): Promise<void> {
  await gm.tracker.locator("[data-action=endCombat]").click();
  await recorded(gm, () => gm.confirm("Yes"));
  await expect.poll(() => gm.round()).toBeUndefined();
}

export function expectOrder(tab: Tab, names: string[]): Promise<void> {
  return expect(tab.page.locator(".soda6-slot:not(.out) .soda6-row strong")).toHaveText(names);
}

/** Checks the stored fields of an actor, found by its token's name or its own. */
export function expectSystem(tab: Tab, name: string, values: Data): Promise<void> {
  const read = () =>
    tab.page.evaluate(
      (name) => (game.scenes.active?.tokens.getName(name)?.actor ?? game.actors.getName(name))._source.system,
      name,
    );
  return expect.poll(read, { message: name, intervals: [20, 100, 250] }).toMatchObject(values);
}

export async function openSheet(tab: Tab, name: string): Promise<Locator> {
  const id = await tab.page.evaluate(async (name) => {
    const { sheet } =
      game.scenes.active?.tokens.getName(name)?.actor ??
      game.actors.getName(name) ??
      game.items.getName(name);
    await sheet.render({ force: true });
    return sheet.id as string;
  }, name);
  return tab.page.locator(`[id="${id}"]`);
}

/** Seats these tokens, in this order, and presses the tracker's button. */
export async function begin(gm: Tab, ...names: string[]): Promise<void> {
  await gm.page.evaluate(async (names) => {
    const { id: sceneId, tokens } = game.scenes.active;
    const combatants = names
      .map((name) => tokens.getName(name))
      .map(({ id, actorId, hidden }) => ({ tokenId: id, actorId, sceneId, hidden }));
    await Combat.create({ scene: sceneId, active: true, combatants });
  }, names);
  await recorded(gm, () => gm.tracker.locator("[data-action=startCombat]").click());
}
