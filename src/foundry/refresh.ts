import { roundOrder } from "../engine/order.ts";
import { soda6 } from "../rulesets/soda6/rules.ts";
import { CharacterSheet } from "./applications/character-sheet.ts";
import { gmTools } from "./applications/gm-tools.ts";
import { Hand } from "./applications/hand.ts";
import { Soda6Token } from "./canvas/token.ts";
import { drawPlay, drawZones } from "./canvas/zones.ts";
import { forgetProgress } from "./world/progress.ts";
import { DocumentState } from "./world/state.ts";
import { forgetMaps } from "./map/scene-map.ts";
import { VehicleSheet } from "./applications/vehicle-sheet.ts";

const FIGHT_HOOKS = [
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
const MAP_HOOKS = ["canvasReady", "updateScene", "createRegion", "updateRegion", "deleteRegion"] as const;
const HAND_HOOKS = ["controlToken", "updateUser", "userConnected", "createChatMessage"] as const;

let hand: Hand | undefined;

/** One record arrives as several updates, so everything is drawn once after the last of them. */
const redrawFight = foundry.utils.debounce(() => {
  for (const combat of game.combats) combat.setupTurns();
  void ui.combat.render();
  for (const token of canvas.tokens?.placeables ?? []) if (token instanceof Soda6Token) token.refreshMarks();

  drawPlay();
  hand?.refresh();
}, 10);

const redrawZones = foundry.utils.debounce(drawZones, 10);

const redrawHand = foundry.utils.debounce(() => hand?.refresh(), 0);

/** A GM may fell or remove the one combatant that a slot was waiting for. The order then has to move on. */
const settleCombats = foundry.utils.debounce(() => {
  if (!game.user.isActiveGM) return;
  for (const combat of game.combats) {
    if (combat.started && roundOrder(soda6, new DocumentState({ combat })).length > 0)
      void combat.command("settle");
  }
}, 100);

export function redrawCards(): void {
  redrawHand();
  for (const sheet of foundry.applications.instances.values())
    if (sheet instanceof CharacterSheet) void sheet.render();
}

/** Keeps the tracker, the tokens and the hand in step with the documents. */
export function keepInStep(): void {
  hand = new Hand();
  const fightChanged = (): void => {
    forgetProgress();
    redrawFight();
  };
  for (const hook of FIGHT_HOOKS) Hooks.on(hook, fightChanged);
  for (const hook of HAND_HOOKS) Hooks.on(hook, () => redrawHand());
  for (const hook of MAP_HOOKS) {
    Hooks.on(hook, () => {
      forgetMaps();
      redrawZones();
      fightChanged();
    });
  }
  // A vehicle's facing is its token's, so the sheet has to follow that too.
  Hooks.on(
    "updateToken",
    ({ actor }, changed) =>
      void ("rotation" in changed && actor?.sheet instanceof VehicleSheet && actor.sheet.render()),
  );
  Hooks.on("controlToken", () => gmTools().showTargets());
  for (const hook of ["deleteCombatant", "updateCombatant", "createActiveEffect"] as const)
    Hooks.on(hook, () => settleCombats());
  Hooks.on("updateActor", (_actor, changed) => {
    // A stamp marks the referee's own write, which has settled already.
    if (!foundry.utils.hasProperty(changed, "system.stamp")) settleCombats();
  });
  drawZones();
  fightChanged();
}
