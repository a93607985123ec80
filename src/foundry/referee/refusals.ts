import type { Refusal } from "../../engine/refusal.ts";
import { deedNames } from "../chat/entries.ts";
import { SYSTEM } from "../system.ts";
import { actionName, inputName, notify, termName, textIn } from "../text.ts";
import { identify } from "../world/names.ts";
import type { MaybeScene } from "../world/tokens.ts";

export function refusalText(refusal: Refusal, scene: MaybeScene): string {
  const {
    reason,
    actor,
    target,
    action = "",
    term = "",
    need = 0,
    have = 0,
    deeds = [],
    detail = "",
    ruleset = SYSTEM,
  } = refusal;
  const name = (key: string | undefined): string => (key === undefined ? "" : identify(key, scene).name);
  const data = {
    actor: name(actor),
    target: name(target),
    action: actionName(action, ruleset),
    term: termName(term, ruleset),
    deeds: deedNames(deeds),
    need,
    have,
    // A choice that is missing or wrong is named as its dialog names it.
    detail: inputName(detail, [action], ruleset),
  };
  return textIn(ruleset, [`Refusal.${reason}`], data) ?? reason;
}

export function showRefusals(refusals: readonly Refusal[], scene: MaybeScene): void {
  for (const text of new Set(refusals.map((refusal) => refusalText(refusal, scene)))) notify("warn", text);
}
