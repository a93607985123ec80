import type { Refusal } from "../../engine/refusal.ts";
import { deedName } from "../chat/entries.ts";
import { actionName, inputName, listOf, notify, t, termName } from "../text.ts";
import { identify } from "../world/names.ts";
import type { MaybeScene } from "../map/scene-map.ts";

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
  } = refusal;
  const name = (key: string | undefined): string => (key === undefined ? "" : identify(key, scene).name);
  return t(`Refusal.${reason}`, {
    actor: name(actor),
    target: name(target),
    action: actionName(action),
    term: termName(term),
    deeds: deeds.length > 0 ? listOf(deeds.map((deed) => deedName(deed))) : t("Card.LaterTurns"),
    need,
    have,
    // A choice that is missing or wrong is named as its dialog names it.
    detail: game.i18n.has(`SODA6.Input.${detail}`) ? inputName(detail, [action]) : detail,
  });
}

export function showRefusals(refusals: readonly Refusal[], scene: MaybeScene): void {
  for (const text of new Set(refusals.map((refusal) => refusalText(refusal, scene)))) notify("warn", text);
}
