import type { Tab } from "./tab.ts";

/** Everything that the tab holds of the world, as a seed for another table. */
export function worldIn(tab: Tab): Promise<Record<string, Record<string, unknown>[]>> {
  return tab.page.evaluate(() =>
    Object.fromEntries(
      ["users", "actors", "items", "scenes", "combats", "messages", "journal"].map((name) => [
        name,
        game[name].map((document) => document.toObject()),
      ]),
    ),
  );
}

/** Opens the sheet of the document with this UUID, alone. It needs no canvas. */
export async function sheetOf(tab: Tab, uuid: string) {
  const id = await tab.page.evaluate(async (uuid) => {
    for (const app of foundry.applications.instances.values()) if (app.document) await app.close();
    const found = await fromUuid(uuid);
    return (await (found.documentName === "Token" ? found.actor : found).sheet.render(true)).id;
  }, uuid);
  return tab.page.locator(`[id="${id}"]`);
}

/** Has the first combatant who can attack an NPC do so. Resolves to the card's id, or to nothing if none can. */
export function attackIn(gm: Tab, ruleset: string): Promise<string | undefined> {
  return gm.page.evaluate(async (ruleset) => {
    const combat = game.combats.find(({ type }) => type === ruleset);
    const before = game.messages.size;
    for (const { key: by, actor: attacker } of combat.turns)
      for (const { key } of combat.turns.filter(({ key, actor }) => key !== by && !actor.hasPlayerOwner)) {
        const mode = attacker.items.contents[0]?.system.modes?.[0];
        await combat.request({ steps: [{ by, do: "attack", targets: [key], with: mode ? { mode } : {} }] });
        if (game.messages.size > before) return game.messages.contents[before].id;
      }
  }, ruleset);
}

export function endRoundIn(gm: Tab, ruleset: string): Promise<number> {
  return gm.page.evaluate(
    async (ruleset) => (await game.combats.find(({ type }) => type === ruleset).nextRound()).round,
    ruleset,
  );
}
