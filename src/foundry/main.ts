import "./access.ts";
import { BOOKS } from "../rulesets/books.ts";
import { registerAdventure } from "./adventure/register.ts";
import { registerApi } from "./api/register.ts";
import { CardSheet } from "./applications/card-sheet.ts";
import { registerSheet } from "./applications/register-sheet.ts";
import { chooseRuleset } from "./applications/ruleset-choice.ts";
import { Soda6Tracker } from "./applications/tracker.ts";
import { bindBook, registerBookSheets } from "./books/binding.ts";
import { onCanvasDrop } from "./canvas/drop.ts";
import { Soda6Token } from "./canvas/token.ts";
import { ActionModel } from "./data/action.ts";
import { CardModel } from "./data/card.ts";
import { CombatModel } from "./data/combat.ts";
import { RecordModel } from "./data/record.ts";
import { Soda6Actor } from "./documents/actor.ts";
import { Soda6Combat } from "./documents/combat.ts";
import { Soda6Combatant } from "./documents/combatant.ts";
import { Soda6Item } from "./documents/item.ts";
import { Soda6JournalEntry, Soda6JournalPage } from "./documents/journal-entry.ts";
import { Soda6Message } from "./documents/message.ts";
import { Soda6TokenDocument } from "./documents/token.ts";
import { registerHabits } from "./habits/register.ts";
import { registerImport } from "./import/register.ts";
import { registerMigrations } from "./migration/register.ts";
import { loadPartials } from "./partials.ts";
import { listenForReplies } from "./referee/channel.ts";
import { listenForRequests } from "./referee/desk.ts";
import { isLeading, listenForLeaders } from "./referee/lead.ts";
import { takeOver } from "./referee/referee.ts";
import { listen } from "./referee/wire.ts";
import { keepInStep } from "./refresh.ts";
import { addRuleset, rulesets } from "./rulesets.ts";
import { listenForKeys, registerKeys } from "./secrets/exchange.ts";
import { registerSelfCheck } from "./self-check/register.ts";
import { registerSystemSettings } from "./settings.ts";
import { SODA6 } from "./soda6/binding.ts";

const books = BOOKS.map(bindBook);
for (const binding of [SODA6, ...books]) addRuleset(binding);

function registerDocuments(): void {
  CONFIG.Actor.documentClass = Soda6Actor;
  CONFIG.Item.documentClass = Soda6Item;
  CONFIG.Combat.documentClass = Soda6Combat;
  CONFIG.Combatant.documentClass = Soda6Combatant;
  CONFIG.Token.documentClass = Soda6TokenDocument;
  CONFIG.ChatMessage.documentClass = Soda6Message;
  CONFIG.JournalEntry.documentClass = Soda6JournalEntry;
  CONFIG.JournalEntryPage.documentClass = Soda6JournalPage;
  Object.assign(CONFIG.Item.dataModels, { action: ActionModel });
  for (const { id } of rulesets()) Object.assign(CONFIG.Combat.dataModels, { [id]: CombatModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { action: CardModel });
  Object.assign(CONFIG.JournalEntryPage.dataModels, { record: RecordModel });
  CONFIG.Actor.trackableAttributes = {};
}

function registerInterface(): void {
  CONFIG.ui.combat = Soda6Tracker;
  CONFIG.Token.objectClass = Soda6Token;
  registerSheet(Item, CardSheet, ["action"]);
  registerBookSheets(books);
  registerSystemSettings();
  registerKeys();
}

function refereeIfActive(): void {
  if (game.user.isActiveGM) void takeOver();
}

Hooks.once("init", () => {
  registerDocuments();
  registerInterface();
  for (const binding of rulesets()) binding.register();
  registerMigrations();
  registerSelfCheck();
  registerImport();
  registerAdventure();
  registerHabits();
  registerApi();
  void loadPartials();
});

Hooks.once("ready", () => {
  listen();
  listenForLeaders();
  listenForRequests();
  listenForReplies();
  listenForKeys();
  refereeIfActive();
  Hooks.on("userConnected", (user) => void (user.isGM && !isLeading() && refereeIfActive()));
  void loadPartials().then(keepInStep);
  void chooseRuleset();
});

Hooks.on("dropCanvasData", onCanvasDrop);
