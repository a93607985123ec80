/** Documents that need nothing beyond their schema. */
import type { DocumentCollection } from "../collection.ts";
import { Document } from "./document.ts";

export class Folder extends Document {
  static override documentName = "Folder";
}

export class Setting extends Document {
  static override documentName = "Setting";
}

export class CombatantGroup extends Document {
  static override documentName = "CombatantGroup";
}

export class JournalEntryCategory extends Document {
  static override documentName = "JournalEntryCategory";
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;
}
