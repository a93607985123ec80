import { isBranch } from "../../engine/change.ts";
import { HANDS } from "../../rulesets/soda6/items.ts";
import { newcomerOf, rulesetOf, worldRuleset } from "../rulesets.ts";
import { artPath } from "../system.ts";
import { actionName, notify, t } from "../text.ts";
import { addressOf, writeAddress } from "../world/keys.ts";

export class Soda6Item<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork({ type }: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: artPath(type === "action" ? type : newcomerOf(type).art) };
  }

  /** Only the types of the world's ruleset are offered. Those of the others go on working. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const offered: object = { types: [...worldRuleset().itemTypes, "action"], ...options };
    return super.createDialog(data, createOptions, offered);
  }

  isOfType<Type extends Item.SubType>(type: Type): this is Item.OfType<Type> {
    const own: string = this.type;
    return own === type;
  }

  isEquipment(): this is Item.OfType<"weapon" | "gear"> {
    return this.isOfType("weapon") || this.isOfType("gear");
  }

  /** An actor has two hands. The rules count them for their own moves, which carry a stamp. */
  #overfillsHands(system: unknown): boolean {
    if (!isBranch(system) || system.place !== "hand") return false;
    const held = this.actor?.items.filter(
      (item) => item.id !== this.id && item.isEquipment() && item.system.place === "hand",
    );
    return (held?.length ?? 0) >= HANDS;
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.isOfType("action") && !foundry.utils.hasProperty(data, "system.ruleset"))
      this.updateSource({ system: { ruleset: (rulesetOf(this.actor) ?? worldRuleset()).id } });
    if (!this.isEquipment() || !this.actor || this.system.address === writeAddress(addressOf(this))) return;
    // A copy starts in the pack if it cannot be where its original is.
    if (this.system.place === "ground" || this.#overfillsHands(this.system))
      this.updateSource({ system: { place: "pack" } });
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const typed =
      this.isEquipment() &&
      this.system.place !== "hand" &&
      !foundry.utils.hasProperty(changed, "system.stamp");
    if (!typed || !this.#overfillsHands(changed.system)) return;
    notify("warn", t("Refusal.needsFreeHand", { actor: this.actor?.name ?? "", action: actionName("hold") }));
    void this.sheet?.render();
    return false;
  }
}
