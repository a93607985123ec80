import { JOURNAL_ID } from "../referee/journal.ts";

export class Soda6JournalEntry extends JournalEntry {
  /** The journal of records is not for reading, and deleting it would end undo, so no directory lists it. */
  override get visible(): boolean {
    return this.id !== JOURNAL_ID && super.visible;
  }
}
