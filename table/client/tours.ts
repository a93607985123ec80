import { asData, type Data } from "../common/data.ts";
import { mergeObject } from "../common/utils.ts";
import { Collection } from "./collection.ts";
import { element } from "./dom.ts";
import { tourCard } from "./ui/tour-card.ts";

export interface TourStep {
  id: string;
  title: string;
  content: string;
  selector?: string;
  restricted?: boolean;
}

interface TourConfig {
  id: string;
  namespace: string;
  title: string;
  description?: string;
  steps: TourStep[];
  localization?: Data;
  restricted?: boolean;
  display?: boolean;
  canBeResumed?: boolean;
}

let active: Tour | null = null;

function savedProgress(): Data {
  return asData(game.settings.get("core", "tourProgress"));
}

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" } as const;

  config: TourConfig;
  id: string;
  namespace: string;
  targetElement: Element | null = null;
  /** Blocks the page while a step is shown, so a step cannot ask the user to click anything else. */
  overlayElement: HTMLElement | undefined;

  constructor(config: TourConfig, { id, namespace }: { id?: string; namespace?: string } = {}) {
    this.config = config;
    this.id = id ?? config.id;
    this.namespace = namespace ?? config.namespace;
    mergeObject(game.i18n._fallback, config.localization);
  }

  static get tourInProgress(): boolean {
    return active !== null;
  }

  static get activeTour(): Tour | null {
    return active;
  }

  static async fromJSON(path: string): Promise<Tour> {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no tour at ${path}.`);
    return new this(await response.json());
  }

  get key(): string {
    return `${this.namespace}.${this.id}`;
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get description(): string {
    return game.i18n.localize(this.config.description ?? "");
  }

  get steps(): TourStep[] {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  get stepIndex(): number {
    return Number(savedProgress()[this.key] ?? -1);
  }

  get currentStep(): TourStep | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }

  get hasPrevious(): boolean {
    return this.stepIndex > 0;
  }

  get canStart(): boolean {
    return true;
  }

  get status(): string {
    const { UNSTARTED, IN_PROGRESS, COMPLETED } = Tour.STATUS;
    if (this.stepIndex < 0) return UNSTARTED;
    return this.stepIndex < this.steps.length ? IN_PROGRESS : COMPLETED;
  }

  start(): Promise<void> {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.stepIndex : 0);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  async previous(): Promise<void> {
    if (this.hasPrevious) await this.progress(this.stepIndex - 1);
  }

  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    if (active !== this) return;
    active = null;
    void this._postStep();
  }

  async progress(stepIndex: number): Promise<void> {
    if (!(stepIndex >= -1 && stepIndex <= this.steps.length))
      throw new Error(`The tour ${this.key} has no step ${stepIndex}.`);
    if (active === this) await this._postStep();
    else if (active && this.steps[stepIndex])
      throw new Error(`The tour ${active.key} is already in progress.`);
    await game.settings.set("core", "tourProgress", { ...savedProgress(), [this.key]: stepIndex });
    const step = this.currentStep;
    if (!step) {
      if (active === this) active = null;
      return;
    }
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- one tour at a time is the active one
    active = this;
    try {
      await this._preStep();
      this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
      await this._renderStep();
    } catch (error) {
      this.exit();
      throw error;
    }
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async _preStep(): Promise<void> {}

  async _postStep(): Promise<void> {
    this.overlayElement?.remove();
    this.overlayElement = undefined;
  }

  async _renderStep(): Promise<void> {
    const step = this.currentStep;
    if (!step) return;
    if (step.selector && !this.targetElement)
      throw new Error(
        `Nothing matches "${step.selector}", the selector of step "${step.id}" of ${this.key}.`,
      );
    this.overlayElement = document.body.appendChild(element("div", "tour-overlay"));
    tourCard(this, step, this.overlayElement);
  }
}

export class ToursCollection extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (!(tour instanceof Tour)) throw new Error("Only a Tour can be registered.");
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is already registered.`);
    this.set(Object.assign(tour, { namespace, id }).key, tour);
  }
}
