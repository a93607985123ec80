import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToUtf8, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { expect, type Locator } from "@playwright/test";
import { PRESETS } from "../../src/rulesets/soda6/presets.ts";
import type { Tab } from "./tab.ts";

/** Values for a form's controls by name: an option's value or label, a number, a flag, or the boxes to tick. */
export type Choices = Record<string, string | number | boolean | string[]>;

/** Dice for the GM's tab. A plain number is a face of a d8. */
export function roll(gm: Tab, ...dice: (number | [number, number])[]): Promise<void> {
  return gm.loadDice(...dice.map((die): [number, number] => (typeof die === "number" ? [die, 8] : die)));
}

/** Makes a gesture, and waits until the tab has seen the record that it leads to. A refusal shows in the failure. */
export async function recorded(tab: Tab, gesture: () => Promise<unknown>): Promise<void> {
  const stamp = await tab.page.evaluate(() => game.journal.get("soda6Journal0000")?.flags.soda6?.stamp ?? 0);
  await gesture();
  await tab.page
    .waitForFunction((stamp) => game.journal.get("soda6Journal0000")?.flags.soda6?.stamp > stamp, stamp, {
      timeout: 10_000,
      polling: 10,
    })
    .catch(async () => {
      throw new Error(`Nothing was recorded. Notices: ${await tab.notices.innerText()}`);
    });
}

export function dialog(tab: Tab): Locator {
  return tab.page.locator("form.soda6-dialog");
}

/** Fills in controls in order. Lists that share a name take an array, one value each. */
export async function choose(form: Locator, choices: Choices): Promise<void> {
  for (const [name, wanted] of Object.entries(choices)) {
    const inputs = form.locator(`[name="${name}"]`);
    const kind = await inputs.first().getAttribute("data-kind");
    for (const [place, value] of [wanted].flat().entries()) {
      if (kind === "choice") await inputs.nth(place).selectOption(String(value));
      else if (kind === "flag") await inputs.setChecked(value === true);
      else if (kind === "number" || kind === "text") await inputs.fill(String(value));
      else {
        const labelled = form.locator("label", { hasText: String(value) }).locator(`[name="${name}"]`);
        await form.locator(`[name="${name}"][value="${value}"]`).or(labelled).first().check();
      }
    }
  }
}

/** Turns the hand to a catalogue row's page, and gives its card. */
export async function cardOf(tab: Tab, id: string): Promise<Locator> {
  const page = PRESETS.find((preset) => preset.id === id)?.category ?? "usual";
  const link = tab.page.locator(`#soda6-hand [data-page=${page}]`);
  if (!(await link.getAttribute("aria-current"))) await link.click();
  await link.and(tab.page.locator("[aria-current]")).waitFor();
  return tab.page.locator(`#soda6-hand [data-card="${id}"]`);
}

/** Clicks a row's card, or drops it on a target. With `shift`, its options open. */
export async function offer(tab: Tab, id: string, target?: Parameters<Tab["drag"]>[1], shift = false) {
  const card = await cardOf(tab, id);
  await (target ? tab.drag(card, target, shift) : tab.click(card.locator(".soda6-play"), shift));
}

/** Plays a row from the hand, through its dialog if there are choices. */
export function use(tab: Tab, id: string, target?: Parameters<Tab["drag"]>[1], choices?: Choices) {
  return recorded(tab, async () => {
    await offer(tab, id, target, choices !== undefined);
    if (!choices) return;
    await choose(dialog(tab), choices);
    await dialog(tab).locator("[type=submit]").click();
  }).then(() => dialog(tab).waitFor({ state: "detached" }));
}

/** Presses a button of the question above the hand. */
export function answer(tab: Tab, name: string): Promise<void> {
  return recorded(tab, () => tab.question.getByRole("button", { name, exact: true }).first().click());
}

export function undo(tab: Tab, title: string): Promise<void> {
  const standing = tab.reports.and(tab.page.locator(":not(.undone)"));
  const card = standing.filter({ has: tab.page.getByRole("heading", { name: title, exact: true }) }).last();
  return recorded(tab, () => card.getByRole("button", { name: "Undo" }).click());
}

/** Seats every token, and opens round 1. */
export function startCombat(gm: Tab): Promise<void> {
  return gm.page.evaluate(async () => {
    const sceneId = canvas.scene.id;
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
    await (await Combat.create({ scene: sceneId, active: true, combatants })).startCombat();
  });
}

export function nextRound(gm: Tab): Promise<void> {
  return recorded(gm, () => gm.tracker.locator("[data-action=nextRound]").click());
}

/**
 * What the documents say: each token's actor by name, and what lies on the ground. Effects and items are sorted
 * lists of short texts, such as "hindrance 5", "stance quick" and "Knife hand", so that a stray one fails a match.
 */
export async function documents(tab: Tab): Promise<Record<string, unknown>> {
  const keys = await tab.page.evaluate(() => game.settings.get("soda6", "keyrings")[game.userId]?.keys ?? {});
  const summary = await storedSummary(tab);
  for (const actor of Object.values(summary))
    if (actor.effects)
      actor.effects = actor.effects.flatMap((effect) => effectText(opened(effect, keys))).sort();
  return summary;
}

/** A sealed effect in the clear, if the tab has its key. */
function opened(effect, keys: Record<string, string>) {
  const [lock, box] = effect.sealed?.split("|") ?? [];
  if (!keys[lock]) return effect;
  return JSON.parse(
    bytesToUtf8(managedNonce(xchacha20poly1305)(hexToBytes(keys[lock])).decrypt(hexToBytes(box))),
  );
}

function effectText({ kind, value, stat, with: plan = {} }) {
  const parts = [
    kind,
    value,
    stat,
    plan.approach,
    plan.mode,
    plan.organ,
    plan.matter,
    plan.action?.do,
    plan.poses,
  ];
  return kind ? parts.flat().filter(Boolean).join(" ") : [];
}

function storedSummary(tab: Tab) {
  return tab.page.evaluate(() => {
    const actors = canvas.scene.tokens.map(({ id, name, x, y, elevation, rotation, actor }) => {
      const { life, armor, energy, sanity, approaches, effects, ...rest } = actor.system;
      const { weakness, xp, awake, healer, slain, speed, occupants } = rest;
      const gear = actor.items.filter(({ type }) => type === "weapon" || type === "gear");
      // A seat is stored only once it differs from a new one, which has one action.
      const seat =
        game.combat?.system.seats[game.combat.combatants.find(({ tokenId }) => tokenId === id)?.key];
      const summary = {
        ...{ elevation, rotation, speed, occupants },
        ...{ x, y, weakness, xp, awake, healer, slain, ...approaches },
        ...{ life: life?.value, armor: armor.value, energy: energy?.value, sanity: sanity?.value },
        maxLife: life?.max,
        actions: seat?.actions ?? 1,
        effects: Object.values(effects),
        items: gear
          .map(({ name, system }) => `${name} ${system.place}${system.offeredTo && " offered"}`)
          .sort(),
        aspects: actor.items.filter(({ type }) => type === "aspect").map(({ name }) => name),
      };
      return [name, summary];
    });
    const ground = game.items.filter(({ system }) => system.place === "ground").map(({ name }) => name);
    return {
      ...Object.fromEntries(actors),
      ground: ground.sort(),
      round: game.combat?.round ?? 0,
      time: game.time.worldTime,
    };
  });
}

export function expectDocuments(tab: Tab, values: Record<string, unknown>): Promise<void> {
  return expect.poll(() => documents(tab), { intervals: [20, 100, 250] }).toMatchObject(values);
}
