import * as v from "valibot";
import type { Input } from "../shared/book.ts";
import { COMMON_OPTIONS } from "../shared/rules.ts";
import { APTITUDES, BANDS, CONTROLS, COVERS, DEFENCES, MODES, MOXIE_USES, type PhasesGame } from "./model.ts";

export const RANGES = ["pointBlank", ...BANDS] as const;
export const MOST_TARGETS = 100;

const number = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
const whole = v.optional(v.pipe(number, v.integer()));
const name = v.pipe(v.string(), v.maxLength(200));
const flag = v.optional(v.boolean());

export const OptionsSchema = v.strictObject({
  ...COMMON_OPTIONS,
  weapon: v.optional(name),
  mode: v.optional(v.picklist(MODES)),
  range: v.optional(v.picklist(RANGES)),
  cover: v.optional(v.picklist(COVERS)),
  running: flag,
  inMelee: flag,
  offHand: flag,
  mod: whole,
  moxie: v.optional(v.picklist(MOXIE_USES)),
  as: v.optional(v.picklist(DEFENCES)),
  target: whole,
  stat: v.optional(name),
  aptitude: v.optional(v.picklist(APTITUDES)),
  times: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100))),
  complex: flag,
  metres: v.optional(v.pipe(number, v.minValue(0))),
  way: v.optional(v.pipe(v.array(v.strictTuple([number, number])), v.maxLength(200))),
  control: v.optional(v.picklist(CONTROLS)),
  amount: whole,
  alert: v.optional(v.pipe(v.array(name), v.maxLength(MOST_TARGETS))),
});

export type Options = v.InferOutput<typeof OptionsSchema>;

/** What the dialog of any test asks for. */
export const TEST_INPUTS: Input<PhasesGame>[] = [
  { name: "mod", kind: "number", default: 0 },
  {
    name: "moxie",
    kind: "choice",
    choices: MOXIE_USES,
    default: "none",
    when: ({ state }, { by }) => (state.get("actors", by)?.moxie.value ?? 0) > 0,
  },
];
