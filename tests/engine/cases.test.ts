import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { ScenarioSchema, type Case } from "../../src/engine/scenario/format.ts";
import { runCase } from "../../src/engine/scenario/runner.ts";
import { ROWS } from "../../src/rulesets/soda6/catalogue.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import core from "../cases/soda6-core.json" with { type: "json" };
import examples from "../cases/soda6-examples.json" with { type: "json" };

const TURN_STEPS = new Set(["end-turn", "end-round", "end-combat", "great-round"]);

/** Every action, rider and reaction that is named anywhere in a value. */
function idsIn(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === "do" || key === "riders" ? inner : idsIn(inner),
  );
}

const isPlayable = ({ steps }: Case) =>
  idsIn(steps).every((id) => ROWS.has(String(id)) || TURN_STEPS.has(String(id)));
const playable = v.parse(ScenarioSchema, examples).cases.filter(isPlayable);
const coreCases = v.parse(ScenarioSchema, core).cases;

it("can play at least 39 of the examples", () => {
  expect(playable.length).toBeGreaterThanOrEqual(39);
});

describe.each([...playable, ...coreCases])("$name", (scenario) => {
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
