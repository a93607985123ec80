import { ACTIONS, takesAmount } from "../../rulesets/soda6/catalogue.ts";
import { ASPECT_TAGS, PLACES } from "../../rulesets/soda6/model.ts";
import { approachesOf, fittingRiders, itemCard } from "../hand/cards.ts";
import { faceOf } from "../hand/face.ts";
import { templatePath } from "../system.ts";
import { actionName, t, termName } from "../text.ts";
import { labelled, readNumbers } from "./form.ts";
import { riderChoices } from "./options.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ItemSheetV2.RenderContext {
  view: object;
}

function actionView(item: Item.OfType<"action">): object {
  const card = itemCard(item);
  const row = ACTIONS.get(card.action);
  const approaches = approachesOf(card);
  return {
    face: faceOf(card, item.actor),
    // An id that the catalogue lacks stays on the list, or the next edit would replace it unasked.
    actions: labelled([...new Set([...ACTIONS.keys(), card.action])], actionName),
    approaches: approaches.length > 0 && { "": t("Sheet.UsualApproach"), ...labelled(approaches, termName) },
    riders: riderChoices(card.action, card.riders),
    amount: row !== undefined && takesAmount(row),
  };
}

/** One sheet for weapons, gear, aspects and action cards. */
export class Soda6ItemSheet<C extends Context = Context> extends HandlebarsApplicationMixin(ItemSheetV2)<C> {
  static override DEFAULT_OPTIONS = {
    classes: ["soda6", "soda6-window"],
    position: { width: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item"), scrollable: [""] } };

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    const { item } = this;
    const view = {
      kind: game.i18n.localize(`TYPES.Item.${item.type}`),
      places: item.isEquipment() && labelled(PLACES, (place) => t(`Place.${place}`)),
      tags: item.isOfType("aspect") && {
        "": t("Sheet.NoTag"),
        ...labelled(ASPECT_TAGS, (tag) => t(`Tag.${tag}`)),
      },
      action: item.isOfType("action") && actionView(item),
    };
    return Object.assign(await super._prepareContext(options), { view });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const data = readNumbers(form, super._processFormData(event, form, formData));
    if (!this.item.isOfType("action")) return data;
    // Choices that do not suit a newly picked action go, or the card could only be refused.
    const picked = (name: string): string =>
      form.querySelector<HTMLSelectElement>(`[name="system.${name}"]`)?.value ?? "";
    const action = picked("action");
    const riders = fittingRiders(action).filter((id) => form.querySelector(`[data-rider="${id}"]:checked`));
    const approach = ACTIONS.get(action)?.check?.approaches.find((name) => name === picked("approach")) ?? "";
    return foundry.utils.mergeObject(data, { system: { riders, approach } });
  }
}
