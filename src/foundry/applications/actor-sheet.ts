import type { DeepPartial } from "fvtt-types/utils";
import { showProblems } from "../migration/notices.ts";
import { isReadOnly } from "../migration/standing.ts";
import { editResource } from "../referee/edits.ts";
import { rulesetOf } from "../rulesets.ts";
import { notify, t } from "../text.ts";
import { confirmed } from "./confirm.ts";
import { changedField, changedName } from "./form.ts";
import { keepTyping, untilComposed } from "./typing.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: object;
}

/** Boxes are bound to stored values, and the bar shows the prepared ones. A maximum that is not stored has no box. */
export function gaugeView(
  id: string,
  label: string,
  stored: { value: number; max?: number },
  prepared: { value: number; max: number },
): object {
  const percent = prepared.max > 0 ? Math.max(0, Math.min(100, (100 * prepared.value) / prepared.max)) : 0;
  const maxLabel = stored.max === undefined ? undefined : t("Sheet.Maximum", { stat: label });
  return { id, label, maxLabel, max: prepared.max, ...stored, percent };
}

/** What every actor's sheet has: items, cards and typed numbers. */
export abstract class BaseActorSheet<C extends Context = Context> extends HandlebarsApplicationMixin(
  ActorSheetV2,
)<C> {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["soda6", "soda6-window"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      async addItem(this: BaseActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const type = Item.TYPES.find((name) => name === button.dataset.type) ?? "action";

        const item = await Item.create(
          { type, name: game.i18n.localize(`TYPES.Item.${type}`) },
          { parent: this.actor },
        );
        await item?.sheet?.render(true);
      },
      async editItem(this: BaseActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        await this.itemAt(button)?.sheet?.render(true);
      },
      async deleteItem(this: BaseActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const item = this.itemAt(button);
        if (item && (await confirmed("Sheet.Delete", t("Sheet.DeleteQuestion", { item: item.name }))))
          await item.delete();
      },
    },
  };

  #faults: string[] = [];

  itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  protected abstract view(): object;

  protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<C> {
    // Someone with limited ownership sees a name and a picture, and no numbers.
    let view: object = { limited: true };
    this.#faults = [];
    try {
      if (!this.actor.limited) view = { isGM: game.user.isGM, ...this.view() };
    } catch (error) {
      // The rules own the shape of some stored rows, and no schema guards them.
      console.error(error);
      this.#faults = [t("Upkeep.Undrawn", { error: String(error) })];
    }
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
    showProblems(parts.sheet, this.document, [...this.#faults, ...this.problems()]);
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

  /** Foundry disables every button for those who only observe. They may still turn pages, and ride or drive. */
  protected override async _onRender(context: DeepPartial<C>, options: object): Promise<void> {
    await super._onRender(context, options);
    if (isReadOnly(this.actor)) return;
    const usable = "[data-page], [data-by], .soda6-driving button";
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(usable)) button.disabled = false;
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    _form: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    return changedField(event, data);
  }

  protected override async _processSubmitData(
    ...[event, form, data, options]: Parameters<
      foundry.applications.sheets.ActorSheetV2["_processSubmitData"]
    >
  ): Promise<void> {
    const path = changedName(event);
    const gauge = /^system\.(\w+)\.value$/.exec(path)?.[1];
    const value: unknown = gauge && foundry.utils.getProperty(data, path);
    if (!gauge || typeof value !== "number") return super._processSubmitData(event, form, data, options);
    // A blow that lands while the user types counts as well, so what is sent is the difference that they meant.
    const seen = this.#seen.get(path) ?? Number(foundry.utils.getProperty(this.actor._source, path));
    this.#seen.delete(path);
    await editResource(this.actor, `${gauge}.value`, value - seen);
  }

  /** What each box showed when its user began to type in it. */
  readonly #seen = new Map<string, number>();

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && !this.#seen.has(target.name))
        this.#seen.set(target.name, Number(target.defaultValue));
    });
    // A redraw takes the focus too, but its box is gone by the time that this looks.
    element.addEventListener("focusout", ({ target }) => {
      if (target instanceof HTMLInputElement)
        setTimeout(() => target.isConnected && this.#seen.delete(target.name));
    });
  }

  /** An item of another ruleset would lie on the actor unseen. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const binding = rulesetOf(this.actor);
    const fits = item.isOfType("action")
      ? item.system.ruleset === binding?.id
      : binding?.itemTypes.includes(item.type);
    if (fits) return super._onDropItem(event, item);
    notify("warn", t("Hand.OtherRuleset", { card: item.name, actor: this.actor.name }));
    return null;
  }
}

/** The choices of the standing answer. `usual` is the key of what an NPC does by default. */
export function reactionChoices(
  actor: Actor.Implementation,
  usual: string,
  named: Record<string, string>,
): Record<string, string> {
  return { "": t(actor.hasPlayerOwner ? "Sheet.UsualAsk" : usual), ask: t("Sheet.Ask"), ...named };
}
