import type { Control } from "../applications/form.ts";
import { fold, type Named } from "../hand/matching.ts";

// Reads the text after `/act`. Nothing here knows Foundry. Of a thing's names, the earlier win over others' later ones.

export const LONGEST_LINE = 500;
const LONGEST_NAME = 100;

export interface Labelled extends Named {
  label: string;
}

/** A card, or an answer to a question. Several may share a name, and then their `traits` tell them apart. */
export interface Playable extends Labelled {
  action: string;
  traits: Labelled[];
  /** It goes before any other of its name. */
  urgent?: boolean;
}

export interface Aimable extends Labelled {
  /** It goes before any other of its name. */
  marked?: boolean;
}

export interface Field extends Labelled, Pick<Control, "name" | "kind" | "required"> {
  choices: (Labelled & { value: string; chosen: boolean })[];
}

/** Values by the names of their fields. */
export type Values = Record<string, string | string[] | number | boolean>;

export interface Vocabulary<P, A> {
  playables: P[];
  targets: A[];
  fields(playable: P, targets: A[], values: Values): Field[];
}

export interface Command<P, A> {
  playable: P;
  targets: A[];
  values: Values;
}

/** What is wrong with a line. `among` is what the word could have been. */
export class Misreading extends Error {
  readonly fault;
  readonly word;
  readonly among;

  constructor(
    fault: "Usage" | "TooLong" | "Action" | "Word" | "Target" | "Ambiguous" | "Twins" | "Value" | "Amount",
    word = "",
    among: Labelled[] = [],
  ) {
    super(fault);
    this.fault = fault;
    this.word = word;
    this.among = among;
  }
}

const GAP = /^[\s,;、。]+/;
const NUMBER = /^[+-]?\d{1,9}(?:\.\d+)?(?![\d\p{sc=Latin}])/u;
/** Where a number without a name goes, if no field requires one. */
const AMOUNTS = /^(amount|difficulty|threshold|force|metres|chance|target)$/;
const MODIFIERS = /^(mod|modifier|bonus)$/;

function firstWord(text: string): string {
  return /^.[^\s,;、@=:]*/su.exec(text)?.[0] ?? "";
}

interface Match<T> {
  things: T[];
  rest: string;
}

/** The things with the longest name that the text starts with. Chinese and Japanese need no space after it. */
function longest<T extends Named>(text: string, things: readonly T[], partly = false): Match<T> | undefined {
  const folded = things.map(({ names }) => names.map(fold));
  for (let end = Math.min(text.length, LONGEST_NAME); end > 0; end--) {
    const [head, rest] = [text.slice(0, end), text.slice(end)];
    const seam = head.slice(-1) + rest.slice(0, 1);
    const key = fold(head);
    if (!key || /[\s\-=:#"]$|@/.test(head) || /\p{sc=Latin}{2}|\d\d/u.test(seam)) continue;
    if (partly && rest && !/^[\s,;、@]/.test(rest)) continue;
    const places = folded.map((names) =>
      names.findIndex((name) => (partly ? name.startsWith(key) : name === key)),
    );
    // The first two names are an id and the user's own word. The others are alike.
    const ranks = places.map((place) => (place < 0 ? Infinity : Math.min(place, 2)));
    const best = Math.min(...ranks);
    if (best < Infinity) return { things: things.filter((_, i) => ranks[i] === best), rest };
  }
  return undefined;
}

/** The start of a name will do, unless a number follows: "Rat 3" is not "Rat 1" with an amount. */
function readTarget<A extends Aimable>(text: string, all: readonly A[]): [target: A, rest: string] {
  const [whole, part] = [longest(text, all), longest(text, all, true)];
  const fits = part && !/^\s*\d/.test(part.rest) && part.rest.length < (whole?.rest.length ?? Infinity);
  const match = fits ? part : whole;
  if (!match) throw new Misreading("Target", text.split("@")[0]?.trim(), [...all]);
  const marked = match.things.filter((target) => target.marked);
  const [target, ...others] = marked.length === 1 ? marked : match.things;
  if (target && others.length === 0) return [target, match.rest];
  const twins = others.every(({ label }) => label === target?.label);
  throw new Misreading(
    twins ? "Twins" : "Ambiguous",
    text.slice(0, text.length - match.rest.length),
    match.things,
  );
}

function choose(values: Values, { name, kind, choices }: Field, value: string): void {
  const before = values[name] ?? choices.flatMap((choice) => (choice.chosen ? choice.value : []));
  values[name] = kind === "many" ? [...new Set([[before].flat().map(String), value].flat())] : value;
}

/** Reads a field's value from the start of the text, and gives the rest. */
function readValue(text: string, field: Field, values: Values): string {
  const { name, kind, choices } = field;
  const choice = longest(text, choices);
  if (choice?.things[0]) {
    choose(values, field, choice.things[0].value);
    return choice.rest;
  }
  const [typed = "", quoted] =
    (kind === "number" ? NUMBER : /^["“「]([^"”」]*)["”」]|^[^\s,]+/).exec(text) ?? [];
  const flag = /^(?:(1|true|yes|on)|0|false|no|off)$/i.exec(typed);
  if (typed && kind === "number") values[name] = Number(typed);
  else if (typed && kind === "text") values[name] = quoted ?? typed;
  else if (flag && kind === "flag") values[name] = flag[1] !== undefined;
  else throw new Misreading("Value", `${field.label}=${firstWord(text)}`, choices);
  return text.slice(typed.length);
}

/** A number with a sign is a modifier, if the action has one. */
function amountField(typed: string, fields: readonly Field[], values: Values): Field {
  const open = fields.filter(({ kind, name }) => kind === "number" && !(name in values));
  const field =
    open.find(({ name }) => /^[+-]/.test(typed) && MODIFIERS.test(name)) ??
    open.find(({ required }) => required) ??
    open.find(({ name }) => AMOUNTS.test(name));
  if (!field) throw new Misreading("Amount", typed, open);
  return field;
}

interface Reading<P> {
  playables: P[];
  values: Values;
}

/** Reads one option from the start of the text, and gives the rest. */
function readOption<P extends Playable>(text: string, reading: Reading<P>, fields: readonly Field[]): string {
  const { playables, values } = reading;
  const traits = playables.flatMap((playable) => playable.traits.map((trait) => ({ ...trait, playable })));
  const choices = fields.flatMap((field) => field.choices.map((choice) => ({ ...choice, field })));
  const [trait, choice, named] = [longest(text, traits), longest(text, choices), longest(text, fields)];
  const field = named?.things[0];
  const equals = named && /^\s*[=:]\s*/.exec(named.rest)?.[0];
  if (field && equals) return readValue(named.rest.slice(equals.length), field, values);

  const number = NUMBER.exec(text)?.[0];
  const left = Math.min(...[trait, choice, named].map((match) => match?.rest.length ?? Infinity));
  // A choice may be called by a number, as a zone is, but a bare number is an amount.
  if (number && left >= text.length - number.length)
    return readValue(text, amountField(number, fields, values), values);
  if (trait?.rest.length === left) {
    reading.playables = [...new Set(trait.things.map(({ playable }) => playable))];
    return trait.rest;
  }
  if (choice?.things[0] && choice.rest.length === left) {
    choose(values, choice.things[0].field, choice.things[0].value);
    return choice.rest;
  }
  if (!field) throw new Misreading("Word", firstWord(text), [...traits, ...choices, ...fields]);
  if (field.kind !== "flag") return readValue(named.rest.trimStart(), field, values);
  values[field.name] = true;
  return named.rest;
}

/** Reads `action option… @target… # matter`, with options and targets in any order. Throws a `Misreading`. */
export function parseAct<P extends Playable, A extends Aimable>(
  typed: string,
  vocabulary: Vocabulary<P, A>,
): Command<P, A> {
  if (typed.length > LONGEST_LINE) throw new Misreading("TooLong", String(LONGEST_LINE));
  let text = typed.normalize("NFKC").replaceAll("−", "-");
  const targets: A[] = [];
  // A target's name may hold a #, so each is taken out before the next sign is looked for.
  for (let at; (at = /^[^#@]*@\s*/.exec(text)?.[0]);) {
    const [target, rest] = readTarget(text.slice(at.length), vocabulary.targets);
    if (!targets.includes(target)) targets.push(target);
    text = `${at.trimEnd().slice(0, -1)},${rest}`;
  }
  const [head = "", ...matter] = text.replace(GAP, "").split("#");
  if (!head) throw new Misreading("Usage");

  const urgent = vocabulary.playables.filter((playable) => playable.urgent);
  const [answer, any] = [longest(head, urgent), longest(head, vocabulary.playables)];
  const match = answer?.rest === any?.rest ? answer : any;
  const first = match?.things[0];
  if (!first) throw new Misreading("Action", firstWord(head), vocabulary.playables);
  if (!first.urgent && match.things.some(({ action }) => action !== first.action)) {
    const among = match.things.map(({ label, names }) => ({ names, label: `${label} (${names[0]})` }));
    throw new Misreading("Ambiguous", head.slice(0, head.length - match.rest.length), among);
  }

  const fieldsOf = ({ playables, values }: Reading<P>): Field[] =>
    vocabulary.fields(playables[0] ?? first, targets, values);
  /** One option can bring others with it, so a first reading skips what it cannot place and finds out the fields. */
  const read = (known?: Field[]): Reading<P> => {
    const reading: Reading<P> = { playables: match.things, values: {} };
    let fields = known ?? fieldsOf(reading);
    for (let { rest } = match; (rest = rest.replace(GAP, ""));) {
      try {
        rest = readOption(rest, reading, fields);
        fields = known ?? fieldsOf(reading);
      } catch (error) {
        if (known || !(error instanceof Misreading)) throw error;
        rest = rest.slice(firstWord(rest).length);
      }
    }
    return reading;
  };
  const fields = fieldsOf(read());
  const { playables, values } = read(fields);
  const caption = fields.find(({ name }) => name === "matter" || name === "text");
  if (caption && matter.length > 0) values[caption.name] = matter.join("#").trim();
  return { playable: playables[0] ?? first, targets, values };
}
