import { isBranch } from "../../engine/change.ts";
import { BOOKS } from "../../rulesets/books.ts";
import { plainName } from "../../rulesets/shared/actors.ts";
import type { Field } from "../../rulesets/shared/book.ts";
import { readFormula } from "../../rulesets/shared/dice.ts";
import { complain, type Control } from "../applications/form.ts";
import { notify, readWhole, t, termName } from "../text.ts";
import { storedKey, typedName } from "../world/keys.ts";
import { actorChoices } from "./inputs.ts";
import { fieldsIn, isGroup, type AnyBook, type AnyForm } from "./models.ts";
import { bookBoard } from "./state.ts";
import { shownText, storedText } from "./stats.ts";

// A sheet's fields, drawn from its form and read back one at a time.

interface Score {
  label: string;
  value: unknown;
  /** Left out for a value that follows from the others. */
  name?: string;
  kind?: "number" | "optional" | "text";
  /** What a blank works out to. */
  placeholder?: number | string;
  check?: string;
  removable?: boolean;
}

interface Section {
  title: string;
  scores: Score[];
  controls: Control[];
  /** The group to which a name can be added. */
  open?: string;
}

interface Around {
  derived?: Record<string, number | string>;
  /** The gauges that the sheet shows elsewhere. */
  gauges?: string[];
}

function usualAt(form: AnyForm, path: string): Field | undefined {
  return path
    .split(".")
    .reduce<Field | undefined>(
      (group, name) =>
        group && typeof group === "object" && !Array.isArray(group) ? group[name] : undefined,
      form.defaults,
    );
}

/** `stored` is the document's source, so that no box saves what an Active Effect adds. */
export function sectionsOf(
  book: AnyBook,
  form: AnyForm,
  stored: object,
  { derived = {}, gauges = [] }: Around = {},
): Section[] {
  const label = (term: string): string => termName(term, book.rules.id);
  const fields = fieldsIn(form, stored);
  const sections: Section[] = [];
  /** The derived values that stand in a field of their own name. */
  const placed = new Set<string>();

  function begin(title: string): Section {
    const section = { title, scores: [], controls: [] };
    sections.push(section);
    return section;
  }

  function add(section: Section, path: string, title: string, checked: boolean): void {
    const usual = usualAt(form, path);
    const value: unknown = foundry.utils.getProperty(fields, path);
    const [name, last = ""] = [`system.${path}`, path.split(".").at(-1)];
    const check = checked || form.checks?.includes(path) === true;
    if (isGroup(usual) && isBranch(value)) {
      if (form.open?.includes(path)) section.open = path;
      // "Exploit" means little without "Programs" over it.
      const home = section.open === path || section.title === title ? section : begin(title);
      for (const member of Object.keys(value)) {
        const own = Object.hasOwn(usual, member) ? label(member) : typedName(member);
        add(home, `${path}.${member}`, own, check);
      }
    } else if (usual === null || typeof value === "number" || (usual === "" && path in derived)) {
      const kind = usual === null ? "optional" : usual === "" ? "text" : "number";
      const placeholder = kind === "number" ? undefined : derived[path];
      if (placeholder !== undefined) placed.add(path);
      section.scores.push({
        name,
        label: title,
        value,
        kind,
        placeholder,
        check: check ? last : undefined,
        removable: usual === undefined,
      });
    } else if (!isBranch(value)) section.controls.push(controlFor(path, { name, label: title }, value));
    else if (!gauges.includes(path)) add(section, `${path}.value`, title, false);
  }

  function controlFor(path: string, base: Pick<Control, "name" | "label">, value: unknown): Control {
    const [terms, kinds] = [form.choices?.[path], form.links?.[path]];
    if (typeof value === "boolean") return { ...base, kind: "flag", value };
    const many = Array.isArray(value);
    if (!terms && !kinds)
      return { ...base, kind: "text", value: many ? value.join(", ") : shownText(book, value) };
    const given = [value].flat().map(String).filter(Boolean);
    // A value that the book lacks stays on the list, or the next edit would replace it unasked.
    const choices = kinds
      ? actorChoices(bookBoard(book, "").state, kinds, value)
      : [...new Set([...(terms ?? []), ...given])]
          .filter(Boolean)
          .map((term) => ({ value: term, label: label(term), chosen: given.includes(term) }));
    return {
      ...base,
      kind: many ? "many" : "choice",
      choices,
      blank: kinds !== undefined || terms?.includes(""),
    };
  }

  for (const [title, paths] of Object.entries(form.sections)) {
    const section = begin(label(title));
    for (const path of paths) add(section, path, label(path.split(".").at(-1) ?? ""), false);
  }
  begin(t("Sheet.Derived")).scores = Object.entries(derived).flatMap(([term, value]) =>
    placed.has(term) ? [] : { label: label(term), value: typeof value === "string" ? label(value) : value },
  );
  return sections.filter(({ scores, controls, open }) => scores.length + controls.length > 0 || open);
}

/** What was typed for a field, or `undefined` after saying why it will not do. */
function valueOf(form: AnyForm, root: HTMLFormElement, input: HTMLInputElement, path: string): unknown {
  const {
    value,
    checked,
    dataset: { kind },
    ariaLabel,
  } = input;
  if (kind === "flag") return checked;
  if (kind === "many")
    return [...root.querySelectorAll<HTMLInputElement>("[data-kind=many]:checked")].flatMap((box) =>
      box.name === input.name ? box.value : [],
    );
  if (kind === "optional" && value.trim() === "") return null;
  if (kind === "number" || kind === "optional") return readWhole(value) ?? void complain(input);
  if (Array.isArray(usualAt(form, path)))
    return value
      .split(/[,，、;；]/)
      .map((part) => part.trim())
      .filter(Boolean);
  const book = BOOKS.find(({ actors, items }) =>
    Object.values<AnyForm>({ ...actors, ...items }).includes(form),
  );
  if (book && kind === "text" && !form.formulas?.includes(path)) return storedText(book, value);
  if (kind === "choice" || value.trim() === usualAt(form, path) || readFormula(value)) return value.trim();
  return void notify("warn", `${ariaLabel}: ${t("Refusal.badFormula", { detail: value })}`);
}

/** The update to `system` that one changed control stands for. */
export function fieldUpdate(form: AnyForm, root: HTMLFormElement, event: Event | null): object {
  // A list has the same members that are read here.
  const input = event?.target as HTMLInputElement | undefined;
  const { group, kind } = input?.dataset ?? {};
  if (input && group) {
    const name = input.value.trim();
    const taken = root.querySelectorAll<HTMLInputElement>(`input[name^="system.${group}."]`);
    const known = [...taken].some((box) =>
      [box.ariaLabel ?? "", box.name.split(".").at(-1) ?? ""].map(plainName).includes(plainName(name)),
    );
    input.value = "";
    if (known) notify("info", t("Sheet.ScoreExists", { name }));
    return name && !known ? { [group]: { [storedKey(name)]: 0 } } : {};
  }
  if (!input || !kind) return {};
  const path = input.name.replace(/^system\./, "");
  const value = valueOf(form, root, input, path);
  if (value === undefined) input.value = input.defaultValue;
  return value === undefined ? {} : foundry.utils.expandObject({ [path]: value });
}
