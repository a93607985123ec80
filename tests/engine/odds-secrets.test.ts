import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Game as AnyGame, Step } from "../../src/engine/ruleset.ts";
import { hex } from "../../src/rulesets/hex/book.ts";
import { hexOdds } from "../../src/rulesets/hex/odds.ts";
import { passes } from "../../src/rulesets/passes/book.ts";
import { passesOdds } from "../../src/rulesets/passes/odds.ts";
import { phases } from "../../src/rulesets/phases/book.ts";
import { phasesOdds } from "../../src/rulesets/phases/odds.ts";
import type { Book } from "../../src/rulesets/shared/book.ts";
import type { BookGame } from "../../src/rulesets/shared/model.ts";
import { type OddsRules } from "../../src/rulesets/shared/odds.ts";
import { soda6Odds } from "../../src/rulesets/soda6/odds.ts";
import { fighter, Game } from "../support/game.ts";
import { forecast, GM, odds, PLAYER, viewOf } from "../support/odds.ts";
import { Sitting } from "../support/sitting.ts";
import { ATTACK, FORCE, hexDuel, passesDuel, phasesDuel, type Written } from "../support/duels.ts";

describe("a player's odds do not change when a secret does", () => {
  const runs = { seed: 7, numRuns: 12 };
  const between = (min: number, max: number) => fc.integer({ min, max });

  /** `make` gives a game without secrets for `undefined`. The GM's odds have to notice what the player's must not. */
  function expectBlind<G extends AnyGame, S>(
    rules: OddsRules<G>,
    step: Step<G>,
    secrets: fc.Arbitrary<S>,
    make: (secret?: S) => Sitting<G>,
  ) {
    const seen = (game: Sitting<G>) => ({
      odds: odds(game, rules, step, PLAYER),
      lit: rules.targets(viewOf(game, rules, step, PLAYER), step, (id) => ({ ...step, targets: [id] })),
    });
    const usual = seen(make());
    expect(usual.lit).toContain("bob");
    const known = new Set<string>();
    fc.assert(
      fc.property(secrets, (secret) => {
        const game = make(secret);
        if (known.size < 2) known.add(JSON.stringify(forecast(game, rules, step)));
        expect(seen(game)).toEqual(usual);
      }),
      runs,
    );
    expect(known.size).toBe(2);
  }

  test("soda6: stats, standing answer, secret effects, the values of others, and a hider in the area", () => {
    const secrets = fc.record({
      life: between(1, 30),
      armor: between(0, 9),
      force: between(1, 20),
      reaction: fc.constantFrom("ask", "never", "emergency-dodge", "emergency-defence"),
      prevents: between(0, 9),
      pose: fc.constantFrom("block", "stance", "counter"),
      ghost: fc.boolean(),
    });
    for (const step of [
      { ...FORCE, do: "hinder" },
      { ...FORCE, with: { ...FORCE.with, riders: ["affect-all"] } },
    ])
      expectBlind(soda6Odds, step, secrets, (secret) => {
        const { force = 4, prevents = 1, pose, ghost, ...stats } = secret ?? {};
        const bob = fighter("bob", 2, {
          ...stats,
          approaches: { force, quick: 2 },
          effects: { preventHarm: prevents },
        });
        const game = new Game([fighter("ann", 8), bob, ...(ghost ? [fighter("ghost", 8)] : [])]);
        const plan = { kind: pose, value: 0, secret: true, by: "bob", about: "ann", with: FORCE.with };
        if (pose) game.set("bob", { effects: { ...game.actor("bob").effects, plan } });
        return game;
      });
  });

  const ghosts = fc.constantFrom<Written[]>([], [{ id: "ghost", at: [2, 0] }]);
  type Secret = [bob: object, reaction: string, others: Written[]];
  const made =
    <T>(make: (bob: object, reaction?: string, ...others: Written[]) => T) =>
    ([bob, reaction, others]: Secret = [{}, "best", []]) =>
      make(bob, reaction, ...others);

  test("hex: stats, weapons, standing answer, and somebody in the line of fire", () => {
    const weapons = fc.constantFrom([], [{ id: "shield", guardValue: 5 }]);
    const bob = fc.record({
      dodge: between(0, 99),
      con: between(10, 90),
      armor: between(0, 3),
      hp: between(1, 6),
      weapons,
    });
    expectBlind(
      hexOdds,
      ATTACK,
      fc.tuple(bob, fc.constantFrom("ask", "none", "guard"), ghosts),
      made(hexDuel),
    );
  }, 60_000);

  test("phases: stats, armour and standing answer", () => {
    const bob = fc.record({
      skills: fc.record({ fray: between(0, 99) }),
      armor: fc.record({ kinetic: between(0, 9) }),
      dur: between(10, 60),
      damage: between(0, 9),
    });
    expectBlind(phasesOdds, ATTACK, fc.tuple(bob, fc.constantFrom("ask", "none"), ghosts), made(phasesDuel));
  }, 60_000);

  test("passes: stats, wounds, armour and standing answer", () => {
    const bob = fc.record({
      ...{ rea: between(1, 9), bod: between(1, 9), physical: between(0, 3), edgeAsks: fc.boolean() },
      armor: fc.record({ ballistic: between(0, 9) }),
    });
    expectBlind(passesOdds, ATTACK, fc.tuple(bob, fc.constantFrom("ask", "none"), ghosts), made(passesDuel));
  }, 60_000);

  test("nor does the lighting give away that a foe has no armor left", () => {
    const step = { by: "ann", do: "harvest-organ" };
    const lit = (armor: number, sight: typeof GM) => {
      const game = new Game([fighter("ann", 8), fighter("bob", 4, { armor })]);
      return soda6Odds.targets(viewOf(game, soda6Odds, step, sight), step, () => undefined);
    };
    expect([lit(0, GM), lit(2, GM)]).toEqual([["bob"], []]);
    expect(lit(0, PLAYER)).toEqual(lit(2, PLAYER));
  });
});

describe("what everybody can see still counts", () => {
  test("whose turn it is, though that follows from a foe's numbers", () => {
    const slower = new Game([fighter("ann", 2), fighter("bob", 1)]);
    expect(odds(slower, soda6Odds, FORCE, PLAYER).chance).toBe(1);
    for (const first of ["bob", "ghost"]) {
      const game = new Game([
        fighter("ann", 8),
        ...["bob", "ghost"].map((id) => fighter(id, id === first ? 12 : 1)),
      ]);
      expect(forecast(game, soda6Odds, FORCE, PLAYER)).toMatchObject({ refusal: { reason: "outOfTurn" } });
    }
  });

  function expectSameMarks<G extends BookGame>(book: Book<G>, rules: OddsRules<G>, game: Sitting<G>) {
    const marks = (sight: typeof GM) =>
      book.marks(viewOf(game, rules, ATTACK, sight), "bob").filter(({ veiled }) => !veiled);
    expect(marks(GM).length).toBeGreaterThan(1);
    expect(marks(PLAYER)).toEqual(marks(GM));
  }

  test("the marks on a foe's token", () => {
    expectSameMarks(hex, hexOdds, hexDuel({ hp: 0, majorWound: true, prone: true }));
    expectSameMarks(phases, phasesOdds, phasesDuel({ dur: 50, damage: 55, wounds: 2, cover: "major" }));
    expectSameMarks(passes, passesOdds, passesDuel({ stun: 10, prone: true, nausea: 50 }));
  });
});
