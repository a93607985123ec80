import { flagNote, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { clamp } from "../shared/dice.ts";
import type { HexPlay } from "./model.ts";
import { chanceOf } from "./sheet.ts";

/** A level of success is its place in this list. */
export const LEVELS = ["fumble", "failure", "regular", "hard", "extreme", "critical"];
export const FUMBLE = 0;
const FAILURE = 1;
export const REGULAR = 2;
export const EXTREME = 4;

export interface Roll {
  roll: number;
  level: number;
}

/** HX-B1. */
function levelOf(roll: number, chance: number): number {
  if (roll === 1) return EXTREME + 1;
  if (roll >= (chance < 50 ? 96 : 100)) return FUMBLE;
  return FAILURE + [1, 2, 5].filter((part) => roll * part <= chance).length;
}

/** HX-B2. `bonus` is the net number of bonus dice, of which `most` count. */
export function rollPercent(
  play: HexPlay,
  by: string,
  chance: number,
  notes: Note[],
  bonus = 0,
  most = 2,
): Roll {
  let roll = play.roll(by, 100);
  const units = roll % 10;
  const extra = clamp(Math.abs(bonus), 0, most);
  notes.push({ kind: "die", term: "roll", size: 100, value: roll });
  for (let rolled = 0; rolled < extra; rolled++) {
    const other = (play.roll(by, 10, "tens") % 10) * 10 + units || 100;
    notes.push(totalNote(bonus > 0 ? "bonusDie" : "penaltyDie", other));
    roll = bonus > 0 ? Math.min(roll, other) : Math.max(roll, other);
  }
  if (extra > 0) notes.push(totalNote("result", roll));
  const level = levelOf(roll, chance);
  notes.push(veiled(totalNote("chance", chance)), flagNote(LEVELS[level] ?? ""));
  return { roll, level };
}

/** The level of a roll against one of the actor's own numbers. */
export function rollStat(
  play: HexPlay,
  by: string,
  stat: string,
  notes: Note[],
  bonus = 0,
  most = 2,
): number {
  notes.push(flagNote(stat));
  return rollPercent(play, by, chanceOf(play.state.get("actors", by), stat), notes, bonus, most).level;
}

/** HX-B3. A failure never wins. */
export function beats(level: number, other: number, winsTies: boolean): boolean {
  return level >= REGULAR && (level > other || (winsTies && level === other));
}

/** HX-23, HX-R12. */
export function autoHitLevel(level: number, notes: Note[]): number {
  if (level !== FAILURE) return level;
  notes.push(flagNote("autoHit"));
  return REGULAR;
}
