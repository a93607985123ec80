import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { ScenarioSchema } from "../../src/engine/scenario/format.ts";
import { runCase } from "../../src/engine/scenario/runner.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import core from "../cases/soda6-core.json" with { type: "json" };
import examples from "../cases/soda6-examples.json" with { type: "json" };
import movement from "../cases/soda6-movement.json" with { type: "json" };

const cases = [examples, core, movement].flatMap((file) => v.parse(ScenarioSchema, file).cases);

describe.each(cases)("$name", (scenario) => {
  it("passes", () => {
    expect(runCase(soda6Vocabulary, scenario)).toEqual([]);
  });

  it("fails when any expected value is changed", () => {
    expect.hasAssertions();
    scenario.steps.forEach((step, index) => {
      for (const [path, value] of Object.entries("expect" in step ? step.expect : {})) {
        const wrong = typeof value === "number" ? value + 1 : typeof value === "boolean" ? !value : "wrong";
        const steps = scenario.steps.with(index, { expect: { [path]: wrong } });
        expect(runCase(soda6Vocabulary, { ...scenario, steps })).toEqual([
          {
            step: index + 1,
            message: `${path}: expected ${JSON.stringify(wrong)}, actual ${JSON.stringify(value)}`,
          },
        ]);
      }
    });
  });
});
