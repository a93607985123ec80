import type { Options } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import type { Control } from "../../applications/form.ts";
import { OptionsDialog } from "../../applications/options.ts";
import { SYSTEM } from "../../system.ts";
import { actionHint, actionName, listOf, t } from "../../text.ts";
import { boardFor } from "../world/stage.ts";
import { optionControls, planFrom, targetControls, type Plan } from "./option-fields.ts";

/** An action whose options are to be chosen. */
interface Choosing {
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

/** Opens the options that an action's row asks for. */
export function openOptions({ title, row, by, answering, keep: parent, ...choosing }: Choosing): void {
  let { plan } = choosing;
  OptionsDialog.open({
    title,
    hint: actionHint(row.id),
    // A mode, a rider or a target changes what else there is to choose.
    reshaping: /(^|\.)(mode|riders|free|do|targets)$/,
    controls() {
      const planning = { ...plan, board: boardFor([by]), row, by, prefix: "" };
      const { force, result } = plan.options;
      const overrides: Control[] = [
        { name: "force", label: t("Input.force"), kind: "flag", value: force },
        { name: "result", label: t("Input.result"), kind: "number", value: result },
      ];
      return [
        ...(answering ? [] : targetControls(planning)),
        ...optionControls(planning),
        ...(game.user.isGM ? overrides : []),
      ];
    },
    choose: (values) => (plan = planFrom(values, plan)),
    send: () => choosing.send(plan),
    keep:
      parent &&
      (() => ({
        parent,
        name: listOf([row.id, ...(plan.options.riders ?? [])].map((id) => actionName(id))),
        system: { ruleset: SYSTEM, action: row.id, options: { ...lastingOptions(plan.options) } },
      })),
  });
}
