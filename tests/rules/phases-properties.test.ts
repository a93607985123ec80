import fc from "fast-check";
import { expect, it } from "vitest";
import { phases } from "../../src/rulesets/phases/book.ts";
import { phasesVocabulary } from "../../src/rulesets/phases/vocabulary.ts";
import { bookProperties } from "../support/book-properties.ts";
import { RUNS } from "../support/properties.ts";
import { Sitting } from "../support/sitting.ts";

const weapon = fc.constantFrom<object>(
  { damage: "1d10+2", modes: ["SS", "SA"], ammo: 3 },
  { damage: "2d10", modes: ["BF", "FA"], sight: true, ap: 3 },
  { damage: "1d10", melee: true, reach: 1, skill: "constructor" },
  { damage: "3d10+9", thrown: true, blast: 3, type: "energy" },
  { stowed: true },
);

const body = fc.constantFrom<object>(
  {},
  { damage: 29, wounds: 1, stress: 28 },
  { damage: 33, wounds: 2 },
  { synth: true, prone: true, cover: "minor" },
  { aboard: "2", init: 60 },
  { dur: 0, wil: -3, som: 1e9, walk: -1, run: 0 },
  { kind: "bot", operator: "0", pace: "walking" },
  { kind: "vehicle", dur: 80, pace: "running", armor: { kinetic: 8 } },
);

const actor = fc.record({
  side: fc.constantFrom("x", "y"),
  speed: fc.integer({ min: 0, max: 5 }),
  moxie: fc.nat(2),
  at: fc.option(fc.tuple(fc.nat(4), fc.nat(2))),
  skills: fc.record({ guns: fc.nat(110), fray: fc.nat(80) }),
  weapons: fc
    .array(weapon, { maxLength: 2 })
    .map((list) => list.map((each, i) => ({ id: `w${i}`, ...each }))),
});

const cast = fc
  .array(fc.tuple(actor, body), { minLength: 2, maxLength: 5 })
  .map((list) => list.map(([common, own], i) => ({ id: String(i), ...common, ...own })));

const always = bookProperties(phases, phasesVocabulary, cast);

it("keeps every count whole and at least 0, and every round within four phases", () => {
  always((game) => {
    expect(game.fight?.pass ?? 1).toBeLessThanOrEqual(4);
    for (const id of game.store.ids("actors")) {
      const { damage, wounds, stress, traumas, moxie } = game.actor(id);
      const counts = [damage.value, wounds, stress.value, traumas, moxie.value];
      expect(counts.filter((count) => !Number.isInteger(count) || count < 0)).toEqual([]);
    }
  });
});

it("gives the same result whichever member of a shared slot goes first (PH-R5)", () => {
  const faces = fc.array(fc.nat(99), { minLength: 7, maxLength: 7 });
  const fighter = fc.record({ attack: faces, defence: faces, guards: fc.boolean(), skill: fc.nat(110) });
  fc.assert(
    fc.property(fighter, fighter, (a, b) => {
      const fighters = { a, b };
      const outcome = (...order: ("a" | "b")[]) => {
        const actors = Object.entries(fighters).map(([id, { skill }]) => ({
          id,
          skills: { guns: skill, fray: skill },
          weapons: [{ id: "gun", damage: "4d10" }],
        }));
        const game = new Sitting(phasesVocabulary, { actors });
        for (const id of order) game.set(id, { reaction: "best" });
        game.faces = [50, 50];
        game.command("start-combat", ["a", "b"]);
        for (const by of order) {
          const other = by === "a" ? "b" : "a";
          const dice = { [by]: [...fighters[by].attack], [other]: [...fighters[other].defence] };
          game.die = (id, size) => (dice[id]!.shift()! % size) + 1;
          game.must({
            steps: [
              fighters[by].guards ? { by, do: "full-defense" } : { by, do: "attack", targets: [other] },
            ],
          });
        }
        return game.snapshot().actors;
      };
      expect(outcome("a", "b")).toEqual(outcome("b", "a"));
    }),
    RUNS,
  );
});
