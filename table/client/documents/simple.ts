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
  declare sort: number;
  declare title: { show: boolean };
  declare text: { content?: string };
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;
}

export class WallDocument extends Document {
  static override documentName = "Wall";
  declare c: [x0: number, y0: number, x1: number, y1: number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;
}

/** In v14 only. */
export class Level extends Document {
  static override documentName = "Level";
  declare background: { src?: string | null; color?: string };
}
