import {
  flag,
  rowMap,
  stored,
  text,
  whole,
  type Flag,
  type RowMap,
  type StoredSchema,
  type Text,
  type Whole,
} from "./fields.ts";
import { StoredModel } from "./stored.ts";

type Schema = StoredSchema & { fight: Text; pass: Whole; slot: Whole; open: Flag; seats: RowMap };

/** The engine's fight and its seats. Seats live here, not on Combatants, so that one update moves them all. */
export class CombatModel extends StoredModel<Schema, Combat.Implementation> {
  static override kind = "combat";

  static override defineSchema(): Schema {
    return { ...stored(), fight: text(), pass: whole(1), slot: whole(1), open: flag(), seats: rowMap() };
  }
}
