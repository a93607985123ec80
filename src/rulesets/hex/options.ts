import * as v from "valibot";
import { flag, listOf, optionsOf, text, whole } from "../shared/options.ts";

export const REACTIONS = ["dodge", "guard", "fight-back", "offset", "counter", "none"] as const;
export const SACRIFICES = ["active", "passive", "half"] as const;
export const GAINS = ["passive", "die"] as const;
export const GOALS = ["trip", "other"] as const;
export const LONGEST_PATH = 500;

const hex = v.strictTuple([whole, whole]);
const hexes = listOf(hex, LONGEST_PATH);

export const OptionsSchema = optionsOf({
  path: hexes,
  pace: whole,
  giveUp: v.picklist(SACRIFICES),
  disengage: flag,
  weapon: text,
  autoHit: flag,
  hex,
  hexes,
  only: listOf(text, 200),
  far: flag,
  goal: v.picklist(GOALS),
  as: v.picklist([...REACTIONS, "cover"]),
  paid: flag,
  alertDie: flag,
  gain: v.picklist(GAINS),
  chance: whole,
  bonus: whole,
  stat: text,
  quarryStat: text,
});

export type Options = v.InferOutput<typeof OptionsSchema>;
