import { describe, expect, test } from "vitest";
import { Draft } from "../../src/engine/draft.ts";
import { SAMPLE, sample } from "../../src/engine/odds.ts";
import { resolve } from "../../src/engine/resolve.ts";
import type { Game as AnyGame, Step } from "../../src/engine/ruleset.ts";
import type { State } from "../../src/engine/state.ts";
import { hexOdds } from "../../src/rulesets/hex/odds.ts";
import { passesOdds } from "../../src/rulesets/passes/odds.ts";
import { phasesOdds } from "../../src/rulesets/phases/odds.ts";
import type { BookGame } from "../../src/rulesets/shared/model.ts";
import { summaryOf, type Odds, type OddsRules } from "../../src/rulesets/shared/odds.ts";
import { readingOf } from "../../src/rulesets/shared/reading.ts";
import { effectTotal } from "../../src/rulesets/soda6/effects.ts";
import { soda6Odds } from "../../src/rulesets/soda6/odds.ts";
import { PRESETS } from "../../src/rulesets/soda6/presets.ts";
import { fighter, Game } from "../support/game.ts";
import { finish, forecast, GM, odds, PLAYER, settingOf } from "../support/odds.ts";
import { Sitting } from "../support/sitting.ts";
import { ATTACK, FORCE, hexDuel, passesDuel, phasesDuel } from "../support/duels.ts";

class NeedsDie {
  constructor(readonly size: number) {}
}

/** Plays every sequence of faces as the referee would, and measures the game that each leaves. It reads no note. */
function bruteForce<G extends AnyGame>(
  game: Sitting<G>,
  steps: Step<G>[],
  measure: (state: State<G["tables"]>) => number,
): Map<number, number> {
  const chances = new Map<number, number>();
  const visit = (faces: number[], chance: number): void => {
    let place = 0;
    const die = (_actor: string, size: number) => {
      if (place === faces.length) throw new NeedsDie(size);
      return faces[place++]!;
    };
    try {
      const state = new Draft(game.store);
      steps.forEach((step, seq) => {
        const setting = { ...settingOf(game), state, die, id: `b${seq}`, seq: 50 + seq, assisted: false };
        const { record, refusals } = resolve(setting, { steps: [step] });
        if (refusals.length > 0) throw new Error(JSON.stringify(refusals));
        for (const { changes } of record!.beats) for (const change of changes) state.apply(change);
      });
      const value = Math.abs(measure(state) - measure(game.store));
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } catch (error) {
      if (!(error instanceof NeedsDie)) throw error;
      for (let face = 1; face <= error.size; face++) visit([...faces, face], chance / error.size);
    }
  };
  visit([], 1);
  return chances;
}

function expectSpread(actual: Pick<Odds, "chance" | "spread">, exact: Map<number, number>, error = 1e-9) {
  expect(exact.size).toBeGreaterThan(1);
  const chances = new Map(actual.spread.map(({ value, chance }) => [value, chance]));
  expect([...chances.keys()].filter((value) => !exact.has(value))).toEqual([]);
  for (const [value, chance] of exact)
    expect(Math.abs((chances.get(value) ?? 0) - chance), `of ${value}`).toBeLessThan(error);
  expect(Math.abs(actual.chance! - (1 - (exact.get(0) ?? 0)))).toBeLessThan(error);
}

describe("odds equal a full enumeration", () => {
  const health = (state: Game["store"] | State<never>) => {
    const { life, armor } = (state as Game["store"]).get("actors", "bob")!;
    return life.value + armor.value;
  };

  test("soda6: an attack past a prevention and a standing defence", () => {
    const bob = fighter("bob", 4, { reaction: "emergency-defence", energy: 2, effects: { preventHarm: 2 } });
    const game = new Game([fighter("ann", 8), bob]);
    const actual = odds(game, soda6Odds, FORCE);
    expect(actual).toMatchObject({ exact: true, quantity: "damage", cost: [{ term: "action", value: 1 }] });
    expectSpread(actual, bruteForce(game, [FORCE], health));
  });

  test("soda6: a contest", () => {
    const game = new Game([fighter("ann", 8), fighter("bob", 4)]);
    const step = { ...FORCE, do: "hinder", with: { approach: "force", resist: "force" } } as const;
    const actual = odds(game, soda6Odds, step);
    expect(actual).toMatchObject({ exact: true, quantity: "hindrance", plays: 64 });
    expectSpread(
      actual,
      bruteForce(game, [step], (state) => effectTotal(state.get("actors", "bob")!, "hindrance")),
    );
  });

  test("soda6: a hit that waits for its shared slot and for an answer lands unanswered", () => {
    const game = new Game([fighter("ann", 4), fighter("bob", 4, { reaction: "ask" })]);
    const closing = [{ do: "next-slot" }, { by: "bob", do: "decline" }];
    expectSpread(
      odds(game, soda6Odds, { ...FORCE, with: { ...FORCE.with, riders: ["all-out"] } }),
      bruteForce(game, [{ ...FORCE, with: { ...FORCE.with, riders: ["all-out"] } }, ...closing], health),
    );
  });

  test("hex: an undefended shot", () => {
    const game = hexDuel({ maxHp: 40, hp: 40, armor: 1 }, "none");
    const actual = odds(game, hexOdds, ATTACK);
    expect(actual).toMatchObject({ exact: true, quantity: "damage", cost: [{ term: "actives", value: 1 }] });
    expectSpread(
      actual,
      bruteForce(game, [ATTACK], (state) => state.get("actors", "bob")!.hp.value),
    );
  });

  test("phases: an undefended shot", () => {
    const game = phasesDuel({ dur: 200, armor: { kinetic: 2 } }, "none");
    const actual = odds(game, phasesOdds, ATTACK);
    expect(actual).toMatchObject({ exact: true, quantity: "damage" });
    expect(actual.cost).toEqual([
      { term: "complex", value: 1 },
      { term: "ammo", value: 1 },
    ]);
    expectSpread(
      actual,
      bruteForce(game, [ATTACK], (state) => state.get("actors", "bob")!.damage.value),
    );
  });

  test("passes: a shot, its defence and its soak", () => {
    const game = passesDuel({ rea: 1, bod: 1 });
    game.set("ann", { skills: { firearms: 1 } });
    const actual = odds(game, passesOdds, ATTACK);
    expect(actual).toMatchObject({ exact: true, quantity: "damage" });
    expectSpread(
      actual,
      bruteForce(game, [ATTACK], (state) => state.get("actors", "bob")!.physical!.value),
    );
  });
});

describe(`a sample of ${SAMPLE} is within 2.5 points of a full enumeration`, () => {
  function expectNear<G extends BookGame>(
    game: Sitting<G>,
    rules: OddsRules<G>,
    measure: (bob: G["tables"]["actors"]) => number,
  ) {
    const exact = bruteForce(game, [ATTACK], (state) => measure(state.get("actors", "bob")!));
    const { cases } = finish(
      sample(settingOf(game), ATTACK, (play) => readingOf(play.record(), "ann", "bob")),
    );
    expect(cases).toHaveLength(SAMPLE);
    expectSpread(summaryOf(cases), exact, 0.025);
    const actual = odds(game, rules, ATTACK);
    expect(actual.exact).toBe(true);
    expectSpread(actual, exact);
  }

  test("hex", () => expectNear(hexDuel({ maxHp: 40, hp: 40 }), hexOdds, ({ hp }) => hp.value), 60_000);
  test(
    "phases",
    () =>
      expectNear(phasesDuel({ dur: 200, skills: { fray: 70 } }), phasesOdds, ({ damage }) => damage.value),
    60_000,
  );
  test(
    "passes",
    () => expectNear(passesDuel({ rea: 2, bod: 1 }), passesOdds, ({ physical }) => physical!.value),
    60_000,
  );
});

test("faces that the rules call alike come to the same as all of them", () => {
  function expectSame<G extends BookGame>(
    game: Sitting<G>,
    rules: OddsRules<G>,
    measure: (bob: G["tables"]["actors"]) => number,
  ) {
    const actual = odds(game, rules, ATTACK);
    expect(actual.exact).toBe(true);
    expectSpread(
      actual,
      bruteForce(game, [ATTACK], (state) => measure(state.get("actors", "bob")!)),
    );
  }
  const jamming = hexDuel({ maxHp: 40, hp: 40 });
  const [gun] = jamming.actor("ann").items;
  jamming.store.put("items", gun!, { ...jamming.store.get("items", gun!)!, malfunction: 45, damage: "2d2" });
  expectSame(jamming, hexOdds, ({ hp }) => hp.value);
  // Each hit wounds, and so calls for a test to stay standing.
  expectSame(phasesDuel({ dur: 45 }, "none"), phasesOdds, ({ damage }) => damage.value);
}, 60_000);

describe("the main quantity", () => {
  const values = ({ spread }: Odds) => spread.map(({ value, term }) => term ?? value);

  test("of a check is its result", () => {
    const check = { by: "ann", do: "check" };
    const game = new Game([fighter("ann", 8), fighter("bob", 4)]);
    const soda = odds(game, soda6Odds, { ...check, with: { approach: "force", difficulty: 6 } });
    expect(soda).toMatchObject({ subject: "ann", quantity: "result", chance: 3 / 8 });
    expect(values(soda)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);

    const graded = odds(hexDuel({}), hexOdds, { ...check, with: { chance: 60, bonus: 1 } });
    expect(values(graded)).toEqual(["fumble", "failure", "regular", "hard", "extreme", "critical"]);
    expect(graded.chance).toBeCloseTo(0.84, 9);
    expect(odds(phasesDuel({}), phasesOdds, { ...check, with: { target: 40 } }).chance).toBeCloseTo(0.41, 9);

    const pool = odds(passesDuel({}), passesOdds, { ...check, with: { pool: 3, threshold: 2 } });
    expect(values(pool)).toEqual([0, 1, 2, 3]);
    expect(pool.chance).toBeCloseTo(7 / 27, 9);
  });

  test("of healing is healing, though a backfire wounds", () => {
    const game = new Game([fighter("ann", 8, { healer: true }), fighter("bob", 4, { side: "ann", life: 3 })]);
    const healed = odds(game, soda6Odds, { ...ATTACK, do: "heal", with: { approach: "clever" } });
    expect(healed).toMatchObject({ quantity: "healing", chance: 3 / 4 });
    const aid = odds(hexDuel({ at: [1, 0], hp: 3 }), hexOdds, { ...ATTACK, do: "first-aid" });
    expect(aid).toMatchObject({ subject: "bob", quantity: "healing", chance: expect.closeTo(0.3, 9) });
  });

  test("of an attack that lasts is what it leaves behind", () => {
    const game = new Game([fighter("ann", 8), fighter("bob", 4)]);
    const step = { ...FORCE, with: { ...FORCE.with, riders: ["lasting"] } };
    expect(odds(game, soda6Odds, step).quantity).toBe("lastingDamage");
  });

  test("is read for every card of Soda 6, which leaves the game as it was", () => {
    const game = new Game([fighter("ann", 8, { healer: true, xp: 30 }), fighter("bob", 4)]);
    const before = game.snapshot();
    const results = PRESETS.flatMap(({ action, riders }) =>
      [[], ["bob"]].flatMap((targets) =>
        [GM, PLAYER].map((sight) =>
          forecast(game, soda6Odds, { by: "ann", do: action, targets, with: { riders } }, sight),
        ),
      ),
    );
    const spreads = results.flatMap((result) =>
      "spread" in result && result.quantity ? [result.spread] : [],
    );
    expect(spreads.length).toBeGreaterThan(PRESETS.length / 2);
    for (const spread of spreads)
      expect(spread.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    expect(game.snapshot()).toEqual(before);
  });
});
