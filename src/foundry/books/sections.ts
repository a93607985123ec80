import { isBranch } from "../../engine/change.ts";
import { plainName } from "../../rulesets/shared/actors.ts";
import type { Field } from "../../rulesets/shared/book.ts";
import { readFormula } from "../../rulesets/shared/dice.ts";
import { complain, type Control } from "../applications/form.ts";
import { notify, readWhole, t, termName } from "../text.ts";
import { storedKey } from "../world/keys.ts";
import { actorChoices } from "./inputs.ts";
import { fieldsIn, isGroup, type AnyBook, type AnyForm } from "./models.ts";
import { bookBoard } from "./state.ts";

// A sheet's fields, drawn from its form and read back one at a time.

interface Score {
  label: string;
  value: unknown;
  /** Left out for a value that follows from the others. */
  name?: string;
  kind?: "number" | "optional";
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

  function add(section: Section, path: string, title: string, checked: boolean): void {
    const usual = usualAt(form, path);
    const value: unknown = foundry.utils.getProperty(fields, path);
    const [name, last = ""] = [`system.${path}`, path.split(".").at(-1)];
    const check = checked || form.checks?.includes(path) === true;
    if (isGroup(usual) && isBranch(value)) {
      if (form.open?.includes(path)) section.open = path;
      // A group that shares its section is named in each of its members.
      const alone = check || section.open === path || section.title === title;
      for (const member of Object.keys(value)) {
        const own = Object.hasOwn(usual, member) ? label(member) : member.normalize("NFKC");
        add(section, `${path}.${member}`, alone ? own : t("Detailed", { name: title, details: own }), check);
      }
    } else if (usual === null || typeof value === "number") {
      const kind = usual === null ? "optional" : "number";
      section.scores.push({
        name,
        label: title,
        value,
        kind,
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
    if (!terms && !kinds) return { ...base, kind: "text", value: many ? value.join(", ") : value };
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

  const sections = Object.entries(form.sections).map(([title, paths]) => {
    const section: Section = { title: label(title), scores: [], controls: [] };
    for (const path of paths) add(section, path, label(path.split(".").at(-1) ?? ""), false);
    return section;
  });
  const scores = Object.entries(derived).map(([term, value]) => ({
    label: label(term),
    value: typeof value === "string" ? label(value) : value,
  }));
  return [...sections, { title: t("Sheet.Derived"), scores, controls: [] }].filter(
    (section: Section) => section.scores.length + section.controls.length > 0 || section.open,
  );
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
  if (!form.formulas?.includes(path) || value.trim() === usualAt(form, path) || readFormula(value))
    return value.trim();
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
    return name && !known ? { [group]: { [storedKey(name)]: 0 } } : {};
  }
  if (!input || !kind) return {};
  const path = input.name.replace(/^system\./, "");
  const value = valueOf(form, root, input, path);
  if (value === undefined) input.value = input.defaultValue;
  return value === undefined ? {} : foundry.utils.expandObject({ [path]: value });
}
