import type { Data } from "../../common/data.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/simple.ts";
import { element } from "../dom.ts";
import type { RenderOptions } from "./options.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

/** Shows a journal's text pages one at a time, read-only. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 760, height: 560 },
    window: { resizable: true },
  };

  #pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  /** Reading needs no disabled controls, and an enricher's buttons must work for every reader. */
  override _toggleDisabled(): void {}

  #link(page: JournalEntryPage, current: boolean): HTMLElement {
    const button = Object.assign(element("button", "", page.name), {
      type: "button",
      ariaCurrent: String(current),
    });
    button.dataset.pageId = String(page.id);
    button.addEventListener("click", () => void this.render({ pageId: page.id }));
    return button;
  }

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<HTMLElement[]> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages
      .filter((page) => page.type === "text" && page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const text = element("section", "journal-page-content");
    text.innerHTML = await TextEditor.enrichHTML(shown?.text.content ?? "", {
      relativeTo: shown,
      secrets: shown?.isOwner,
    });
    const article = element(
      "article",
      "journal-entry-page text",
      shown?.title.show && element("h2", "", shown.name),
      text,
    );
    article.tabIndex = 0;
    return [element("nav", "toc", ...pages.map((page) => this.#link(page, page === shown))), article];
  }

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...parts);
  }
}
