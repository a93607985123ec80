import * as v from "valibot";
import { COMMON_OPTIONS } from "../shared/rules.ts";

export const MODES = ["SS", "SA", "BF", "FA"] as const;
export const RANGES = ["short", "medium", "long", "extreme"] as const;
export const COVERS = ["open", "partial", "good"] as const;
export const ANSWERS = ["defend", "parry", "block", "full-defense", "take-cover", "none"] as const;
export const EDGE_TIMES = ["before", "ask"] as const;
export const EDGE_USES = ["keep", "after", "reroll", "unglitch"] as const;
export const ACCESS = ["user", "security", "admin"] as const;
export const NATURES = ["physical", "mental"] as const;
export const PROGRAMS = ["exploit", "stealth", "spoof", "edit", "encrypt", "analyze"] as const;

// A fraction or a negative amount is for the rules to refuse, with their reason.
const amount = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
const whole = v.pipe(amount, v.integer());
const text = v.pipe(v.string(), v.maxLength(200));
const flag = v.boolean();
const pair = v.strictTuple([amount, amount]);

const Own = v.strictObject({
  edge: v.picklist(EDGE_TIMES),
  use: v.picklist(EDGE_USES),
  as: v.picklist(ANSWERS),
  modifier: whole,

  weapon: text,
  second: text,
  unarmed: flag,
  split: pair,
  mode: v.picklist(MODES),
  burst: flag,
  range: v.picklist(RANGES),
  gap: amount,
  cover: v.picklist(COVERS),
  running: flag,
  offHand: flag,
  bearing: amount,

  way: v.pipe(v.array(pair), v.maxLength(100)),
  metres: amount,
  into: text,

  spell: text,
  force: amount,
  kind: v.picklist(NATURES),
  indirect: flag,
  drain: flag,
  powers: v.pipe(v.array(text), v.maxLength(50)),

  threshold: whole,
  opposed: whole,
  access: v.picklist([...ACCESS, "none"]),
  quiet: flag,
  traceless: flag,
  program: v.picklist(PROGRAMS),
  hacker: text,

  skill: text,
  value: amount,
  creation: flag,
  points: amount,
  rate: amount,

  stat: text,
  attribute: text,
  pool: whole,
  explode: flag,
  extended: flag,
});

export const OptionsSchema = v.strictObject({ ...COMMON_OPTIONS, ...v.partial(Own).entries });

export type Options = v.InferOutput<typeof OptionsSchema>;
