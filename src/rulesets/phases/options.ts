import * as v from "valibot";
import type { Input } from "../shared/book.ts";
import { BANDS, MODES } from "../shared/guns.ts";
import { amount, flag, listOf, optionsOf, pair, text, whole } from "../shared/options.ts";
import { APTITUDES, CONTROLS, COVERS, DEFENCES, MOXIE_USES, type PhasesGame } from "./model.ts";

export const RANGES = ["pointBlank", ...BANDS] as const;
export const MOST_TARGETS = 100;

export const OptionsSchema = optionsOf({
  weapon: text,
  mode: v.picklist(MODES),
  range: v.picklist(RANGES),
  cover: v.picklist(COVERS),
  running: flag,
  inMelee: flag,
  offHand: flag,
  mod: whole,
  moxie: v.picklist(MOXIE_USES),
  as: v.picklist(DEFENCES),
  target: whole,
  stat: text,
  aptitude: v.picklist(APTITUDES),
  times: v.pipe(whole, v.minValue(0), v.maxValue(100)),
  complex: flag,
  metres: v.pipe(amount, v.minValue(0)),
  way: listOf(pair, 200),
  control: v.picklist(CONTROLS),
  amount: whole,
  alert: listOf(text, MOST_TARGETS),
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
