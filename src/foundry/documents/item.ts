import { artPath } from "../system.ts";

export class Soda6Item<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork({ type }: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: artPath(type === "weapon" || type === "aspect" || type === "action" ? type : "gear") };
  }

  isOfType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    const own: string = this.type;
    return own === type;
  }

  isEquipment(): this is Item.OfType<"weapon" | "gear"> {
    return this.isOfType("weapon") || this.isOfType("gear");
  }
}
