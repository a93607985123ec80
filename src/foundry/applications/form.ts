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
 * With `only`, the controls of any other name are not read.
 */
export function readControls(
  root: HTMLElement,
  signed?: RegExp,
  only?: string,
): Record<string, unknown> | undefined {
  const values: Record<string, unknown> = {};
  for (const input of root.querySelectorAll<HTMLInputElement>("[data-kind]")) {
    const { name, value, checked, dataset } = input;
    if (only !== undefined && name !== only) continue;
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

/** The name of the control that an event is about. The form's own `submit` has none. */
export function changedName(event: Event | null): string {
  // A list has the same member that is read here.
  const control = event?.type === "change" ? (event.target as HTMLInputElement) : undefined;
  return control?.name ?? "";
}

/** What `readControls` would give for these, before any is touched. */
export function valuesOf(controls: readonly Control[]): Record<string, unknown> {
  const entries = controls.flatMap(({ name, kind, value, choices }): [string, unknown][] => {
    const chosen = choices?.flatMap((choice) => (choice.chosen ? choice.value : []));
    const given = kind === "flag" ? value === true : kind === "many" ? chosen : (chosen?.[0] ?? value);
    return given === undefined || given === "" ? [] : [[name, given]];
  });
  return Object.fromEntries(entries);
}

/**
 * The update for the one box of a sheet that has changed, since any other may be behind somebody else's change.
 * Number boxes are text boxes, because a number input silently drops the full-width digits that an input method
 * types. What is no number is named and left unsaved.
 */
export function changedField(event: Event | null, { object: values }: FormDataExtended): object {
  const name = changedName(event);
  // Foundry's picture picker submits the whole form.
  if (event?.type !== "change") return "img" in values ? { img: values.img } : {};
  // Only an input has a mode, and only then is more than `dataset` read.
  const input = event.target as HTMLInputElement;
  // The controls have names too, and those are read by whoever made them.
  if (!name || input.dataset.kind) return {};
  const value = input.inputMode === "numeric" ? readWhole(input.value) : values[name];
  if (value !== undefined) return foundry.utils.expandObject({ [name]: value });
  complain(input);
  input.value = input.defaultValue;
  return {};
}

/** Labels for `selectOptions`, from ids and the name that each has. */
export function labelled(ids: readonly string[], label: (id: string) => string): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, label(id)]));
}
