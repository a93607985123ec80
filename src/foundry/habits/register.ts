import { BaseActorSheet } from "../applications/actor-sheet.ts";
import { HabitActor } from "./actor.ts";
import { showActiveEffects } from "./effect-list.ts";
import { markHud, registerStatuses } from "./statuses.ts";

export function registerHabits(): void {
  CONFIG.Actor.documentClass = HabitActor;
  registerStatuses();
  Hooks.on("renderTokenHUD", (hud, element) => markHud(hud.object?.actor, element));
  Hooks.on("renderActorSheetV2", (sheet, element) => {
    if (sheet instanceof BaseActorSheet) void showActiveEffects(sheet.actor, element, sheet.isEditable);
  });
}
