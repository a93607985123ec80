import { text, versioned, type Text, type Versioned } from "./fields.ts";
import { StoredModel } from "./stored.ts";

type Schema = Versioned & { json: Text };

/** One page of the journal: a record, written once and never changed. */
export class RecordModel extends StoredModel<Schema, JournalEntryPage.Implementation> {
  static override kind = "record";

  static override defineSchema(): Schema {
    return { ...versioned(), json: text() };
  }
}
