import * as v from "valibot";
import { COMMON_OPTIONS } from "../shared/rules.ts";

export const REACTIONS = ["dodge", "guard", "fight-back", "offset", "counter", "none"] as const;
export const SACRIFICES = ["active", "passive", "half"] as const;
export const GAINS = ["passive", "die"] as const;
export const GOALS = ["trip", "other"] as const;
export const LONGEST_PATH = 500;

const whole = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));
const hex = v.strictTuple([whole, whole]);
const number = v.optional(whole);
const flag = v.optional(v.boolean());
const name = v.pipe(v.string(), v.maxLength(200));
const text = v.optional(name);
const hexes = v.optional(v.pipe(v.array(hex), v.maxLength(LONGEST_PATH)));

export const OptionsSchema = v.strictObject({
  ...COMMON_OPTIONS,
  path: hexes,
  pace: number,
  giveUp: v.optional(v.picklist(SACRIFICES)),
  disengage: flag,
  weapon: text,
  autoHit: flag,
  hex: v.optional(hex),
  hexes,
  only: v.optional(v.pipe(v.array(name), v.maxLength(200))),
  far: flag,
  goal: v.optional(v.picklist(GOALS)),
  as: v.optional(v.picklist([...REACTIONS, "cover"])),
  paid: flag,
  alertDie: flag,
  gain: v.optional(v.picklist(GAINS)),
  chance: number,
  bonus: number,
  stat: text,
  quarryStat: text,
});

export type Options = v.InferOutput<typeof OptionsSchema>;
