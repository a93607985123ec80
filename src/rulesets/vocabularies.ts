import type { Case } from "../engine/scenario/format.ts";
import { runCase, type Failure } from "../engine/scenario/runner.ts";
import { hexVocabulary } from "./hex/vocabulary.ts";
import { passesVocabulary } from "./passes/vocabulary.ts";
import { phasesVocabulary } from "./phases/vocabulary.ts";
import { soda6Vocabulary } from "./soda6/vocabulary.ts";

/** How to play a case, for each ruleset that a scenario file may name. */
export const CASE_RUNNERS = new Map<string, (scenario: Case) => Failure[]>([
  ["soda6", (scenario) => runCase(soda6Vocabulary, scenario)],
  ["phases", (scenario) => runCase(phasesVocabulary, scenario)],
  ["hex", (scenario) => runCase(hexVocabulary, scenario)],
  ["passes", (scenario) => runCase(passesVocabulary, scenario)],
]);
