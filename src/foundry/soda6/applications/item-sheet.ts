import { ASPECT_TAGS, PLACES } from "../../../rulesets/soda6/model.ts";
import { changedName, labelled, readControls } from "../../applications/form.ts";
import { BaseItemSheet } from "../../applications/item-sheet.ts";
import { loaded } from "../../loaded.ts";
import { t, termName } from "../../text.ts";

let houseForm: typeof import("./house-form.ts") | undefined;

/** One sheet for weapons, gear, aspects and house actions. */
export class Soda6ItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = {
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

  protected override async _prepareContext(options: {
    isFirstRender: boolean;
  }): ReturnType<BaseItemSheet["_prepareContext"]> {
    if (this.item.isOfType("house")) houseForm ??= await loaded(import("./house-form.ts"));
    return super._prepareContext(options);
  }

  protected override view(): object {
    const { item } = this;
    return {
      places:
        item.isEquipment() &&
        labelled([...new Set([...PLACES, item.system.place])], (place) => t(`Place.${place}`)),
      tags: item.isOfType("aspect") && { "": t("Sheet.NoTag"), ...labelled(ASPECT_TAGS, termName) },
      house: item.isOfType("house") && houseForm?.houseView(item.system),
    };
  }

  protected override chosen(form: HTMLFormElement, event: Event | null): object | undefined {
    const { item } = this;
    const name = changedName(event);
    const values = readControls(form, /\.size$/, name);
    if (!item.isOfType("house") || !values || !houseForm) return undefined;
    const value: unknown = foundry.utils.getProperty(houseForm.houseUpdate(item.system, values), name);
    const [, place, field] = name.split(".");
    if (value === undefined) return undefined;
    if (!field) return { [name]: value };
    // A list is stored whole.
    return {
      does: item.system.does.map((step, i) => (i === Number(place) ? { ...step, [field]: value } : step)),
    };
  }
}
