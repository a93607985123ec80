import { RESOURCES } from "../rulesets/soda6/model.ts";
import { VehicleSheet } from "./applications/vehicle-sheet.ts";
import { CharacterSheet } from "./applications/character-sheet.ts";
import { Soda6ItemSheet } from "./applications/item-sheet.ts";
import { Soda6Tracker } from "./applications/tracker.ts";
import { onCanvasDrop } from "./canvas/drop.ts";
import { Soda6Token } from "./canvas/token.ts";
import { CardModel } from "./data/card.ts";
import { CharacterModel } from "./data/character.ts";
import { CombatModel } from "./data/combat.ts";
import { ActionModel, AspectModel, EquipmentModel } from "./data/items.ts";
import { RecordModel } from "./data/record.ts";
import { VehicleModel } from "./data/vehicle.ts";
import { Soda6Actor } from "./documents/actor.ts";
import { Soda6Combat } from "./documents/combat.ts";
import { Soda6Combatant } from "./documents/combatant.ts";
import { Soda6Item } from "./documents/item.ts";
import { Soda6JournalEntry } from "./documents/journal-entry.ts";
import { Soda6Message } from "./documents/message.ts";
import { loadPartials } from "./partials.ts";
import { listen } from "./referee/channel.ts";
import { takeOver } from "./referee/referee.ts";
import { keepInStep, redrawCards } from "./refresh.ts";
import { SYSTEM } from "./system.ts";
import { onChatMessage } from "./chat/ask-command.ts";
import { HouseModel } from "./data/house.ts";
import { registerSettings } from "./settings.ts";
import { Soda6TokenDocument } from "./documents/token.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = Soda6Actor;
  CONFIG.Item.documentClass = Soda6Item;
  CONFIG.Combat.documentClass = Soda6Combat;
  CONFIG.Combatant.documentClass = Soda6Combatant;
  CONFIG.Token.documentClass = Soda6TokenDocument;
  CONFIG.ChatMessage.documentClass = Soda6Message;
  CONFIG.JournalEntry.documentClass = Soda6JournalEntry;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, vehicle: VehicleModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: EquipmentModel,
    gear: EquipmentModel,
    aspect: AspectModel,
    action: ActionModel,
    house: HouseModel,
  });
  Object.assign(CONFIG.Combat.dataModels, { soda6: CombatModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { action: CardModel });
  Object.assign(CONFIG.JournalEntryPage.dataModels, { record: RecordModel });
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...RESOURCES], value: ["weakness", "xp"] },
    vehicle: { bar: ["armor"], value: ["speed"] },
  };
}

function registerInterface(): void {
  CONFIG.ui.combat = Soda6Tracker;
  CONFIG.Token.objectClass = Soda6Token;
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = { makeDefault: true, label: "SODA6.Sheet.Label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...usual, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, VehicleSheet, { ...usual, types: ["vehicle"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, Soda6ItemSheet, usual);
  registerSettings(redrawCards);
}

function refereeIfActive(): void {
  if (game.user.isActiveGM) void takeOver();
}

Hooks.once("init", () => {
  registerDocuments();
  registerInterface();
  void loadPartials();
});

Hooks.once("ready", () => {
  listen();
  refereeIfActive();
  Hooks.on("userConnected", (user) => void (user.isGM && refereeIfActive()));
  void loadPartials().then(keepInStep);
});

Hooks.on("dropCanvasData", onCanvasDrop);
Hooks.on("chatMessage", onChatMessage);
