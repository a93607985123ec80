import { notify, readWhole, t } from "../text.ts";

/**
 * Turns the text of a sheet's number boxes into numbers in `data`. They are text boxes because a number
 * input silently drops the full-width digits that an input method types. What is no number is named and left unsaved.
 */
export function readNumbers(form: HTMLFormElement, data: object): object {
  const flat: Record<string, unknown> = { ...foundry.utils.flattenObject(data) };
  for (const input of form.querySelectorAll<HTMLInputElement>("input[inputmode=numeric][name]")) {
    const value = readWhole(input.value);
    if (value !== undefined) flat[input.name] = value;
    else {
      notify("warn", t("NotANumber", { field: input.ariaLabel ?? "", value: input.value }));
      Reflect.deleteProperty(flat, input.name);
      input.value = input.defaultValue;
    }
  }
  return foundry.utils.expandObject(flat);
}

/** Labels for `selectOptions`, from ids and the translation key that each has. */
export function labelled(ids: readonly string[], label: (id: string) => string): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, label(id)]));
}
