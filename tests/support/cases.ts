import * as v from "valibot";
import { describe, expect, it } from "vitest";
import type { Game } from "../../src/engine/ruleset.ts";
import { ScenarioSchema, type Vocabulary } from "../../src/engine/scenario/format.ts";
import { runCase } from "../../src/engine/scenario/runner.ts";

/** Plays each case of these scenario files. Returns the rule ids that they cite. */
export function playCases<G extends Game>(vocabulary: Vocabulary<G>, ...files: unknown[]): string[] {
  const cases = files.flatMap((file) => v.parse(ScenarioSchema, file).cases);
  describe.each(cases)("$name", (scenario) => {
    it("passes", () => {
      expect(runCase(vocabulary, scenario)).toEqual([]);
    });

    it("fails when any expected value is changed", () => {
      expect.hasAssertions();
      scenario.steps.forEach((step, index) => {
        for (const [path, value] of Object.entries("expect" in step ? step.expect : {})) {
          const wrong = typeof value === "number" ? value + 1 : typeof value === "boolean" ? !value : "wrong";
          const steps = scenario.steps.with(index, { expect: { [path]: wrong } });
          expect(runCase(vocabulary, { ...scenario, steps })).toEqual([
            {
              step: index + 1,
              message: `${path}: expected ${JSON.stringify(wrong)}, actual ${JSON.stringify(value)}`,
            },
          ]);
        }
      });
    });
  });
  return cases.flatMap(({ rules }) => (rules as string[] | undefined) ?? []);
}

/** Every rule id of a ruleset, from how many source rules, base mechanics and rulings it has. */
export function ruleIds(prefix: string, source: number, base: number, rulings: number): string[] {
  const numbered = (letter: string, count: number) =>
    Array.from({ length: count }, (_, i) => `${prefix}-${letter}${i + 1}`);
  return [...numbered("", source), ...numbered("B", base), ...numbered("R", rulings)];
}
