import { klona } from "klona/json";
import { isBranch } from "../../engine/change.ts";
import { BOOKS } from "../../rulesets/books.ts";
import { subtypeOf, type Field, type Fields, type Form } from "../../rulesets/shared/book.ts";
import type { Body, Gear } from "../../rulesets/shared/model.ts";
import { described, flag, text, whole, type Described } from "../data/fields.ts";
import { StoredModel } from "../data/stored.ts";

export type AnyBook = (typeof BOOKS)[number];
/** What actors' and items' forms have in common. */
export type AnyForm = Omit<Form<never>, "maxima" | "derived">;

export function isGroup(field: Field | undefined): field is Fields {
  return isBranch(field) && !("value" in field);
}

function fieldOf(form: AnyForm, path: string, usual: Field): foundry.data.fields.DataField.Any {
  const { fields } = foundry.data;
  if (usual === null)
    return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null });
  if (typeof usual === "number") return whole(usual);
  if (typeof usual === "boolean") return flag(usual);
  if (typeof usual === "string") return text(usual);
  if (Array.isArray(usual)) return new fields.ArrayField(text(), { initial: () => [...usual] });
  if (form.open?.includes(path)) return new fields.TypedObjectField(whole(0));
  if (Object.keys(usual).length === 0) return new fields.ObjectField();
  return new fields.SchemaField(schemaOf(form, usual, `${path}.`));
}

function schemaOf(form: AnyForm, group: Fields, prefix: string): foundry.data.fields.DataSchema {
  return Object.fromEntries(
    Object.entries(group).map(([name, usual]) => [name, fieldOf(form, prefix + name, usual)]),
  );
}

/** A copy of the form's fields in `system`. An open group has its usual names, whether or not they are stored. */
export function fieldsIn(form: AnyForm, system: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(form.defaults).map(([name, usual]) => {
      const value: unknown = klona(Reflect.get(system, name));
      return [
        name,
        form.open?.includes(name) && isGroup(usual) && isBranch(value) ? { ...usual, ...value } : value,
      ];
    }),
  );
}

export function gaugeIn(fields: object, name: string): number {
  return Number(foundry.utils.getProperty(fields, `${name}.value`));
}

/** An actor's row as its sheet alone tells it: off the map, and on no side. */
export function bareRow(kind: string, form: AnyForm, system: object): Body {
  return {
    ...fieldsIn(form, system),
    kind,
    side: "",
    reaction: "",
    slain: false,
    hidden: false,
    at: null,
    items: [],
  };
}

/** The document subtype that has this form. */
function typeOf(form: object): string {
  const types = BOOKS.flatMap(({ rules, actors, items }) =>
    Object.entries({ ...actors, ...items }).flatMap(([kind, own]) =>
      own === form ? subtypeOf(rules.id, kind) : [],
    ),
  );
  return types[0] ?? "";
}

export function actorModel(kind: string, form: Form<Body>): unknown {
  return class BookActorModel extends StoredModel<Described, Actor.Implementation> {
    static override kind = typeOf(form);

    static override defineSchema(): Described {
      // The standing answer when hit. Blank asks a player, and gives an NPC its best free defence.
      const reaction = { reaction: text() };
      return { ...described(), ...reaction, ...schemaOf(form, form.defaults, "") };
    }

    /** A token's bar reads the maximum from beside the value. */
    override prepareDerivedData(): void {
      for (const [name, max] of Object.entries(form.maxima?.(bareRow(kind, form, this)) ?? {}))
        foundry.utils.setProperty(this, `${name}.max`, max);
    }
  };
}

export function itemModel(form: Form<Gear>): unknown {
  return class BookItemModel extends StoredModel<Described, Item.Implementation> {
    static override kind = typeOf(form);

    static override defineSchema(): Described {
      return { ...described(), ...schemaOf(form, form.defaults, "") };
    }
  };
}

/** The kind and the form of a document of this type. */
export function formOf<Row>(
  book: AnyBook,
  forms: Record<string, Form<Row>>,
  type: string,
): [kind: string, form: Form<Row>] | undefined {
  return Object.entries(forms).find(([kind]) => subtypeOf(book.rules.id, kind) === type);
}

/** The book that has this type of actor or item. */
export function bookOf(type: string): AnyBook | undefined {
  return BOOKS.find((book) => formOf(book, book.actors, type) ?? formOf(book, book.items, type));
}
