import { notify, readWhole, t } from "../text.ts";

export interface Choice {
  value: string;
  label: string;
  hint?: string;
  chosen: boolean;
}

/** One input, as the `controls` partial draws it. */
export interface Control {
  name: string;
  label: string;
  kind: "choice" | "pills" | "many" | "flag" | "number" | "text" | "group";
  value?: unknown;
  choices?: Choice[];
  /** The members of a group. */
  controls?: Control[];
  required?: boolean;
  /** A list starts with an empty entry. One that is required always does. */
  blank?: boolean;
  /** A number may be below 0. */
  signed?: boolean;
}

export function choiceControl(
  name: string,
  label: string,
  ids: readonly string[],
  labelOf: (id: string) => string,
  chosen?: string,
): Control {
  return {
    name,
    label,
    kind: "choice",
    choices: ids.map((value) => ({ value, label: labelOf(value), chosen: value === chosen })),
  };
}

/** Says why what is typed in a number box will not do. */
export function complain({ ariaLabel, value }: HTMLInputElement): void {
  const fault =
    value.trim() === "" ? "NoNumber" : readWhole(value) === undefined ? "NotANumber" : "BelowZero";
  notify("warn", t(fault, { field: ariaLabel ?? "", value }));
}

/**
 * The values of the `controls` under `root` by name, with blanks left out. Lists that share a name give an array.
 * A number that is none, or below 0 unless it is `signed`, is named, and there are then no values.
 */
export function readControls(root: HTMLElement, signed?: RegExp): Record<string, unknown> | undefined {
  const values: Record<string, unknown> = {};
  for (const input of root.querySelectorAll<HTMLInputElement>("[data-kind]")) {
    const { name, value, checked, dataset } = input;
    const before = values[name];
    if (dataset.kind === "flag") values[name] = checked;
    else if (dataset.kind === "many") values[name] = [before ?? [], checked ? value : []].flat();
    else if (value.trim() === "" || (dataset.kind === "pills" && !checked)) continue;
    else if (dataset.kind !== "number")
      values[name] = before === undefined ? value.trim() : [before, value].flat();
    else {
      const number = readWhole(value);
      if (number === undefined || (number < 0 && !signed?.test(name) && !("signed" in dataset)))
        return void complain(input);
      values[name] = number;
    }
  }
  return values;
}

/**
 * Turns the text of a sheet's number boxes into numbers in `data`. They are text boxes because a number
 * input silently drops the full-width digits that an input method types. What is no number is named and left unsaved.
 */
export function readNumbers(form: HTMLFormElement, data: object): object {
  const flat: Record<string, unknown> = { ...foundry.utils.flattenObject(data) };
  // The controls have names too, and those are read by whoever made them.
  for (const { name } of form.querySelectorAll<HTMLInputElement>("[data-kind]"))
    Reflect.deleteProperty(flat, name);
  for (const input of form.querySelectorAll<HTMLInputElement>(
    "input[inputmode=numeric][name]:not([data-kind])",
  )) {
    const value = readWhole(input.value);
    if (value !== undefined) flat[input.name] = value;
    else {
      complain(input);
      Reflect.deleteProperty(flat, input.name);
      input.value = input.defaultValue;
    }
  }
  return foundry.utils.expandObject(flat);
}

/** Labels for `selectOptions`, from ids and the name that each has. */
export function labelled(ids: readonly string[], label: (id: string) => string): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, label(id)]));
}
