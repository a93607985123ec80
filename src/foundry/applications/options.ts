import type { Options } from "../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../rulesets/soda6/row.ts";
import { templatePath } from "../system.ts";
import { actionHint, actionName, listOf, t } from "../text.ts";
import { boardFor } from "../world/stage.ts";
import { readControls, type Control } from "./form.ts";
import { optionControls, planFrom, targetControls, type Plan } from "./option-fields.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** An action whose options are to be chosen. */
export interface Errand {
  title: string;
  row: ActionRow;
  by: string;
  plan: Plan;
  /** It answers something, which has already settled its target. */
  answering?: boolean;
  /** Whose own card the choices can be kept as. */
  keep?: Actor.Implementation;
  /** Resolves to whether the action went ahead. If not, the dialog stays open. */
  send(plan: Plan): Promise<boolean>;
}

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  hint: string;
  controls: Control[];
  keep: boolean;
}

/** The choices that mean the same in any fight, and so can be kept on a card. */
export function lastingOptions(options: Options): Options {
  const { approach, riders, amount, mode, stat, free, pin, secret, time, organ, split, lower, action } =
    options;
  const nested = action && { do: action.do, with: lastingOptions(action.with ?? {}) };
  const kept = {
    approach,
    riders,
    amount,
    mode,
    stat,
    free,
    pin,
    secret,
    time,
    organ,
    split,
    lower,
    action: nested,
  };
  return Object.fromEntries(Object.entries(kept).filter(([, value]) => value !== undefined));
}

/** The options behind Shift, drawn from the action's row. It also opens by itself for a choice that has no default. */
export class OptionsDialog extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["soda6", "soda6-window", "soda6-dialog"],
    position: { width: 440 },
    form: {
      async handler(this: OptionsDialog): Promise<void> {
        if (this.readForm() && (await this.errand.send(this.errand.plan))) await this.close();
      },
    },
    actions: {
      async keep(this: OptionsDialog): Promise<void> {
        if (!this.readForm()) return;
        const { row, plan, keep: parent } = this.errand;
        const name = listOf([row.id, ...(plan.options.riders ?? [])].map(actionName));
        const item = await Item.create(
          { type: "action", name, system: { action: row.id, options: { ...lastingOptions(plan.options) } } },
          { parent },
        );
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
    if (values) this.errand.plan = planFrom(values, this.errand.plan);
    return values !== undefined;
  }

  protected override _prepareContext(): Promise<Context> {
    const { row, by, plan, answering, keep } = this.errand;
    const planning = { ...plan, board: boardFor([by]), row, by, prefix: "" };
    const { force, result } = plan.options;
    const overrides: Control[] = [
      { name: "force", label: t("Input.force"), kind: "flag", value: force },
      { name: "result", label: t("Input.result"), kind: "number", value: result },
    ];
    const controls = [
      ...(answering ? [] : targetControls(planning)),
      ...optionControls(planning),
      ...(game.user.isGM ? overrides : []),
    ];
    return Promise.resolve({ hint: actionHint(row.id), controls, keep: keep !== undefined });
  }

  /** A mode, a rider or a target changes what else there is to choose. */
  protected override _onChangeForm(_config: object, { target }: Event): void {
    const reshapes =
      target instanceof HTMLElement &&
      /(^|\.)(mode|riders|free|do|targets)$/.test(target.getAttribute("name") ?? "");
    // Only a render that names a position fits the grown window to the screen again.
    if (reshapes && this.readForm()) void this.render({ position: { height: "auto" } });
  }
}
