import { EFFECT_RULES, type Effect } from "../../../rulesets/soda6/effects.ts";
import { actionName, listOf, t, termName } from "../../text.ts";
import { identify } from "../../world/names.ts";
import { knowsNumbers, owns } from "../../world/sight.ts";
import { sceneInPlay } from "../../world/tokens.ts";
import { drawnName } from "../hand/cards.ts";
import { seesEffect } from "../world/sight.ts";

export interface EffectView {
  key: string;
  name: string;
  value?: number;
  /** The name and the value together. */
  text: string;
  /** The same without the particulars, to fit on a token. */
  brief: string;
  ends: string;
  secret: boolean;
}

/** What an effect remembers: its stat, organ, approach, plan, or the other actor that it concerns. */
function particulars(effect: Effect): string[] {
  const { stat, about, pin, kind, with: { approach, mode, organ, action, matter } = {} } = effect;
  if (kind === "card" || kind === "actionCard") return [drawnName(effect)];
  const planned = EFFECT_RULES[kind].pose ?? kind === "block";
  const terms = [stat, organ, planned && approach, planned && mode].flatMap((term) =>
    term ? termName(term) : [],
  );
  const other = about === undefined || kind === "cover" ? [] : identify(about, sceneInPlay()).name;
  return [
    pin ? t("Sheet.Pinning") : [],
    terms,
    action ? actionName(action.do) : [],
    matter ?? [],
    other,
  ].flat();
}

/** The bearer's effects that this user may see. A foe's own values, like its other numbers, have to be scouted. */
export function effectViews(bearer: string, effects: Readonly<Record<string, Effect>>): EffectView[] {
  return Object.entries(effects).flatMap(([key, effect]) => {
    const { kind, ends, by = bearer, about, secret = false } = effect;
    if (!seesEffect(effect, bearer)) return [];
    const details = particulars({ ...effect, about: about === bearer ? undefined : about });
    const name =
      details.length > 0 ? t("Detailed", { name: termName(kind), details: listOf(details) }) : termName(kind);
    const value =
      !EFFECT_RULES[kind].mark && (owns(by) || knowsNumbers(by) || knowsNumbers(bearer))
        ? effect.value
        : undefined;
    const valued = (label: string): string => (value === undefined ? label : `${label} ${value}`);
    return {
      key,
      name,
      value,
      text: valued(name),
      brief: valued(termName(kind)),
      ends: t(`Ends.${ends}`),
      secret,
    };
  });
}
