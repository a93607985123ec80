import template from "../../../template.json" with { type: "json" };
import { described, text, type Described, type Text } from "./fields.ts";
import { StoredModel } from "./stored.ts";

type Schema = Described & { ruleset: Text; action: Text; options: foundry.data.fields.ObjectField };

/** An action with its choices made: a character's own move. */
export class ActionModel extends StoredModel<Schema, Item.Implementation> {
  static override kind = "action";

  static override defineSchema(): Schema {
    return {
      ...described(),
      ruleset: text(template.Item.action.ruleset),
      action: text(template.Item.action.action),
      options: new foundry.data.fields.ObjectField(),
    };
  }
}
