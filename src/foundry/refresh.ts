import { BaseActorSheet } from "./applications/actor-sheet.ts";
import { Hand } from "./applications/hand.ts";
import { Soda6Token } from "./canvas/token.ts";
import { isSealedCard } from "./chat/entries.ts";
import { CardModel } from "./data/card.ts";
import { startAfresh } from "./referee/commit.ts";
import { isLeading } from "./referee/lead.ts";
import { isOurJournal, lacksRecord, lastStamp } from "./referee/volumes.ts";
import { rulesets } from "./rulesets.ts";
import { SYSTEM } from "./system.ts";
import { forgetProgress } from "./world/progress.ts";
import { stateAt } from "./world/venue.ts";

const FIGHT_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createCombat",
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "createToken",
  "updateToken",
  "deleteToken",
  "updateJournalEntry",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createItem",
  "updateItem",
  "deleteItem",
] as const;
export const MAP_HOOKS = [
  "canvasReady",
  "updateScene",
  "createRegion",
  "updateRegion",
  "deleteRegion",
] as const;
const HAND_HOOKS = ["controlToken", "updateUser", "userConnected", "createChatMessage"] as const;

let hand: Hand | undefined;

/** One record arrives as several updates, so everything is drawn once after the last of them. */
const redrawFight = foundry.utils.debounce(() => {
  for (const combat of game.combats) combat.setupTurns();
  void ui.combat.render();
  for (const token of canvas.tokens?.placeables ?? []) if (token instanceof Soda6Token) token.refreshMarks();

  for (const { showing } of rulesets()) showing.draw();
  hand?.refresh();
}, 10);

const redrawHand = foundry.utils.debounce(() => hand?.refresh(), 0);

/** A GM may add a combatant, or fell or remove the one that a slot was waiting for. The order then has to follow. */
const settleCombats = foundry.utils.debounce(() => {
  if (!isLeading()) return;
  for (const combat of game.combats) {
    const state = stateAt({ ruleset: combat.ruleset, combat });
    const standing = state.ids("seats").some((key) => !state.binding.rules.isOut(state, key));
    if (combat.started && standing) void combat.command("settle");
  }
}, 100);

export function redrawCards(): void {
  redrawHand();
  for (const sheet of foundry.applications.instances.values())
    if (sheet instanceof BaseActorSheet) void sheet.render();
}

/** Shows what a key that has just arrived opens. */
export const redrawSecrets = foundry.utils.debounce(() => {
  forgetProgress();
  redrawFight();
  redrawCards();
  // Draw Steel calls it, though the v13 types lack it.
  const log = ui.chat as typeof ui.chat & {
    updateMessage(message: ChatMessage.Implementation): Promise<void>;
  };
  for (const message of game.messages)
    if (message.system instanceof CardModel && isSealedCard(message.system)) void log.updateMessage(message);
}, 10);

/** Keeps the tracker, the tokens and the hand in step with the documents. */
export function keepInStep(): void {
  hand = new Hand();
  const fightChanged = (): void => {
    forgetProgress();
    redrawFight();
  };
  for (const hook of [...FIGHT_HOOKS, ...MAP_HOOKS]) Hooks.on(hook, fightChanged);
  for (const hook of HAND_HOOKS) Hooks.on(hook, () => redrawHand());
  for (const hook of ["createCombatant", "deleteCombatant", "updateCombatant", "createActiveEffect"] as const)
    Hooks.on(hook, () => settleCombats());
  Hooks.on("createJournalEntryPage", ({ parent, name }) => {
    if (isOurJournal(parent?.id) && lacksRecord(Number(name) - 1)) void startAfresh();
  });
  Hooks.on("updateJournalEntry", ({ id }, changed) => {
    const stamped = isOurJournal(id) && foundry.utils.hasProperty(changed, `flags.${SYSTEM}.stamp`);
    if (stamped && lacksRecord(lastStamp())) void startAfresh();
  });
  Hooks.on("updateActor", (_actor, changed) => {
    // A stamp marks the referee's own write, which has settled already.
    if (!foundry.utils.hasProperty(changed, "system.stamp")) settleCombats();
  });

  fightChanged();
}
