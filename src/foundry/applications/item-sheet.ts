import { templatePath } from "../system.ts";
import { readNumbers } from "./form.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ItemSheetV2.RenderContext {
  view: object;
}

/** What every item's sheet has. */
export abstract class BaseItemSheet<C extends Context = Context> extends HandlebarsApplicationMixin(
  ItemSheetV2,
)<C> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["soda6", "soda6-window"],
    position: { width: 520 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/item"), scrollable: [""] } };

  protected abstract view(): object;

  /** What the sheet's controls say of the item's `system`. */
  protected abstract chosen(form: HTMLFormElement, event: Event | null): object | undefined;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    const view = { kind: game.i18n.localize(`TYPES.Item.${this.item.type}`), ...this.view() };
    return Object.assign(await super._prepareContext(options), { view });
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const data = readNumbers(form, super._processFormData(event, form, formData));
    return foundry.utils.mergeObject({ system: { ...this.chosen(form, event) } }, data);
  }
}
