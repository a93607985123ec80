import { SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import { starterId } from "./sketch.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "soda6.starterOffered": boolean;
  }
}

let asking = false;

/** Offers the starter adventure to the GM of a world that has a ruleset and no actors, until they have answered. */
export async function offerStarter(): Promise<void> {
  const ruleset = game.settings.get(SYSTEM, "ruleset");
  const answered = game.settings.get(SYSTEM, "starterOffered");
  if (asking || answered || !ruleset || !game.user.isActiveGM || game.actors.size > 0) return;
  asking = true;
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "SODA6.Starter.Title" },
    position: { width: 480 },
    content: `<p>${t("Starter.About")}</p><p>${t("Starter.Later")}</p>`,
    buttons: [
      { action: "import", label: "SODA6.Starter.Import", default: true },
      { action: "decline", label: "SODA6.Starter.Decline" },
    ],
    rejectClose: false,
  });
  await game.settings.set(SYSTEM, "starterOffered", true);
  if (answer !== "import") return;
  // Each language file names its own pack. The ruleset may have been changed while the window was open.
  const pack = game.packs.get(`${SYSTEM}.${t("Starter.pack")}`);
  const adventure = await pack?.getDocument(starterId(game.settings.get(SYSTEM, "ruleset") || ruleset));
  if (adventure instanceof CONFIG.Adventure.documentClass) await adventure.import();
}
