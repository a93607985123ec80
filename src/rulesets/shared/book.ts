import type * as v from "valibot";
import type { Play } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import type { Ruleset, Step } from "../../engine/ruleset.ts";
import type { State } from "../../engine/state.ts";
import type { Category } from "./categories.ts";
import type { Area } from "./geometry.ts";
import type { At, Board, BookGame, SettingValue } from "./model.ts";

// A book describes a ruleset to its host, which makes the data models, sheets, cards and dialogs from it.
// Every id here is also the last part of a translation key; docs/adding-a-ruleset.md lists the keys.

/**
 * A stored field, told by its default: a whole number, `null` for one that may be left blank, a flag, a text, a
 * list of texts, `{ value }` for a gauge, a group of further fields, or `{}` for a map that only the rules write.
 */
export type Field = number | null | boolean | string | string[] | Fields;

export interface Fields {
  [name: string]: Field;
}

/** One type of actor or item. A path is a field's name, or a group's and its member's with a dot between. */
export interface Form<Row> {
  /** Its entry in `template.json`. */
  defaults: Fields;
  /** The sheet's sections by title, each with its paths. A group's path shows all of its members. */
  sections: Record<string, readonly string[]>;
  /** What a text, or a list of texts, is picked from. */
  choices?: Record<string, readonly string[]>;
  /** Texts and lists that hold the keys of actors, with the kinds of actor that they may name. */
  links?: Record<string, readonly string[]>;
  /** Groups of numbers to which a user adds names of their own, such as skills. */
  open?: readonly string[];
  /** Texts that hold a dice formula, which the sheet checks. */
  formulas?: readonly string[];
  /** Numbers and groups whose labels play `check`, with the name as its `stat`. */
  checks?: readonly string[];
  /** The top of each gauge, by name. The first two are the token's bars. */
  maxima?(row: Readonly<Row>): Record<string, number>;
  /** What the sheet shows of the values that follow from the fields. */
  derived?(row: Readonly<Row>): Record<string, number | string>;
  /** The kinds of item that an actor can hold. */
  holds?: readonly string[];
  /** The standing answers that an actor can name, besides `ask` and `best`. */
  reactions?: readonly string[];
}

/** A step whose optional parts are filled in. For a GM's command, `by` is blank. */
export interface Plan<G extends BookGame> {
  by: string;
  targets: string[];
  options: G["options"];
}

/** A step being carried out. What is pushed to `notes` shows on the actor's line of the card. */
export interface Deed<G extends BookGame> extends Plan<G> {
  line: number;
  notes: Note[];
  /** The pending row that it answers, to change in place. */
  question?: G["tables"]["pending"];
}

/** One option of an action, as its dialog asks for it. */
export interface Input<G extends BookGame> {
  name: keyof G["options"] & string;
  /** `pair` is two numbers, `terms` any of the choices, `actors` any actors, and `item` one of the actor's by id. */
  kind: "number" | "pair" | "flag" | "text" | "choice" | "terms" | "actor" | "actors" | "item";
  /** Terms; or for an `actor` or an `item`, its kinds. */
  choices?: readonly string[] | ((board: Board<G>, plan: Plan<G>) => readonly string[]);
  /** What the dialog starts with. The rules have to assume the same when it is left out. */
  default?: SettingValue;
  /** The dialog opens by itself if this is left out. */
  required?: boolean;
  /** A player may not set it. */
  gm?: boolean;
  when?(board: Board<G>, plan: Plan<G>): boolean;
}

/** A card of an action, with choices made. It is named after its item, if it has one, and its terms. */
export interface Variant<G extends BookGame> {
  with?: G["options"];
  item?: string;
  terms?: string[];
}

export interface Action<G extends BookGame> {
  /** A Font Awesome 6 name from the free solid set. */
  icon: string;
  /** Its page of the hand, and its colour. */
  category: Category;
  /** The term for what it costs, shown on the card. */
  time?: string;
  /** `turn`: only in the actor's own turn. `cutIn`: it opens a slot at once. `gm`: a command, without an actor. */
  when?: "turn" | "cutIn" | "gm";
  /** On the hand's first page: `always`, or only while it is `timely`, that is, would not be refused. */
  usual?: "always" | "timely";
  /** The fewest and the most targets. By default it takes none. */
  targets?: readonly [least: number, most: number];
  /** The kinds of actor that have it. By default all do. */
  kinds?: readonly string[];
  inputs?: readonly Input<G>[];
  /** For a reaction, which has no card: whose question it answers. */
  answers?(plan: Plan<G>): string;
  /** The actor's cards of it, if that is not just one. */
  cards?(board: Board<G>, by: string): Variant<G>[];
  /** Fills in what a drop says: `plan.targets` holds the token under it, if any, and `at` is the place. */
  aim?(board: Board<G>, plan: Plan<G>, at: At): Plan<G>;
  /** `aim` needs no place, so a click plays it. */
  aimsItself?: boolean;
  /** What an aimed plan covers, to draw on the map while its card is dragged. */
  area?(board: Board<G>, plan: Plan<G>): Area | undefined;
  /** Refuses it, or carries it out. A refusal leaves nothing changed, however late it comes. */
  play(play: Play<G>, deed: Deed<G>): void;
}

/** A state to show on a token, a tracker row and a sheet. */
export interface Mark {
  term: string;
  value?: number;
  /** The other actor that it concerns. */
  about?: string;
  /** Only for those who know the actor's numbers. */
  veiled?: boolean;
}

export interface Book<G extends BookGame> {
  rules: Ruleset<G>;
  map: "hex" | "metres";
  /** The term for one time through the order, if a round has several. */
  pass?: string;
  /** The length of a round, by which world time moves on. */
  seconds?: number;
  actors: Record<string, Form<G["tables"]["actors"]>>;
  items: Record<string, Form<G["tables"]["items"]>>;
  actions: Record<string, Action<G>>;
  options: v.GenericSchema<unknown, G["options"]>;
  /** The world's house rules with their defaults. A list is a choice, whose first entry is the default. */
  settings?: Record<string, number | boolean | readonly string[]>;
  /** Dead or destroyed, as opposed to merely out of the fight. */
  isDead(actor: Readonly<G["tables"]["actors"]>): boolean;
  /** The initiative that the tracker shows. */
  score(state: State<G["tables"]>, id: string): number | undefined;
  marks(board: Board<G>, id: string): Mark[];
  /** What the actor has left to spend, for the hand. */
  budget(board: Board<G>, id: string): Mark[];
  /** The step that dragging a combatant's token stands for. `way` lists the corners after its start. */
  drag(board: Board<G>, by: string, way: At[]): Step<G>;
  /** What stays drawn on the map, such as an arc of fire. */
  areas?(board: Board<G>): Area[];
}

/** The value of each setting in a world that has changed none. */
export function defaultSettings({
  settings = {},
}: Pick<Book<BookGame>, "settings">): Record<string, SettingValue> {
  return Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [
      name,
      typeof value === "object" ? (value[0] ?? "") : value,
    ]),
  );
}

/** The document subtype of one of a book's forms, which is also its key in `template.json`. */
export function subtypeOf(ruleset: string, kind: string): string {
  return ruleset + kind.charAt(0).toUpperCase() + kind.slice(1);
}
