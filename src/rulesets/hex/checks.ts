import { flagNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Input } from "../shared/book.ts";
import { remember } from "../shared/rules.ts";
import { active } from "./budget.ts";
import {
  CHARACTERISTICS,
  type HexAction,
  type HexDeed,
  type HexGame,
  type HexPlay,
  type HexState,
} from "./model.ts";
import { LEVELS, autoHitLevel, rollPercent } from "./percentile.ts";
import { pilotOf, statOf } from "./sheet.ts";

export const BONUS: Input<HexGame> = { name: "bonus", kind: "number", default: 0 };
export const AUTO_HIT: Input<HexGame> = { name: "autoHit", kind: "flag", gm: true };

export function statChoices(state: HexState, id: string): string[] {
  const actor = state.get("actors", pilotOf(state, id));
  return actor?.kind === "character"
    ? [...new Set([...Object.keys(actor.skills), "dodge", ...CHARACTERISTICS])]
    : [];
}

export function requireStat(state: HexState, actor: string, stat: string): number {
  return statOf(state.get("actors", actor), stat) ?? refuse("lacksStat", { actor, detail: stat });
}

function rollCheck(play: HexPlay, { by, options, notes }: HexDeed): void {
  const { state } = play;
  const { stat, bonus, autoHit } = options;
  const chance =
    options.chance ??
    (stat === undefined ? refuse("needsChance") : requireStat(state, pilotOf(state, by), stat));
  if (stat !== undefined) notes.push(flagNote(stat));
  const { roll, level } = rollPercent(play, by, chance, notes, bonus);
  const name = LEVELS[autoHit ? autoHitLevel(level, notes) : level] ?? "";
  remember(play, by, { roll, level: name });
}

const inputs: Input<HexGame>[] = [
  {
    name: "stat",
    kind: "choice",
    choices: ({ state }, { by }) => statChoices(state, by),
    required: true,
    when: (_board, { options }) => options.chance === undefined,
  },
  { name: "chance", kind: "number" },
  BONUS,
  AUTO_HIT,
];

export const check: HexAction = { icon: "dice", category: "general", inputs, play: rollCheck };

/** HX-10: observing, throwing or using an item. */
export const useSkill = active({ ...check, icon: "eye" });
