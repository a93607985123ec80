import { SYSTEM } from "../system.ts";
import { SelfCheck } from "./menu.ts";
import { hasTraces, sweep } from "./traces.ts";

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM, "selfCheck", {
    name: "SODA6.SelfCheck.Name",
    label: "SODA6.SelfCheck.Open",
    hint: "SODA6.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheck,
    restricted: true,
  });
  // A reload in mid-check leaves its documents behind.
  Hooks.once("ready", () => void (game.user.isActiveGM && hasTraces() && sweep()));
}
