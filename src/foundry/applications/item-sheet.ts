import { ASPECT_TAGS, PLACES } from "../../rulesets/soda6/model.ts";
import { itemCard } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { templatePath } from "../system.ts";
import { t, termName } from "../text.ts";
import { cardControls, cardUpdate } from "./card-form.ts";
import { labelled, readControls, readNumbers } from "./form.ts";
import { houseUpdate, houseView } from "./house-form.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ItemSheetV2.RenderContext {
  view: object;
}

/** One sheet for weapons, gear, aspects, action cards and house actions. */
export class Soda6ItemSheet<C extends Context = Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["soda6", "soda6-window"],
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      /** Removes the step in `data-place`, or with none adds one. */
      async toggleStep(this: Soda6ItemSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        if (!this.item.isOfType("house")) return;
        const { does } = this.item.system;
        const { place } = button.dataset;
        await this.item.update({
          system: { does: place ? does.filter((_, i) => i !== Number(place)) : [...does, { do: "effect" }] },
        });
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item"), scrollable: [""] } };

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    const { item } = this;
    const view = {
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      places:
        item.isEquipment() &&
        labelled([...new Set([...PLACES, item.system.place])], (place) => t(`Place.${place}`)),
      tags: item.isOfType("aspect") && { "": t("Sheet.NoTag"), ...labelled(ASPECT_TAGS, termName) },
      card: item.isOfType("action") && {
        face: faceOf(itemCard(item), item.actor),
        controls: cardControls(item),
      },
      house: item.isOfType("house") && houseView(item.system),
    };
    return Object.assign(await super._prepareContext(options), { view });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const { item } = this;
    const data = readNumbers(form, super._processFormData(event, form, formData));
    if (!item.isOfType("action") && !item.isOfType("house")) return data;
    const values = readControls(form, /\.size$/);
    const chosen =
      values && (item.isOfType("house") ? houseUpdate(item.system, values) : cardUpdate(item, values));
    // The controls have names too, and those are not fields of the Item.
    const fields = Object.entries(foundry.utils.flattenObject(data)).filter(([path]) =>
      ["name", "img", "system.notes"].includes(path),
    );
    return foundry.utils.mergeObject({ system: { ...chosen } }, Object.fromEntries(fields));
  }
}
