import { REACTIONS } from "../../rulesets/soda6/catalogue.ts";
import { APPROACHES, RESOURCES, type Gauge } from "../../rulesets/soda6/model.ts";
import { cardsOf, catalogueCards } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { bindCards } from "../hand/gestures.ts";
import { playCard } from "../hand/play.ts";
import { templatePath } from "../system.ts";
import { actionName, t, termName } from "../text.ts";
import { deletion } from "../version.ts";
import { effectsIn } from "../world/rows.ts";
import { confirmed } from "./confirm.ts";
import { effectViews } from "./effect-list.ts";
import { labelled, readNumbers } from "./form.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
const ITEM_TYPES = ["weapon", "gear", "aspect", "action"] as const;

interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: object;
}

/** Boxes are bound to stored values, and the bar shows the prepared ones. */
function gaugeView(id: string, stored: Gauge, prepared: Gauge): object {
  const percent = prepared.max > 0 ? Math.max(0, Math.min(100, (100 * prepared.value) / prepared.max)) : 0;
  const label = termName(id);
  return { id, label, maxLabel: t("Sheet.Maximum", { stat: label }), ...stored, percent };
}

/** What the character and vehicle sheets share: items, effects and typed numbers. */
abstract class Soda6ActorSheet<C extends Context = Context> extends HandlebarsApplicationMixin(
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
      async removeEffect(this: Soda6ActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        await this.actor.update(deletion(["system", "effects", button.dataset.key ?? ""]));
      },
    },
  };

  itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  protected abstract view(): object;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    const { actor } = this;
    const items = actor.items.contents.sort((a, b) => a.sort - b.sort);
    const equipment = items.flatMap((item) => {
      if (!item.isEquipment()) return [];
      const { id, name, img, system } = item;
      return { id, name, img, detail: t(`Place.${system.place}`), durability: system.durability };
    });
    const effects =
      actor.isOfType("character") || actor.isOfType("vehicle")
        ? effectViews(effectsIn(actor.system.effects))
        : [];
    // Someone with limited ownership sees a name and a picture, and no numbers.
    const view = actor.limited
      ? { limited: true }
      : { equipment, effects, isGM: game.user.isGM, ...this.view() };
    return Object.assign(await super._prepareContext(options), { view });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    return readNumbers(form, super._processFormData(event, form, data));
  }
}

export class CharacterSheet extends Soda6ActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 680, height: 700 },
    actions: {
      async rollApproach(this: CharacterSheet, event: PointerEvent, button: HTMLElement): Promise<void> {
        const approach = APPROACHES.find((name) => name === button.dataset.approach);
        const check = catalogueCards().find(({ id }) => id === "check");
        if (check) await playCard({ ...check, approach }, [this.actor], { targets: [], ask: event.shiftKey });
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/character"), scrollable: [""] } };

  protected override view(): object {
    const { actor } = this;
    if (!actor.isOfType("character")) return {};
    const { system } = actor;
    const stored = system._source;
    return {
      gauges: RESOURCES.map((id) => gaugeView(id, stored[id], system[id])),
      approaches: APPROACHES.map((id) => ({
        id,
        label: termName(id),
        size: system.approaches[id],
        stored: stored.approaches[id],
      })),
      counters: (["weakness", "initiative", "xp", "overflow"] as const).map((id) => ({
        id,
        label: termName(id),
        value: stored[id],
      })),
      cards: cardsOf(actor).map((card) => ({ ...faceOf(card, actor), own: card.uuid !== undefined })),
      aspects: actor.items.contents.flatMap((item) =>
        item.isOfType("aspect")
          ? {
              id: item.id,
              name: item.name,
              img: item.img,
              detail: item.system.tag && t(`Tag.${item.system.tag}`),
            }
          : [],
      ),
      reactions: {
        "": t(actor.hasPlayerOwner ? "Sheet.UsualAsk" : "Sheet.UsualNever"),
        ask: t("Sheet.Ask"),
        never: t("Sheet.Never"),
        ...labelled([...REACTIONS.keys()], actionName),
      },
    };
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    if (this.isEditable) bindCards(element, [this.actor]);
  }
}

export class VehicleSheet extends Soda6ActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 480 } };

  static override PARTS = { sheet: { template: templatePath("sheets/vehicle"), scrollable: [""] } };

  protected override view(): object {
    const { actor } = this;
    return actor.isOfType("vehicle")
      ? { gauges: [gaugeView("armor", actor.system._source.armor, actor.system.armor)] }
      : {};
  }
}
