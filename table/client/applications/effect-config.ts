import { CONST } from "../../common/constants.ts";
import { asRows, type Data } from "../../common/data.ts";
import { expandObject, getProperty } from "../../common/utils.ts";
import { welcome } from "../connection.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import { element } from "../dom.ts";
import { label } from "../labels.ts";
import { DocumentSheetV2 } from "./sheets.ts";

const MODES = Object.entries(CONST.ACTIVE_EFFECT_MODES).map(([name, mode]) => [name.toLowerCase(), mode]);

function box(name: string, title: string, value: unknown): HTMLInputElement {
  const texts = { ariaLabel: title, placeholder: title, value: String(value ?? "") };
  return Object.assign(element("input"), { type: "text", name, ...texts });
}

/** Edits an effect's name and changes. The last row adds a change, and a blank key removes one. */
export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 580 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  /** Where this version keeps the changes, and what it calls a change's mode. */
  readonly #shape =
    welcome.generation >= 14 ? { at: "system.changes", by: "type" } : { at: "changes", by: "mode" };

  get #changes(): Data[] {
    return asRows(getProperty(this.document._source, this.#shape.at));
  }

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const rows = [...this.#changes, {}].map((change: Data, index) => {
      const chosen = change[this.#shape.by] ?? "add";
      const options = MODES.map(
        (mode) =>
          new Option(
            String(mode[0]),
            undefined,
            false,
            mode.some((one) => one === chosen),
          ),
      );
      const list = Object.assign(element("select", "", ...options), {
        name: `mode${index}`,
        ariaLabel: label("changeMode"),
      });
      const [key, value] = [
        box(`key${index}`, label("changeKey"), change.key),
        box(`value${index}`, label("changeValue"), change.value),
      ];
      return element("div", "form-group", key, list, value);
    });
    const save = Object.assign(element("button", "", label("saveEffect")), { type: "submit" });
    return [
      box("name", label("effectName"), this.document.name),
      ...rows,
      element("footer", "form-footer", save),
    ];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  override _processFormData(_event: unknown, form: HTMLFormElement): Data {
    const typed = new FormData(form);
    const { at, by } = this.#shape;
    const changes = [...this.#changes, {}].flatMap((change, index) => {
      const [key, name, value] = ["key", "mode", "value"].map((part) => typed.get(part + index));
      const mode = by === "type" ? name : MODES.find(([known]) => known === name)?.[1];
      return key ? { ...change, key, [by]: mode, value } : [];
    });
    return expandObject({ name: typed.get("name"), [at]: changes });
  }
}
