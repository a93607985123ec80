import type { Data } from "../../common/data.ts";
import { deepClone } from "../../common/utils.ts";
import { classOf } from "../model.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartsApplication extends ApplicationV2 {
  readonly parts: Record<string, HTMLElement>;
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
  _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
}

type Mixed = Omit<typeof ApplicationV2, "prototype"> & {
  new (options?: Data): PartsApplication;
  PARTS: Record<string, Part>;
};

function parsePart(appId: string, partId: string, part: Part, html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  if (part.root) return holder;
  const root = holder.firstElementChild;
  if (!(root instanceof HTMLElement) || holder.childElementCount > 1)
    throw new Error(`The part "${partId}" must render exactly one root element.`);
  root.dataset.applicationPart = partId;
  if (part.id) root.id = `${appId}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

/** Notes the focus and the scroll positions, and returns a function that restores them in the new element. */
function keepState(prior: HTMLElement, { scrollable = [] }: Part): (next: HTMLElement) => void {
  const within = (root: HTMLElement, selector: string): HTMLElement | null =>
    selector ? root.querySelector(selector) : root;
  const focused = prior.contains(document.activeElement) ? document.activeElement : null;
  const name = focused?.getAttribute("name");
  // As in Foundry, only an element with an id or a name gets its focus back.
  const focus = focused?.id
    ? `#${CSS.escape(focused.id)}`
    : name && `${focused?.tagName}[name="${CSS.escape(name)}"]`;
  const scrolls = scrollable.map((selector) => ({
    selector,
    top: within(prior, selector)?.scrollTop,
    left: within(prior, selector)?.scrollLeft,
  }));
  return (next) => {
    if (focus) within(next, focus)?.focus();
    for (const { selector, ...offsets } of scrolls) within(next, selector)?.scrollTo(offsets);
  };
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): Mixed {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(classOf<Mixed>(this).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    #chosen({ parts = [] }: RenderOptions): [string, Part][] {
      return parts.map((partId) => {
        const part = this.#descriptors[partId];
        if (!part) throw new Error(`"${partId}" is not a part of ${this.constructor.name}.`);
        return [partId, part];
      });
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        this.#chosen(options).flatMap(([, part]) => [part.template, ...(part.templates ?? [])]),
      );
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const [partId, part] of this.#chosen(options)) {
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(partId, context, options),
        );
        rendered[partId] = parsePart(this.id, partId, part, html);
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [partId, part] of this.#chosen(options)) {
        const made = result[partId];
        if (!made) continue;
        const prior = part.root
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const restore = prior && keepState(prior, part);
        if (part.root) content.replaceChildren(...made.childNodes);
        else if (prior) prior.replaceWith(made);
        else content.append(made);
        const placed = part.root ? content : made;
        restore?.(placed);
        this.#parts[partId] = placed;
        this._attachPartListeners(partId, placed, options);
      }
    }
  };
}
