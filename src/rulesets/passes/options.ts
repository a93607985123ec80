import * as v from "valibot";
import { BANDS, MODES } from "../shared/guns.ts";
import { amount, flag, listOf, optionsOf, pair, text, whole } from "../shared/options.ts";

export const COVERS = ["open", "partial", "good"] as const;
export const ANSWERS = ["defend", "parry", "block", "full-defense", "take-cover", "none"] as const;
export const EDGE_TIMES = ["before", "ask"] as const;
export const EDGE_USES = ["keep", "after", "reroll", "unglitch"] as const;
export const ACCESS = ["user", "security", "admin"] as const;
export const NATURES = ["physical", "mental"] as const;
export const PROGRAMS = ["exploit", "stealth", "spoof", "edit", "encrypt", "analyze"] as const;

// A fraction or a negative `amount` is for the rules to refuse, with their reason.
export const OptionsSchema = optionsOf({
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
  range: v.picklist(BANDS),
  gap: amount,
  cover: v.picklist(COVERS),
  running: flag,
  offHand: flag,
  bearing: amount,

  way: listOf(pair, 100),
  metres: amount,
  into: text,

  spell: text,
  force: amount,
  kind: v.picklist(NATURES),
  indirect: flag,
  drain: flag,
  powers: listOf(text, 50),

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

export type Options = v.InferOutput<typeof OptionsSchema>;
