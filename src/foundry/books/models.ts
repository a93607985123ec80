import { copyOf, isBranch } from "../../engine/change.ts";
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
  const fields: Record<string, unknown> = { ...form.defaults };
  for (const name in fields) {
    const usual = form.defaults[name];
    const value: unknown = copyOf(Reflect.get(system, name));
    const open = isGroup(usual) && isBranch(value) && form.open?.includes(name);
    fields[name] = open ? { ...usual, ...value } : value;
  }
  return fields;
}

export function gaugeIn(fields: object, name: string): number {
  return Number(foundry.utils.getProperty(fields, `${name}.value`));
}

/** An actor's row as its sheet alone tells it: off the map, and on no side. */
export function bareRow(kind: string, form: AnyForm, system: object): Body {
  const body: Body = { kind, side: "", reaction: "", slain: false, hidden: false, at: null, items: [] };
  return Object.assign(fieldsIn(form, system), body);
}

export function actorModel(type: string, kind: string, form: Form<Body>): unknown {
  return class BookActorModel extends StoredModel<Described, Actor.Implementation> {
    static override kind = type;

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

export function itemModel(type: string, form: Form<Gear>): unknown {
  return class BookItemModel extends StoredModel<Described, Item.Implementation> {
    static override kind = type;

    static override defineSchema(): Described {
      return { ...described(), ...schemaOf(form, form.defaults, "") };
    }
  };
}

/** The book and the kind of each type of actor and item. */
const TYPES = new Map(
  BOOKS.flatMap((book) =>
    Object.keys({ ...book.actors, ...book.items }).map((kind) => [
      subtypeOf(book.rules.id, kind),
      { book, kind },
    ]),
  ),
);

export function bookOf(type: string): AnyBook | undefined {
  return TYPES.get(type)?.book;
}

/** The kind and the form of a document of this type, if it is among these of the book's forms. */
export function formOf<Row>(
  book: AnyBook,
  forms: Record<string, Form<Row>>,
  type: string,
): [kind: string, form: Form<Row>] | undefined {
  const { book: own, kind = "" } = TYPES.get(type) ?? {};
  const form = forms[kind];
  return own === book && form ? [kind, form] : undefined;
}
