/** Who sees a message. v13 and v14 have different names for the setting and for each mode. */
import type { Data } from "../common/data.ts";
import { welcome } from "./connection.ts";

export const MODES = ["public", "gm", "blind", "self"] as const;

export function modeSetting(): string {
  return welcome.generation >= 14 ? "messageMode" : "rollMode";
}

export function modeName(mode: string): string {
  return welcome.generation >= 14 ? mode : `${mode}roll`;
}

/** Sets `whisper` and `blind`. The other version's name for a mode throws. */
export function applyMode(data: Data, name: unknown = "roll"): Data {
  const chosen = name === "roll" ? game.settings.get("core", modeSetting()) : name;
  const mode =
    welcome.generation >= 14 && chosen === "ic"
      ? "public"
      : MODES.find((known) => modeName(known) === chosen);
  if (!mode) throw new Error(`"${String(chosen)}" is not a mode in v${welcome.generation}.`);
  if (mode === "public") data.whisper = [];
  else if (mode === "self") data.whisper = [game.userId];
  else if (!Array.isArray(data.whisper) || !data.whisper.length)
    data.whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  data.blind = mode === "blind";
  return data;
}
