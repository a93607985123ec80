import { templatePath } from "../system.ts";
import { readControls, type Control } from "./form.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** An action whose options are to be chosen. */
export interface Errand {
  title: string;
  hint: string;
  controls(): Control[];
  /** Takes the form's values, by the names of its controls. */
  choose(values: Record<string, unknown>): void;
  /** The names of the controls that change what else there is to choose. By default any may. */
  reshaping?: RegExp;
  /** Resolves to whether the action went ahead. If not, the dialog stays open. */
  send(): Promise<boolean>;
  /** The choices as a card that an actor can keep. */
  keep?(): {
    parent: Actor.Implementation;
    name: string;
    system: { ruleset: string; action: string; options: Record<string, unknown> };
  };
}

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  hint: string;
  controls: Control[];
  keep: boolean;
}

/** The options behind Shift. It also opens by itself for a choice that has no default. */
export class OptionsDialog extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["soda6", "soda6-window", "soda6-dialog"],
    position: { width: 440 },
    form: {
      async handler(this: OptionsDialog): Promise<void> {
        if (this.readForm() && (await this.errand.send())) await this.close();
      },
    },
    actions: {
      async keep(this: OptionsDialog): Promise<void> {
        const kept = this.readForm() && this.errand.keep?.();
        if (!kept) return;
        const { parent, ...data } = kept;
        const item = await Item.create({ type: "action", ...data }, { parent });
        await this.close();
        await item?.sheet?.render(true);
      },
    },
  };

  static override PARTS = { options: { template: templatePath("options"), scrollable: [".soda6-controls"] } };

  readonly errand: Errand;

  constructor(errand: Errand) {
    super();
    this.errand = errand;
  }

  static open(errand: Errand): void {
    void new OptionsDialog(errand).render({ force: true });
  }

  override get title(): string {
    return this.errand.title;
  }

  readForm(): boolean {
    const values = readControls(this.element);
    if (values) this.errand.choose(values);
    return values !== undefined;
  }

  protected override _prepareContext(): Promise<Context> {
    const { errand } = this;
    return Promise.resolve({
      hint: errand.hint,
      controls: errand.controls(),
      keep: errand.keep !== undefined,
    });
  }

  /** The keyboard would otherwise stay with the hand, behind the dialog. */
  protected override async _onFirstRender(...given: Parameters<OptionsDialog["_onRender"]>): Promise<void> {
    await super._onFirstRender(...given);
    this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    const { errand } = this;
    if (
      !(target instanceof HTMLElement) ||
      errand.reshaping?.test(target.getAttribute("name") ?? "") === false
    )
      return;
    const before = errand.controls().length;
    if (!this.readForm()) return;
    // A text box changes as Play is pressed, and a needless render would swallow that click.
    if (!errand.reshaping && target.matches("[type=text]") && errand.controls().length <= before) return;
    // Only a render that names a position fits the grown window to the screen again.
    void this.render({ position: { height: "auto" } });
  }
}
