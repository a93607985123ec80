import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import { stillToAct } from "../../engine/order.ts";
import {
  byId,
  CaseError,
  listOf,
  parseCasePart,
  whole,
  type Case,
  type Vocabulary,
} from "../../engine/scenario/format.ts";
import { fightOf } from "../../engine/state.ts";
import type { Store } from "../../engine/store.ts";
import { itemsOf } from "./actors.ts";
import { defaultSettings, type Book, type Field, type Form } from "./book.ts";
import { readFormula } from "./dice.ts";
import type { At, Body, BookGame, Gear, Stage } from "./model.ts";

type Written = Record<string, unknown>;
type Entries = Record<string, v.GenericSchema>;

const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const AtSchema = v.strictTuple([coordinate, coordinate]);

function fieldSchema<Row>(form: Form<Row>, path: string, usual: Field): v.GenericSchema {
  const choices = form.choices?.[path];
  const text = choices ? v.picklist(choices) : v.string();
  if (form.formulas?.includes(path))
    return v.pipe(
      v.string(),
      v.check(
        (typed) => typed === usual || readFormula(typed) !== undefined,
        "Expected a dice formula, such as 1d6+2",
      ),
    );
  if (usual === null) return v.nullable(whole);
  if (Array.isArray(usual)) return v.array(text);
  if (typeof usual !== "object")
    return { number: whole, boolean: v.boolean(), string: text }[typeof usual as "string"]; // No other type is left.
  if (form.open?.includes(path))
    return v.pipe(
      byId(whole),
      v.transform((given) => ({ ...usual, ...Object.fromEntries(given) })),
    );
  if ("value" in usual)
    return v.pipe(
      whole,
      v.transform((value) => ({ value })),
    );
  const members = Object.entries(usual).map(([name, each]) => [
    name,
    v.optional(fieldSchema(form, `${path}.${name}`, each)),
  ]);
  return v.pipe(
    v.strictObject(Object.fromEntries(members)),
    v.transform((given) => ({ ...usual, ...given })),
  );
}

const formEntries = new WeakMap<object, Entries>();

function entriesOf<Row>(form: Form<Row>): Entries {
  const entries =
    formEntries.get(form) ??
    Object.fromEntries(
      Object.entries(form.defaults).map(([name, usual]) => [
        name,
        v.optional(fieldSchema(form, name, usual)),
      ]),
    );
  formEntries.set(form, entries);
  return entries;
}

/** A form's fields as a case writes them, over its defaults. A gauge is written as its value. */
function readFields<Row>(form: Form<Row>, written: unknown, more: Entries, where: string): Written {
  const given = parseCasePart<Written>(v.strictObject({ ...entriesOf(form), ...more }), written, where);
  return { ...structuredClone(form.defaults), ...structuredClone(given) };
}

/** What a book adds to the words that its forms give. */
export interface Words<G extends BookGame> extends Pick<Vocabulary<G>, "faceOf"> {
  /** Fields that a case writes otherwise than they are stored, or that are not stored, for `actor` and `item` to convert. */
  actorFields?: Entries;
  itemFields?: Entries;
  /** Adjusts a new row in place. `written` is the case's own entry. */
  actor?(row: G["tables"]["actors"], written: Written, store: Store<G["tables"]>): void;
  item?(row: G["tables"]["items"], written: Written): void;
  /** Runs once every actor is in the store. */
  finish?(store: Store<G["tables"]>, scenario: Case): void;
  /** The paths that are not plain fields. `undefined` leaves a path to those. */
  read: Vocabulary<G>["read"];
}

const CaseSchema = v.object({
  settings: v.optional(byId(v.union([whole, v.boolean(), v.string()])), {}),
  walls: v.optional(
    v.array(v.strictObject({ between: v.strictTuple([AtSchema, AtSchema]), low: v.optional(v.boolean()) })),
    [],
  ),
});

/** In a case the map has no edge, and an obstacle stands on the way between two places that the case names. */
function stageOf<G extends BookGame>(book: Book<G>, scenario: Case): Stage {
  const { settings: given, walls } = parseCasePart(CaseSchema, scenario, "case");
  const settings = defaultSettings(book);
  for (const [name, value] of given) {
    const known = Object.hasOwn(settings, name) ? book.settings?.[name] : undefined;
    const fits =
      typeof known === "object" ? known.some((choice) => choice === value) : typeof known === typeof value;
    if (!fits)
      throw new CaseError(
        `settings: ${name}: ${known === undefined ? "unknown field" : "not a value that it takes"}`,
      );
    settings[name] = value;
  }
  const way = (...ends: At[]): string => String(ends.map(String).sort());
  const obstacles = new Map(
    walls.map(({ between, low }) => [way(...between), low ? "low" : "wall"] as const),
  );
  return {
    settings,
    obstacle: (from, to) => (walls.length > 0 && obstacles.get(way(from, to))) || "none",
    contains: () => true,
  };
}

function seatActor<G extends BookGame>(
  book: Book<G>,
  words: Words<G>,
  written: Written,
  store: Store<G["tables"]>,
): void {
  const id = String(written.id);
  const where = `actor "${id}"`;
  const kind = parseCasePart(
    v.optional(v.picklist(Object.keys(book.actors)), "character"),
    written.kind,
    `${where}: kind`,
  );
  const form = book.actors[kind];
  if (!form) return;
  const lists = Object.keys(book.items).map((item) => [
    `${item}s`,
    v.optional(listOf(v.looseObject({ id: v.string() }), "items")),
  ]);
  const common = {
    id: v.string(),
    kind: v.optional(v.string()),
    side: v.optional(v.string()),
    notes: v.optional(v.string()),
    at: v.optional(v.nullable(AtSchema)),
  };
  const fields = readFields(
    form,
    written,
    { ...common, ...Object.fromEntries(lists), ...words.actorFields },
    where,
  );
  const body: Body = { kind, side: "", reaction: "ask", slain: false, hidden: false, at: null, items: [] };
  for (const [item, itemForm] of Object.entries(book.items)) {
    for (const entry of [fields[`${item}s`] ?? []].flat().filter(isBranch)) {
      const gear: Gear = { kind: item, id: String(entry.id) };
      const key = JSON.stringify([id, gear.id]);
      if (body.items.includes(key)) throw new CaseError(`${where}: two items have the id "${gear.id}"`);
      const read = readFields(
        itemForm,
        entry,
        { id: v.string(), ...words.itemFields },
        `${where}: ${item} "${gear.id}"`,
      );
      // The form's fields are the rest of the row.
      const row = { ...read, ...gear } as G["tables"]["items"];
      words.item?.(row, entry);
      store.put("items", key, row);
      body.items.push(key);
    }
    Reflect.deleteProperty(fields, `${item}s`);
  }
  for (const unstored of ["id", "notes"]) Reflect.deleteProperty(fields, unstored);
  // As above.
  const row = { ...body, ...fields, kind } as G["tables"]["actors"];
  words.actor?.(row, written, store);
  store.put("actors", id, row);
}

/** A field by its path. A name in an open group may hold dots, and a gauge reads as its value. */
function readField(row: unknown, path: string): unknown {
  if (!isBranch(row)) return undefined;
  if (Object.hasOwn(row, path)) {
    const field = row[path];
    return isBranch(field) && "value" in field ? field.value : field;
  }
  const [head = "", ...rest] = path.split(".");
  return Object.hasOwn(row, head) ? readField(row[head], rest.join(".")) : undefined;
}

/** The scenario words of a book: each field of its forms, `weapons` and the like, `at`, `settings` and `walls`. */
export function vocabularyOf<G extends BookGame>(book: Book<G>, words: Words<G>): Vocabulary<G> {
  return {
    rules: book.rules,
    options: book.options,
    faceOf: words.faceOf,
    setUp(scenario, store) {
      for (const written of scenario.actors) seatActor(book, words, written, store);
      words.finish?.(store, scenario);
      return stageOf(book, scenario);
    },
    readGlobal(state, path) {
      const fight = fightOf(state);
      if (path === "round") return fight?.round ?? 0;
      if (path === book.pass) return fight?.pass ?? 0;
      return path === "order" ? stillToAct(book.rules, state) : undefined;
    },
    read(state, id, path) {
      const own = words.read(state, id, path);
      if (own !== undefined) return own;
      const actor = state.get("actors", id);
      if (path.startsWith("check.")) return readField(actor?.latest, path.slice("check.".length));
      if (!path.startsWith("ammo.")) return readField(actor, path);
      return readField(
        itemsOf(state, id, "weapon").find((weapon) => `ammo.${weapon.id}` === path),
        "ammo",
      );
    },
  };
}
