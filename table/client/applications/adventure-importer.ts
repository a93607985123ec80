import type { Data } from "../../common/data.ts";
import type { Adventure } from "../documents/adventure.ts";
import { element } from "../dom.ts";
import { label } from "../labels.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

export class AdventureImporter extends DocumentSheetV2<Adventure> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["adventure-importer"],
    position: { width: 520 },
    window: { contentClasses: ["standard-form", "scrollable"] },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return this.document.name;
  }

  /** Importing changes the world, not the locked pack. */
  override get isEditable(): boolean {
    return game.user.isGM;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { img, description } = this.document;
    const text = Object.assign(element("div"), { innerHTML: await TextEditor.enrichHTML(description) });
    if (img) text.prepend(Object.assign(element("img"), { src: img, alt: "" }));
    const button = Object.assign(element("button", "", label("import")), { type: "submit" });
    return [text, element("footer", "form-footer", button)];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }

  override async _processSubmitData(): Promise<void> {
    await this.document.import();
  }
}
