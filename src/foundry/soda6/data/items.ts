import template from "../../../../template.json" with { type: "json" };
import { described, text, whole, type Described, type Text, type Whole } from "../../data/fields.ts";
import { StoredModel } from "../../data/stored.ts";

const DEFAULTS = template.Item;

type EquipmentSchema = Described & { durability: Whole; place: Text } &
  /** Who may take it, and for one on the ground, where it lies. */
  Record<"offeredTo" | "scene" | "zone", Text> &
  /** The key that it has kept since it first changed hands, and the address at which that holds. */
  Record<"key" | "address", Text>;
type AspectSchema = Described & { tag: Text };

/** Weapons and gear differ only in their type: a weapon gives no bonus, but some actions need one in hand. */
export class EquipmentModel extends StoredModel<EquipmentSchema, Item.Implementation> {
  static override kind = "equipment";

  static override defineSchema(): EquipmentSchema {
    return {
      ...described(),
      durability: whole(DEFAULTS.gear.durability, 0),
      place: text(DEFAULTS.gear.place),
      offeredTo: text(),
      scene: text(),
      zone: text(),
      key: text(),
      address: text(),
    };
  }
}

export class AspectModel extends StoredModel<AspectSchema, Item.Implementation> {
  static override kind = "aspect";

  static override defineSchema(): AspectSchema {
    return { ...described(), tag: text(DEFAULTS.aspect.tag) };
  }
}
