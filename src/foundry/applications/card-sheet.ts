import * as v from "valibot";
import { damageText } from "../migration/notices.ts";
import { isRuleset, ruleset } from "../rulesets.ts";
import { t } from "../text.ts";
import { changedName, readControls, valuesOf } from "./form.ts";
import { BaseItemSheet } from "./item-sheet.ts";

/** The sheet of an action card, in whichever ruleset. */
export class CardSheet extends BaseItemSheet {
  protected override view(): object {
    const { item } = this;
    return item.isOfType("action") ? { card: ruleset(item.system.ruleset).dealing.recipe(item) } : {};
  }

  protected override problems(): string[] {
    if (!this.item.isOfType("action")) return [];
    const { action, options, ruleset: id } = this.item.system;
    const { showing, options: schema } = ruleset(id);
    const unread = Object.entries(options).filter(([name, value]) => !v.is(schema, { [name]: value }));
    return [
      ...(isRuleset(id) ? [] : [damageText("ruleset", JSON.stringify(id))]),
      ...(showing.look(action).category ? [] : [t("Upkeep.UnknownAction", { action })]),
      ...unread.map(([name, value]) => damageText(`options.${name}`, JSON.stringify(value))),
    ];
  }

  /** The choices are stored as one value, so the others are taken from the item and not from the form. */
  protected override chosen(form: HTMLFormElement, event: Event | null): object | undefined {
    const { item } = this;
    if (!item.isOfType("action")) return undefined;
    const { dealing } = ruleset(item.system.ruleset);
    const name = changedName(event);
    const { controls } = dealing.recipe(item);
    const others = controls.filter((control) => control.name !== name);
    const changed = others.length < controls.length ? readControls(form, undefined, name) : undefined;
    return changed && dealing.revise(item, { ...valuesOf(others), ...changed });
  }
}
