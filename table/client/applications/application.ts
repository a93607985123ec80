import { messageOf, type Data } from "../../common/data.ts";
import { escapeHTML, Semaphore } from "../../common/utils.ts";
import { closest } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { classOf } from "../model.ts";
import { FormDataExtended } from "./forms.ts";
import {
  mergeOptions,
  type ApplicationOptions,
  type Position,
  type RenderOptions,
  type TabGroup,
} from "./options.ts";
import { buildWindow, place, raise } from "./window.ts";

export const instances = new Map<string, ApplicationV2>();

let lastId = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static TABS: Record<string, TabGroup | undefined> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #rendered = false;
  readonly #queue = new Semaphore();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, tabs] of Object.entries(new.target.TABS))
      this.tabGroups[group] = tabs?.initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const chain = [...classOf<typeof ApplicationV2>(this).inheritanceChain()].reverse();
    const defaults = chain
      .filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"))
      .map((link) => link.DEFAULT_OPTIONS);
    // The first defaults in the chain supply every required key.
    const merged = [...defaults, options].reduce(mergeOptions, {
      uniqueId: String(++lastId),
    }) as ApplicationOptions;
    if (merged.window.frame) merged.classes.unshift("application");
    return merged;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }

  /** Null until the first render and after closing, although Foundry's types say otherwise. */
  get element(): HTMLElement {
    return this.#element as HTMLElement; // See above.
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement
      ? this.#element
      : (this.#element?.querySelector("form.window-content") ?? null);
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of classOf<typeof ApplicationV2>(this).inheritanceChain())
      if (name) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#queue.add(() => this.#render(given)).then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#rendered;
    if (options.isFirstRender && !options.force) return;
    if (this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    if (!this.#element) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    const frame = this.#element;
    const content = (this.hasFrame && frame.querySelector<HTMLElement>(".window-content")) || frame;
    this._replaceHTML(await this._renderHTML(context, options), content, options);
    if (options.isFirstRender) this._insertElement(frame);
    if (this.hasFrame) frame.querySelector(".window-title")?.replaceChildren(this.title);
    instances.set(this.id, this);
    this.#rendered = true;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", frame, context, options);
    if (options.isFirstRender || options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) this.bringToFront();
  }

  _canRender(_options: RenderOptions): false | void {}
  _configureRenderOptions(_options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(classOf<typeof ApplicationV2>(this).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = classOf<typeof ApplicationV2>(this).TABS[group] ?? {};
    this.tabGroups[group] ??= initial;
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = this.tabGroups[group] === tab.id;
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        return [
          tab.id,
          { group, active, label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, cssClass },
        ];
      }),
    );
  }

  changeTab(tab: string, group: string): void {
    const members = [
      ...this.element.querySelectorAll<HTMLElement>(
        `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
      ),
    ];
    if (!members.some((member) => member.dataset.tab === tab && member.closest(".tabs")))
      throw new Error(`No .tabs element links to the tab "${tab}" of "${group}".`);
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: [...new Set(this.options.classes)].join(" "),
    });
    if (this.hasFrame) buildWindow(this, frame);
    return frame;
  }

  _insertElement(frame: HTMLElement): void {
    const held = document.getElementById(frame.id);
    if (held) held.replaceWith(frame);
    else document.body.append(frame);
  }

  _attachFrameListeners(): void {
    // A click is a PointerEvent in every browser that Foundry supports.
    for (const type of ["click", "auxclick"])
      this.element.addEventListener(type, (event) => this.#onClick(event as PointerEvent));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: PointerEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(Math.max(event.button, 0))) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  _onClickAction(_event: PointerEvent, _target: HTMLElement): void {}

  _onChangeForm(config: ApplicationOptions["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: ApplicationOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    try {
      if (form) await config.handler?.call(this, event, form, new FormDataExtended(form));
      if (config.closeOnSubmit) await this.close();
    } catch (error) {
      ui.notifications.error(escapeHTML(messageOf(error)));
    }
  }

  submit(): Promise<void> {
    return this._onSubmitForm(this.options.form, new SubmitEvent("submit"));
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    raise(this.element);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(() => this.#close(options)).then(() => this);
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#rendered = false;
    instances.delete(this.id);
    this._onClose(options);
    this.#callHooks("close");
  }
}
