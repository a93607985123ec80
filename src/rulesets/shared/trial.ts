import type { Refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Ruleset, Step } from "../../engine/ruleset.ts";
import type { Board, BookGame } from "./model.ts";

/** Why a step would be refused as things stand. It is played on a draft, so no rule has to be written twice. */
export function whyNot<G extends BookGame>(
  rules: Ruleset<G>,
  board: Board<G>,
  step: Step<G>,
): Refusal | undefined {
  const setting = { ...board, rules, id: "trial", seq: 0, assisted: true, gm: false, die: () => 1 };
  return resolve({ ...setting, trial: true }, { steps: [step] }).refusals[0];
}
