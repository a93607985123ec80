import { EFFECT_RULES } from "../../rulesets/soda6/effects.ts";
import type { Actor as ActorRow } from "../../rulesets/soda6/model.ts";
import { t, termName } from "../text.ts";

export interface EffectView {
  key: string;
  name: string;
  value?: number;
  ends: string;
}

export function effectViews(effects: ActorRow["effects"]): EffectView[] {
  return Object.entries(effects).map(([key, { kind, value, ends, pin }]) => ({
    key,
    name: pin ? t("Sheet.Pinning", { effect: termName(kind) }) : termName(kind),
    value: EFFECT_RULES[kind].mark ? undefined : value,
    ends: t(`Ends.${ends}`),
  }));
}
