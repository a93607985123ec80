import type { Gauge } from "../../rulesets/soda6/model.ts";
import type { Options } from "../../rulesets/soda6/options.ts";
import { catalogueCard } from "../hand/cards.ts";
import { giveItem, isInPlay } from "../hand/items.ts";
import { markedTargets, playCard } from "../hand/play.ts";
import { submit } from "../referee/channel.ts";
import { actionName, readWhole, t, termName } from "../text.ts";
import { actorKey, itemKey } from "../world/keys.ts";
import { effectsIn } from "../world/rows.ts";
import { confirmed } from "./confirm.ts";
import { effectViews } from "./effect-list.ts";
import { complain, readNumbers } from "./form.ts";
import type { DeepPartial } from "fvtt-types/utils";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
const ITEM_TYPES = ["weapon", "gear", "aspect", "action"] as const;
/** The actions that have a button beside an item, by where the item is. */
const ITEM_ACTIONS: Record<string, string[] | undefined> = {
  pack: ["hold", "wear"],
  hand: ["stow", "drop"],
  worn: ["stow"],
};

interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: object;
}

/** Boxes are bound to stored values, and the bar shows the prepared ones. */
export function gaugeView(id: string, stored: Gauge, prepared: Gauge): object {
  const percent = prepared.max > 0 ? Math.max(0, Math.min(100, (100 * prepared.value) / prepared.max)) : 0;
  const label = termName(id);
  return { id, label, maxLabel: t("Sheet.Maximum", { stat: label }), ...stored, percent };
}

/** What the character and vehicle sheets share: items, effects and typed numbers. */
export abstract class Soda6ActorSheet<C extends Context = Context> extends HandlebarsApplicationMixin(
  ActorSheetV2,
)<C> {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["soda6", "soda6-window"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async addItem(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const type = ITEM_TYPES.find((name) => name === button.dataset.type) ?? "gear";
        const item = await Item.create(
          { type, name: game.i18n.localize(`TYPES.Item.${type}`) },
          { parent: this.actor },
        );
        await item?.sheet?.render(true);
      },
      async editItem(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        await this.itemAt(button)?.sheet?.render(true);
      },
      async deleteItem(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const item = this.itemAt(button);
        if (item && (await confirmed("Sheet.Delete", t("Sheet.DeleteQuestion", { item: item.name }))))
          await item.delete();
      },
      /** Plays the action in `data-do` with the options that the button names. */
      async play(this: Soda6ActorSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const { do: id = "", options = "{}" } = button.dataset;
        // The sheet's own template wrote these options.
        const card = { ...catalogueCard(id), options: JSON.parse(options) as Options };
        const ask = event.shiftKey || "ask" in button.dataset;
        await playCard(card, [this.actor], { targets: markedTargets(card), ask });
      },
      removeEffect(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): void {
        this.reviseEffect("remove-effect", button);
      },
    },
  };

  itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  /** Effects go through the rules even for the GM, since one may have a twin or have changed a maximum. */
  reviseEffect(command: string, element: HTMLElement, amount?: number): void {
    const { key: effect, secret } = element.closest<HTMLElement>("[data-key]")?.dataset ?? {};
    void submit({
      steps: [
        { do: command, targets: [actorKey(this.actor)], with: { effect, amount, secret: secret === "true" } },
      ],
    });
  }

  protected abstract view(): object;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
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
    // Someone with limited ownership sees a name and a picture, and no numbers.
    const view = actor.limited
      ? { limited: true }
      : { equipment, effects, isGM: game.user.isGM, ...this.view() };
    return Object.assign(await super._prepareContext(options), { view });
  }

  /** Foundry disables every button for those who only observe. They may still turn pages, and ride or drive. */
  protected override async _onRender(context: DeepPartial<C>, options: object): Promise<void> {
    await super._onRender(context, options);
    const usable = "[data-page], [data-by], .soda6-driving button";
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(usable)) button.disabled = false;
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

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    return readNumbers(form, super._processFormData(event, form, data));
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
