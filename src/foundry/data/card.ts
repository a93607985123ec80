import { SYSTEM } from "../system.ts";
import { flag, stored, text, type Flag, type StoredSchema, type Text, type TextMap } from "./fields.ts";
import { StoredModel } from "./stored.ts";

type Schema = StoredSchema & {
  ruleset: Text;
  scene: Text;
  /** Lines and outcomes as text, so that a newer one replaces the older instead of merging into it. */
  entries: TextMap;
  /** The names of its items and aspects, and of actors in case their tokens are deleted. */
  names: TextMap;
  /** What the user typed about it, such as the matter of a check. */
  caption: Text;
  secret: Flag;
  undone: Flag;
};

/** What a chat card shows. Its author can edit it, so the rules never read it. */
export class CardModel extends StoredModel<Schema, ChatMessage.Implementation> {
  static override kind = "card";

  static override defineSchema(): Schema {
    const map = (): TextMap => new foundry.data.fields.TypedObjectField(text());
    return {
      ...stored(),
      ruleset: text(SYSTEM),
      scene: text(),
      entries: map(),
      names: map(),
      caption: text(),
      secret: flag(),
      undone: flag(),
    };
  }
}
