import { asData, type Data } from "../../common/data.ts";
import { element } from "../dom.ts";
import { contentLink, inlineRoll } from "./links.ts";

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<Node | null> | Node | null;
  replaceParent?: boolean;
  onRender?(wrapper: HTMLElement): void;
}

/** Enriched text is markup and has no listeners, so this wrapper calls `onRender` whenever it enters the page. */
export class HTMLEnrichedContentElement extends HTMLElement {
  static tagName = "enriched-content";

  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((child) => (child instanceof Text ? child : textNodes(child)));
}

/** A match must lie within one text node. */
async function enrich(root: HTMLElement, config: Enricher, options: Data): Promise<void> {
  for (const text of textNodes(root)) {
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      let made = await Promise.resolve()
        .then(() => config.enricher(match, options))
        .catch(console.error);
      if (!made) continue;
      if (config.id && config.onRender) {
        const wrapper = document.createElement(HTMLEnrichedContentElement.tagName);
        wrapper.setAttribute("enricher", config.id);
        wrapper.append(made);
        made = wrapper;
      }
      const parent = text.parentElement;
      if (config.replaceParent && parent !== root && parent?.textContent === match[0])
        parent.replaceWith(made);
      else {
        const matched = text.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(made);
      }
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  }

  static async enrichHTML(content: string, options: Data = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = Object.assign(element("div"), { innerHTML: content || "" });
    if (!secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await enrich(root, contentLink, options);
    if (rolls) await enrich(root, inlineRoll, options);
    if (custom) for (const config of CONFIG.TextEditor.enrichers) await enrich(root, config, options);
    return root.innerHTML;
  }
}
