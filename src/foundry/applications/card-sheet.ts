import { ruleset } from "../rulesets.ts";
import { readControls } from "./form.ts";
import { BaseItemSheet } from "./item-sheet.ts";

/** The sheet of an action card, in whichever ruleset. */
export class CardSheet extends BaseItemSheet {
  protected override view(): object {
    const { item } = this;
    return item.isOfType("action") ? { card: ruleset(item.system.ruleset).dealing.recipe(item) } : {};
  }

  protected override chosen(form: HTMLFormElement): object | undefined {
    const { item } = this;
    const values = readControls(form);
    return values && item.isOfType("action")
      ? ruleset(item.system.ruleset).dealing.revise(item, values)
      : undefined;
  }
}
