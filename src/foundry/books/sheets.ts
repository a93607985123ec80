import { subtypeOf } from "../../rulesets/shared/book.ts";
import { BaseActorSheet, gaugeView, reactionChoices } from "../applications/actor-sheet.ts";
import { labelled } from "../applications/form.ts";
import { BaseItemSheet } from "../applications/item-sheet.ts";
import { bindCards } from "../hand/gestures.ts";
import { templatePath } from "../system.ts";
import { t, termName } from "../text.ts";
import { deletion } from "../version.ts";
import { actorKey } from "../world/keys.ts";
import { readable } from "./cards.ts";
import { facesOn } from "./dealing.ts";
import { bareRow, bookOf, fieldsIn, formOf, gaugeIn, type AnyBook, type AnyForm } from "./models.ts";
import { playBookCard } from "./play.ts";
import { fieldUpdate, sectionsOf } from "./sections.ts";
import { GAUGE_LOOKS, marksOf } from "./showing.ts";
import { bookBoard } from "./state.ts";

/** The first few of an item's values, to tell it by in a list. */
function summaryOf(book: AnyBook, form: AnyForm, item: Item.Implementation): string {
  const [section] = sectionsOf(book, form, item._source.system);
  const texts = (section?.controls ?? []).flatMap(({ kind, value }) =>
    kind === "text" && value ? termName(String(value), book.rules.id) : [],
  );
  const numbers = (section?.scores ?? []).flatMap(({ label, value }) =>
    value ? `${label} ${String(value)}` : [],
  );
  return [...texts, ...numbers].slice(0, 4).join(" · ");
}

/** The sheet of any book's actor, drawn from its form. */
export class BookActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 700, height: 720 },
    actions: {
      async check(this: BookActorSheet, { shiftKey: ask }: PointerEvent, button: HTMLElement): Promise<void> {
        const book = bookOf(this.actor.type);
        const card = {
          id: "check",
          action: "check",
          name: button.innerText.trim(),
          options: { stat: button.dataset.stat },
        };
        if (book)
          await playBookCard(book, { ...card, options: readable(book, card.options) }, [this.actor], {
            targets: [],
            ask,
          });
      },
      async removeScore(this: BookActorSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
        await this.actor.update(deletion(button.dataset.path?.split(".") ?? []));
      },
    },
  };

  static override PARTS = { sheet: { template: templatePath("sheets/book"), scrollable: [""] } };

  protected override view(): object {
    const { actor } = this;
    const book = bookOf(actor.type);
    const [kind, form] = (book && formOf(book, book.actors, actor.type)) ?? [];
    if (!book || !kind || !form) return {};
    const { id: ruleset } = book.rules;
    const key = actorKey(actor);
    const board = bookBoard(book, key);
    const row = bareRow(kind, form, actor.system);
    const maxima = form.maxima?.(row) ?? {};
    const stored = actor._source.system;
    // A sheet in a compendium belongs to no game.
    const faces = actor.pack ? [] : facesOn(board, actor, "usual");
    return {
      ruleset,
      credit: t(`${ruleset}.Credit`),
      gauges: Object.entries(maxima).map(([name, max], place) => ({
        ...gaugeView(
          name,
          termName(name, ruleset),
          { value: gaugeIn(stored, name) },
          { value: gaugeIn(row, name), max },
        ),
        colour: GAUGE_LOOKS[place]?.id,
      })),
      marks: actor.pack ? [] : marksOf(board, key),
      cards: faces.map((face) => ({ ...face, barred: false, own: actor.items.has(face.id) })),
      holdings: (form.holds ?? []).map((held) => {
        const type = subtypeOf(ruleset, held);
        const items = actor.items.contents
          .filter((item) => item.type === type)
          .sort((a, b) => a.sort - b.sort);
        const itemForm = book.items[held];
        const rows = items.map((item) => ({
          id: item.id,
          name: item.name,
          img: item.img,
          detail: itemForm && summaryOf(book, itemForm, item),
        }));
        return { type, title: termName(held, ruleset), items: rows };
      }),
      sections: sectionsOf(book, form, stored, { derived: form.derived?.(row), gauges: Object.keys(maxima) }),
      reactions:
        form.reactions &&
        reactionChoices(actor, "Sheet.UsualBest", {
          best: t("Sheet.Best"),
          ...labelled(form.reactions, (id) => termName(id, ruleset)),
        }),
    };
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(partId, element, options);
    if (this.isEditable) bindCards(element, [this.actor]);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    root: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    const book = bookOf(this.actor.type);
    const form = book && formOf(book, book.actors, this.actor.type)?.[1];
    return foundry.utils.mergeObject(
      { system: form ? fieldUpdate(form, root, event) : {} },
      super._processFormData(event, root, data),
    );
  }
}

export class BookItemSheet extends BaseItemSheet {
  protected override view(): object {
    const { type, _source, id, system } = this.item;
    const book = bookOf(type);
    const [kind, form] = (book && formOf(book, book.items, type)) ?? [];
    if (!book || !kind || !form) return {};
    return {
      sections: sectionsOf(book, form, _source.system, {
        derived: form.derived?.({ ...fieldsIn(form, system), kind, id: id ?? "" }),
      }),
    };
  }

  protected override chosen(root: HTMLFormElement, event: Event | null): object | undefined {
    const book = bookOf(this.item.type);
    const form = book && formOf(book, book.items, this.item.type)?.[1];
    return form && fieldUpdate(form, root, event);
  }
}
