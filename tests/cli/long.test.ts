import { expect, it } from "vitest";
import { parseScenario } from "../../src/cli/scenario-file.ts";
import { CASE_RUNNERS } from "../../src/rulesets/vocabularies.ts";

const attack = { by: "ann", do: "attack", targets: ["bo"] };
const react = { by: "bo", do: "react", with: { as: "none" } };
const END = { do: "end-round" };

/** A round of attacks that fell nobody, with each actor's faces for it and for the last round's opening. */
const ROUNDS = {
  soda6: {
    actors: [
      { id: "ann", initiative: 1 },
      { id: "bo", side: "b", life: 1e9 },
    ],
    settings: { weakness: "off" },
    round: [attack, { by: "ann", do: "end-turn" }, { by: "bo", do: "check" }, END],
    opening: { ann: [], bo: [] },
    faces: { ann: [3], bo: [2] },
  },
  phases: {
    actors: [
      { id: "ann", weapons: [{ id: "gun", ammo: 1e6, magazine: 1e6 }] },
      { id: "bo", side: "b" },
    ],
    round: [attack, react, { by: "ann", do: "end-turn" }, END],
    opening: { ann: [90], bo: [10] },
    faces: { ann: [80], bo: [] },
  },
  hex: {
    actors: [
      { id: "ann", dex: 90 },
      { id: "bo", side: "b", at: [1, 0], maxHp: 1e9 },
    ],
    round: [attack, react, { by: "ann", do: "end-turn" }, END],
    opening: { ann: [], bo: [] },
    faces: { ann: [20, 2], bo: [] },
  },
  passes: {
    actors: [
      {
        id: "ann",
        rea: 2,
        int: 1,
        agi: 1,
        skills: { firearms: 1 },
        weapons: [{ id: "gun", ammo: 1e6, capacity: 1e6 }],
      },
      { id: "bo", side: "b", rea: 1, int: 1 },
    ],
    round: [attack, react, { by: "ann", do: "end-turn" }, END],
    opening: { ann: [2, 2, 2], bo: [2, 2] },
    faces: { ann: [2, 2], bo: [] },
  },
};

/** The processor time of reading and playing that many steps, which other programs do not lengthen. */
function timeOf(ruleset: keyof typeof ROUNDS, length: number): number {
  const { round, opening, faces, ...rest } = ROUNDS[ruleset];
  const rounds = length / round.length;
  const repeat = (list: unknown[]) => Array(rounds).fill(list).flat();
  const dice = Object.fromEntries(
    (["ann", "bo"] as const).map((id) => [id, [...repeat([...opening[id], ...faces[id]]), ...opening[id]]]),
  );
  const steps = [...repeat(round), { expect: { round: rounds + 1 } }];
  const text = JSON.stringify({ format: 1, ruleset, cases: [{ name: "", ...rest, dice, steps }] });
  const start = process.cpuUsage();
  expect(CASE_RUNNERS.get(ruleset)?.(parseScenario(text).cases[0])).toEqual([]);
  return process.cpuUsage(start).user / 1000;
}

it.each(["soda6", "phases", "hex", "passes"] as const)(
  "plays 100,000 steps of %s in linear time",
  { timeout: 180_000 },
  (ruleset) => {
    const [short, long] = [timeOf(ruleset, 10_000), timeOf(ruleset, 100_000)];
    // Ten times the steps. Quadratic time would be a hundred.
    expect(long / short).toBeLessThan(25);
  },
);
