import { deepStrictEqual, strictEqual } from "node:assert";
import { LANGUAGES } from "../../src/cli/languages.ts";
import { parseScenario } from "../../src/cli/scenario-file.ts";
import type { Game } from "../../src/engine/ruleset.ts";
import { runCase } from "../../src/engine/scenario/runner.ts";
import { Glossary } from "../../src/rulesets/import/glossary.ts";
import { readPaste } from "../../src/rulesets/import/read.ts";
import type { Row } from "../row.ts";
import { Fight, JOURNAL, playOut, type Duel } from "./fight.ts";
import { scenarioOf } from "./scenario.ts";
import { against, costsOf, type Trial } from "./timing.ts";

const REPEATS = 2;

/** What ten times the input costs. The work is done many times, so it must leave its input as it was. */
function tenfold(measure: string, unit: string, usual: number, prepare: (size: number) => () => void): Row {
  const trialOf = (size: number, repeats: number): Trial => {
    const work = prepare(size);
    return () => () => {
      for (let done = 0; done < repeats; done++) work();
    };
  };
  const [few = NaN, many = NaN] = costsOf([trialOf(usual, REPEATS * 10), trialOf(usual * 10, REPEATS)], 16);
  return {
    measure: `${measure}, ${(usual * 10).toLocaleString("en")} ${unit} against ${usual}`,
    value: against(many / REPEATS, few / REPEATS / 10),
    goal: "≤ 10×",
  };
}

/** The heap after 10,000 more actions, with the journal full and pruned. */
function memoryRow<G extends Game, Item>(duel: Duel<G, Item>): Row {
  const fight = new Fight(duel, 10, false);
  const heapAfter = (turns: number): number => {
    playOut(fight, turns);
    gc?.();
    return process.memoryUsage().heapUsed / 1e6;
  };
  const [before, after] = [heapAfter(2000), heapAfter(10_000)];
  strictEqual(fight.journal.length, JOURNAL);
  return {
    measure: "heap after 10,000 more attacks",
    value: `${(after / before).toFixed(2)}× (${after.toFixed(1)} MB against ${before.toFixed(1)} MB)`,
    goal: "level",
  };
}

export function growthRows<G extends Game, Item>(duel: Duel<G, Item>): Row[] {
  const { vocabulary } = duel;
  const glossary = new Glossary(vocabulary.rules.id, LANGUAGES);
  return [
    tenfold("closing the last slot, all tied", "combatants", 20, (size) => {
      const fight = playOut(new Fight(duel, size, true), size - 1);
      return () => fight.resolve({ steps: [{ do: "next-slot" }] });
    }),
    tenfold("ending a round", "combatants", 20, (size) => {
      const fight = playOut(new Fight(duel, size, false), size / 2);
      return () => fight.resolve({ steps: [{ do: "end-round" }] });
    }),
    tenfold("undoing the last attack", "records", JOURNAL, (records) => {
      const fight = playOut(new Fight(duel, 10, false, records), records + 5);
      const attack = fight.journal.findLast(({ beats }) => beats.some(({ kind }) => kind === "act"));
      return () => fight.resolve({ undo: attack?.id ?? "" });
    }),
    tenfold("soda6 run", "steps", 100, (steps) => {
      const text = scenarioOf(duel, steps);
      return () => {
        for (const scenario of parseScenario(text).cases) deepStrictEqual(runCase(vocabulary, scenario), []);
      };
    }),
    tenfold("reading a paste", "characters", 20, (size) => {
      const rows = Array.from({ length: size }, (_, place) => `Guard ${place}\t8\t6\t4`);
      const text = [["name", ...duel.stats].join("\t"), ...rows].join("\n");
      return () => strictEqual(readPaste(text, glossary).characters.length, size);
    }),
    memoryRow(duel),
  ];
}
