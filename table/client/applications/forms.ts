import type { Data } from "../../common/data.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || control.dataset.dtype === "Boolean") return control.checked;
    return control.checked ? control.value : null;
  }
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map(({ value }) => value);
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String");
  if (type === "Number") return control.value === "" ? null : Number(control.value);
  if (type === "JSON") return JSON.parse(control.value);
  return type === "Boolean" ? control.value === "true" : control.value;
}

/** Every enabled, named control of a form, typed. Controls that share a name make an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const controls = [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")].filter(
      (control) => !control.matches(":disabled, [type=radio]:not(:checked)"),
    );
    for (const name of new Set(controls.map((control) => control.name))) {
      const values = controls.filter((control) => control.name === name).map(valueOf);
      this.object[name] = values.length > 1 ? values : values[0];
      this.set(name, String(this.object[name]));
    }
  }
}
