import type { Data } from "../common/data.ts";
import type { Enricher } from "./applications/text-editor.ts";
import { Token } from "./canvas/token.ts";
import { welcome } from "./connection.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Adventure } from "./documents/adventure.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import type { Document } from "./documents/document.ts";
import { Macro } from "./documents/macro.ts";
import type { DocumentConfig } from "./documents/registry.ts";
import { RegionDocument } from "./documents/region.ts";
import { Scene } from "./documents/scene.ts";
import {
  CombatantGroup,
  Folder,
  JournalEntry,
  JournalEntryCategory,
  JournalEntryPage,
  Setting,
  WallDocument,
} from "./documents/simple.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { strict } from "./strict.ts";
import { CombatTracker } from "./ui/combat-tracker.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  CombatantGroup,
  Folder,
  Item,
  JournalEntry,
  JournalEntryCategory,
  JournalEntryPage,
  Macro,
  RegionDocument,
  Scene,
  Setting,
  TokenDocument,
  User,
  WallDocument,
};

type Typed<C> = Omit<DocumentConfig, "documentClass"> & { documentClass: C };

function typed<C extends typeof Document>(documentClass: C): Typed<C> {
  const name = documentClass.documentName;
  return {
    documentClass,
    dataModels: {},
    typeLabels: Object.fromEntries(documentClass.TYPES.map((type) => [type, `TYPES.${name}.${type}`])),
  };
}

const DEAD = { id: "dead", name: "Dead", img: "icons/svg/skull.svg" };

export class Config {
  ActiveEffect = strict("CONFIG.ActiveEffect", typed(ActiveEffect));
  Actor = strict("CONFIG.Actor", { ...typed(Actor), trackableAttributes: {} });
  ChatMessage = strict("CONFIG.ChatMessage", typed(ChatMessage));
  Combat = strict("CONFIG.Combat", { ...typed(Combat), initiative: { formula: null, decimals: 2 } });
  Combatant = strict("CONFIG.Combatant", typed(Combatant));
  CombatantGroup = strict("CONFIG.CombatantGroup", typed(CombatantGroup));
  Item = strict("CONFIG.Item", typed(Item));
  JournalEntryPage = strict("CONFIG.JournalEntryPage", typed(JournalEntryPage));
  Folder = strict("CONFIG.Folder", { documentClass: Folder });
  JournalEntry = strict("CONFIG.JournalEntry", { documentClass: JournalEntry });
  JournalEntryCategory = strict("CONFIG.JournalEntryCategory", { documentClass: JournalEntryCategory });
  Adventure = strict("CONFIG.Adventure", { documentClass: Adventure });
  Macro = strict("CONFIG.Macro", { documentClass: Macro });
  Region = strict("CONFIG.Region", { documentClass: RegionDocument });
  Scene = strict("CONFIG.Scene", { documentClass: Scene });
  Setting = strict("CONFIG.Setting", { documentClass: Setting });
  Token = strict("CONFIG.Token", { documentClass: TokenDocument, objectClass: Token });
  User = strict("CONFIG.User", { documentClass: User });
  Wall = strict("CONFIG.Wall", { documentClass: WallDocument });
  Dice = strict("CONFIG.Dice", { rolls: [Roll], randomUniform: (): number => Math.random() });
  TextEditor = strict<{ enrichers: Enricher[] }>("CONFIG.TextEditor", { enrichers: [] });
  ui = strict("CONFIG.ui", { combat: CombatTracker });
  sounds = strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" });
  queries: Record<string, ((data: unknown, context: Data) => unknown) | undefined> = {};
  statusEffects: object = welcome.generation >= 14 ? { dead: DEAD } : [DEAD];
  specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
  canvasTextStyle = new PIXI.TextStyle({
    fontFamily: "sans-serif",
    fontSize: 36,
    fill: "#ffffff",
    stroke: "#111111",
    strokeThickness: 4,
    lineJoin: "round",
    align: "center",
  });
}
