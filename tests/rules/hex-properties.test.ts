import fc from "fast-check";
import { expect, it } from "vitest";
import { roundOrder } from "../../src/engine/order.ts";
import { hex } from "../../src/rulesets/hex/book.ts";
import { leftOf } from "../../src/rulesets/hex/budget.ts";
import { maxHpOf } from "../../src/rulesets/hex/sheet.ts";
import { hexVocabulary } from "../../src/rulesets/hex/vocabulary.ts";
import { bookProperties } from "../support/book-properties.ts";
import { RUNS } from "../support/properties.ts";
import { Sitting } from "../support/sitting.ts";

const of = fc.constantFrom;
const place = fc.tuple(fc.nat(2), fc.nat(2));

const weapon = fc.record({
  id: of("w"),
  damage: of("1d3", "2d6+1", "1d4-3"),
  range: of(
    "melee",
    "melee",
    "melee 2",
    "shot 2",
    "shot 9",
    "origin 3",
    "line 3",
    "self",
    "sight",
    "unlimited",
  ),
  target: of("bodies 1", "bodies 2", "volley 3", "hexes 3", "around 1", "all", "all selective", "self"),
  guardValue: of(0, 2, -1),
  offset: of("normal", "hard", "never"),
  carries: fc.boolean(),
  overreach: fc.boolean(),
  capacity: of(0, 2),
  malfunction: of(null, 80),
});

const character = fc.record({
  side: of("a", "b"),
  at: fc.oneof({ weight: 9, arbitrary: place }, { weight: 1, arbitrary: of(null) }),
  dex: of(50, 50, 70, 0, -10),
  str: of(50, 10, 120),
  maxHp: of(null, 4, 30, 0),
  armor: of(0, 1, -2),
  actives: of(1, 1, 2, 0),
  passives: of(1, 2, 0),
  flying: fc.boolean(),
  skills: fc.record({ brawl: of(25, 70, 200) }),
  weapons: fc.array(weapon, { maxLength: 1 }),
});

const vehicle = fc.record({
  kind: of("vehicle"),
  side: of("a"),
  at: place,
  driver: of("p0", ""),
  build: of(1, 5),
});

const cast = fc
  .tuple(fc.array(character, { minLength: 2, maxLength: 4 }), fc.array(vehicle, { maxLength: 1 }))
  .map((lists) => lists.flat().map((actor, i) => ({ id: `p${i}`, ...actor })));

const always = bookProperties(hex, hexVocabulary, cast);

it("keeps hit points and budgets in bounds, and never shares a slot", () => {
  always((game) => {
    for (const id of game.store.ids("actors")) {
      const actor = game.actor(id);
      expect(actor.hp.value).toBeLessThanOrEqual(maxHpOf(actor));
      expect(Math.min(actor.hp.value, ...Object.values(leftOf(game.store, id)))).toBeGreaterThanOrEqual(0);
    }
    expect(roundOrder(hex.rules, game.store).filter((slot) => slot.length > 1)).toEqual([]);
  });
});

it("gives a blast the same result whoever answers first", () => {
  const ids = ["bo", "cal", "dan"];
  const answers = fc.tuple(...ids.map(() => of("dodge", "guard", "offset", "none" as const)));
  const faces = fc.array(fc.nat(99), { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(answers, fc.shuffledSubarray(ids, { minLength: 3 }), faces, (chosen, shuffled, dice) => {
      const [first, second] = [ids, shuffled].map((order) => {
        const weapons = [
          { id: "w", damage: "1d8", range: "self", target: "around 1", guardValue: 1, carries: true },
        ];
        const actors = ["ann", ...ids].map((id) => ({ id, side: id, skills: { brawl: 70 }, weapons }));
        const game = new Sitting(hexVocabulary, { actors });
        let rolls = 0;
        game.die = (_actor, size) => (dice[rolls++ % dice.length]! % size) + 1;
        game.must({ steps: [{ by: "ann", do: "attack" }] });
        for (const by of order)
          game.must({ steps: [{ by, do: "react", with: { as: chosen[ids.indexOf(by)] } }] });
        expect(game.pending).toEqual([]);
        return game.snapshot().actors;
      });
      expect(second).toEqual(first);
    }),
    RUNS,
  );
});
