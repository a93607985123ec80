import { isOurJournal } from "../referee/volumes.ts";

export class Soda6JournalEntry extends JournalEntry {
  /** The journal of records is not for reading, and deleting it would end undo, so no directory lists it. */
  override get visible(): boolean {
    return !isOurJournal(this.id) && super.visible;
  }
}

export class Soda6JournalPage<
  SubType extends JournalEntryPage.SubType = JournalEntryPage.SubType,
> extends JournalEntryPage<SubType> {
  /** Only the referee makes records. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof JournalEntryPage.createDialog>
  ): ReturnType<typeof JournalEntryPage.createDialog> {
    const offered: object = { types: this.TYPES.filter((type) => type !== "record"), ...options };
    return super.createDialog(data, createOptions, offered);
  }
}
