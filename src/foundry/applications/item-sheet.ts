import { showProblems } from "../migration/notices.ts";
import { isReadOnly } from "../migration/standing.ts";
import { templatePath } from "../system.ts";
import { changedField } from "./form.ts";
import { keepTyping, untilComposed } from "./typing.ts";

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

  /** What the one control that has changed says of the item's `system`. */
  protected abstract chosen(form: HTMLFormElement, event: Event | null): object | undefined;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    const view = { kind: game.i18n.localize(`TYPES.Item.${this.item.type}`), ...this.view() };
    return Object.assign(await super._prepareContext(options), { view });
  }

  override get isEditable(): boolean {
    return super.isEditable && !isReadOnly(this.document);
  }

  /** What the sheet can find wrong with the stored data, besides what its model has set aside. */
  protected problems(): string[] {
    return [];
  }

  protected override async _renderHTML(context: C, options: object): Promise<Record<string, HTMLElement>> {
    // The types pick the base class's signature, and it is the mixin's that runs.
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    showProblems(parts.sheet, this.document, this.problems());
    await untilComposed(this.element);
    return parts;
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: object,
  ): void {
    keepTyping(this.element, () => super._replaceHTML(parts, content, options));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: FormDataExtended,
  ): object {
    const data = changedField(event, formData);
    return foundry.utils.mergeObject({ system: { ...this.chosen(form, event) } }, data);
  }
}
