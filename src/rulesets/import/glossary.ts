import { isBranch } from "../../engine/change.ts";
import { subtypeOf } from "../shared/book.ts";
import { isSkill, kindsOf, splitPath, type Kinds, type Slot } from "./fields.ts";
import { LIMITS } from "./paste.ts";

/** One language's text under a dotted key, with its placeholders filled. */
export type Language = (key: string, data?: Record<string, string | number>) => string | undefined;

/** A language from the contents of its files. */
export function languageOf(...files: unknown[]): Language {
  return (key, data = {}) =>
    files
      .map((file) => key.split(".").reduce((at, name) => (isBranch(at) ? at[name] : undefined), file))
      .find((text) => typeof text === "string")
      ?.replace(/\{(\w+)\}/g, (_, name: string) => String(data[name]));
}

/** The form in which labels are compared: without case, width, accents, spaces or punctuation. */
export function keyOf(label: string): string {
  return label
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\u3099\u309a✓]/gu, "");
}

const withoutRemark = (label: string): string => label.replace(/[(（].*/s, "");

function termIn(language: Language, ruleset: string, term: string): string | undefined {
  return language(`SODA6.${ruleset}.Term.${term}`) ?? language(`SODA6.Term.${term}`);
}

/** What a language calls the field at this path. */
export function labelIn(language: Language, ruleset: string, path: string): string {
  const [field, member] = splitPath(path);
  const name = (term: string): string => termIn(language, ruleset, term) ?? term;
  if (member !== undefined)
    return field === "bonus" || field === "armor"
      ? (language("SODA6.Detailed", { name: name(field), details: name(member) }) ?? path)
      : name(member);
  const stat = /^max([A-Z].*)/.exec(path)?.[1]?.toLowerCase();
  const sheet = { awake: "Sheet.Awake", aspects: "Sheet.Aspects", side: "Import.Side" }[path];
  const key = sheet ?? (stat && "Sheet.Maximum");
  return termIn(language, ruleset, path) ?? language(`SODA6.${key}`, { stat: name(stat ?? "") }) ?? path;
}

/** What the words of a paste mean in one ruleset, in all languages at once. */
export class Glossary {
  readonly ruleset: string;
  readonly kinds: Kinds;
  /** By kind of actor, then by key. */
  readonly #slots = new Map<string, Map<string, Slot>>();
  /** The keys of all that an id is also called. */
  readonly #aliases = new Map<string, string[]>();
  readonly #languages: readonly Language[];

  constructor(ruleset: string, languages: readonly Language[]) {
    this.ruleset = ruleset;
    this.kinds = kindsOf(ruleset);
    this.#languages = languages;
    for (const language of languages) {
      const lists = ["any", ruleset].map((scope) => language(`SODA6.Import.Aliases.${scope}`));
      const own = `name=${language("SODA6.Sheet.Name")}; notes=${language("SODA6.Sheet.Notes")}`;
      for (const [, id = "", words = ""] of [own, ...lists].join(";").matchAll(/(\w+)=([^;]+)/g))
        this.#aliases.set(id, [...(this.#aliases.get(id) ?? [id]), ...words.split(",")].map(keyOf));
    }
    for (const [kind, slots] of Object.entries(this.kinds)) this.#slots.set(kind, this.#index(slots));
  }

  /** Where two fields share a word, a path goes before a label, and a label before a looser name. */
  #index(slots: Slot[]): Map<string, Slot> {
    const labels = (path: string): string[] =>
      this.#languages.map((language) => labelIn(language, this.ruleset, path));
    const index = new Map<string, Slot>();
    const looser = ({ path }: Slot): string[] => {
      const term = splitPath(path).at(-1) ?? path;
      const gauge = slots.find(({ top }) => top === path)?.path;
      const tops = gauge ? [gauge, ...labels(gauge), ...(this.#aliases.get(gauge) ?? [])] : [];
      return [
        ...[term, ...labels(term).map(withoutRemark), ...(this.#aliases.get(term) ?? [])],
        ...tops.flatMap((name) => this.#aliases.get("max")?.flatMap((max) => [max + name, name + max]) ?? []),
      ];
    };
    for (const names of [({ path }: Slot) => [path], ({ path }: Slot) => labels(path), looser])
      for (const slot of slots)
        for (const key of names(slot).map(keyOf)) if (key && !index.has(key)) index.set(key, slot);
    return index;
  }

  /** Whether a word is one of the aliases of `id`, such as `name` or `yes`. */
  means(word: string, id: string): boolean {
    return this.#aliases.get(id)?.includes(keyOf(word)) ?? false;
  }

  /** A remark in brackets is passed over, except where it may tell one skill from another. */
  slot(label: string, kind: string): Slot | undefined {
    const index = this.#slots.get(kind);
    const loose = index?.get(keyOf(withoutRemark(label)));
    return index?.get(keyOf(label)) ?? (loose && !isSkill(loose.path) ? loose : undefined);
  }

  /** The path that a label stands for in any kind of actor, or `name`, `kind` or `notes`. */
  meaning(label: string): string | undefined {
    if (label.length > LIMITS.name) return undefined;
    const [key, bare] = [keyOf(label), withoutRemark(label)];
    for (const index of this.#slots.values()) if (index.has(key)) return index.get(key)?.path;
    const special = ["name", "kind", "notes"].find((id) => this.#aliases.get(id)?.includes(key));
    const loose = special ?? (bare === label ? undefined : this.meaning(bare));
    return loose && !isSkill(loose) ? loose : undefined;
  }

  /** Which of these terms, or kinds of actor, a word names. */
  choose(word: string, terms: readonly string[]): string | undefined {
    const { ruleset } = this;
    const names = (term: string): (string | undefined)[] =>
      this.#languages.flatMap((language) => [
        termIn(language, ruleset, term),
        language(`TYPES.Actor.${ruleset === "soda6" ? term : subtypeOf(ruleset, term)}`),
      ]);
    return terms.find((term) => [term, ...names(term)].some((name) => name && keyOf(name) === keyOf(word)));
  }

  hasSkills(kind: string): boolean {
    return this.kinds[kind]?.some(({ path }) => isSkill(path)) ?? false;
  }
}
