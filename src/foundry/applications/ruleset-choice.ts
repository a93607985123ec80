import { rulesets } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text.ts";

/** Asks the GM of a new world which ruleset it plays. Closing the window asks again next time. */
export async function chooseRuleset(): Promise<void> {
  if (!game.user.isActiveGM || game.settings.get(SYSTEM, "ruleset") || game.actors.size > 0) return;
  const { escapeHTML } = foundry.utils;
  const entries = rulesets().map(
    ({ id }) => `<p><b>${escapeHTML(t(`${id}.Name`))}</b> ${escapeHTML(t(`Ruleset.About.${id}`))}</p>`,
  );
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "SODA6.Ruleset.Title" },
    position: { width: 620 },
    content: `${entries.join("")}<p>${escapeHTML(t("Setting.ruleset.hint"))}</p>`,
    buttons: rulesets().map(({ id }) => ({ action: id, label: `SODA6.${id}.Name`, default: id === SYSTEM })),
    rejectClose: false,
  });
  if (typeof chosen === "string") await game.settings.set(SYSTEM, "ruleset", chosen);
}
