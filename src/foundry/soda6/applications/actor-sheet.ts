import type { Options } from "../../../rulesets/soda6/options.ts";
import { BaseActorSheet } from "../../applications/actor-sheet.ts";
import { complain } from "../../applications/form.ts";
import { damageText } from "../../migration/notices.ts";
import { submit } from "../../referee/channel.ts";
import { actionName, readWhole, t } from "../../text.ts";
import { actorByKey, actorKey, itemKey } from "../../world/keys.ts";
import { catalogueCard } from "../hand/cards.ts";
import { giveItem, isInPlay } from "../hand/items.ts";
import { playCard } from "../hand/play.ts";
import { actionRow } from "../world/house.ts";
import { effectsIn } from "../world/rows.ts";
import { effectViews } from "./effect-list.ts";

/** The actions that have a button beside an item, by where the item is. */
const ITEM_ACTIONS: Record<string, string[] | undefined> = {
  pack: ["hold", "wear"],
  hand: ["stow", "drop"],
  worn: ["stow"],
};

/** What the character and vehicle sheets share: equipment and effects. */
export abstract class Soda6ActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: {
      /** Plays the action in `data-do` with the options that the button names. */
      async play(this: Soda6ActorSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const { do: id = "", options = "{}" } = button.dataset;
        // The sheet's own template wrote these options.
        const card = { ...catalogueCard(id), options: JSON.parse(options) as Options };
        const ask = event.shiftKey || "ask" in button.dataset;
        await playCard(card, [this.actor], { ask });
      },
      removeEffect(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): void {
        this.reviseEffect("remove-effect", button);
      },
    },
  };

  /** Effects go through the rules even for the GM, since one may have a twin or have changed a maximum. */
  reviseEffect(command: string, element: HTMLElement, amount?: number): void {
    const { key: effect, secret } = element.closest<HTMLElement>("[data-key]")?.dataset ?? {};
    void submit({
      steps: [
        { do: command, targets: [actorKey(this.actor)], with: { effect, amount, secret: secret === "true" } },
      ],
    });
  }

  protected override view(): object {
    const { actor } = this;
    const items = actor.items.contents.sort((a, b) => a.sort - b.sort);
    const equipment = items.flatMap((item) => {
      if (!item.isEquipment()) return [];
      const { id, name, img, system } = item;
      const options = JSON.stringify({ item: itemKey(item) });
      const actions = actor.isOfType("character")
        ? ITEM_ACTIONS[system.place]?.map((id) => ({ id, name: actionName(id), options }))
        : [];
      return { id, name, img, detail: t(`Place.${system.place}`), durability: system.durability, actions };
    });
    const stored = actor.isOfType("character") || actor.isOfType("vehicle") ? actor.system.effects : {};
    const effects = effectViews(actorKey(actor), effectsIn(stored));
    return { equipment, effects };
  }

  /** The rules pass over these, and they stay stored. */
  protected override problems(): string[] {
    const { actor } = this;
    if (!actor.isOfType("character") && !actor.isOfType("vehicle")) return [];
    const { effects } = actor.system;
    const known = effectsIn(effects);
    // An effect may be a secret from its bearer. One of no kind stands for a deleted one.
    const unread = Object.entries(effects).filter(
      ([key, { kind }]) => game.user.isGM && kind !== "" && !known[key],
    );
    const [deck, keys] = actor.isOfType("character")
      ? [actor.system.deck, [actor.system.owner]]
      : [[], actor.isOfType("vehicle") ? actor.system.occupants : []];
    return [
      ...unread.map(([key, effect]) => damageText(`effects.${key}`, JSON.stringify(effect))),
      ...deck.flatMap((action) => (actionRow(action) ? [] : t("Upkeep.UnknownAction", { action }))),
      ...keys.flatMap((key) => (!key || actor.pack || actorByKey(key) ? [] : t("Upkeep.Gone", { key }))),
    ];
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    element.querySelector(".soda6-effects")?.addEventListener("change", (event) => {
      event.stopPropagation();
      if (!(event.target instanceof HTMLInputElement)) return;
      const amount = readWhole(event.target.value);
      if (amount === undefined) complain(event.target);
      else this.reviseEffect("edit-effect", event.target, amount);
    });
  }

  /** Foundry would copy an item that is in play. It changes hands by the rules instead. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.type === "house" || !(this.isEditable || isInPlay(item))) return null;
    if (!isInPlay(item) || item.actor === this.actor) return super._onDropItem(event, item);
    await giveItem(item, this.actor);
    return null;
  }
}
