import { FORMAT } from "../system.ts";
import { text, whole, type Text, type Whole } from "./fields.ts";

type Schema = { format: Whole; json: Text };

/** One page of the journal: a record, written once and never changed. */
export class RecordModel extends foundry.abstract.TypeDataModel<Schema, JournalEntryPage.Implementation> {
  static override defineSchema(): Schema {
    return { format: whole(FORMAT), json: text() };
  }
}
