import { brawl, faultRun, RULESETS } from "../support/fault-run.ts";
import { expect, test } from "./fixture.ts";

// ACTIONS=2500 makes the long run: 10,000 actions over the four rulesets. SEED picks another.
const actions = Number(process.env.ACTIONS ?? 80);
const seed = Number(process.env.SEED ?? 6);

RULESETS.forEach((ruleset, i) => {
  const generation = (seed + i) % 2 ? 14 : 13;
  test(`six clients on a bad network lose and double nothing (${ruleset}, v${generation})`, async ({
    open,
  }) => {
    test.setTimeout(240_000 + actions * 1000);
    const table = await open(generation, brawl(ruleset));
    const result = await faultRun(table, ruleset, seed + i, actions, actions > 500 ? 100 : 25);
    console.log(ruleset, result);
    expect(result.recorded).toBeGreaterThanOrEqual(actions);
    expect(result.cuts).toBeGreaterThan(0);
    expect(result.rounds).toBeGreaterThan(1);
  });
});
