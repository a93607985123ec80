import fc from "fast-check";
import { expect, it } from "vitest";
import { pendingId } from "../../src/engine/state.ts";
import type { Soda6Step } from "../../src/rulesets/soda6/model.ts";
import { fighter, Game } from "../support/game.ts";
import { engineProperties, pick, RUNS, type Move } from "../support/properties.ts";

const IDS = ["ann", "bo", "cy", "di"];

const traits = fc.record({
  quick: fc.constantFrom(4, 6),
  side: fc.constantFrom("a", "b"),
  life: fc.constantFrom(3, 10, 30),
  reaction: fc.constantFrom("never", "ask", "ask", "emergency-defence", "emergency-dodge"),
  effects: fc.constantFrom(
    {},
    { preventHarm: 2 },
    { hindrance: 3 },
    { maneuver: 4, weakPoint: 1 },
    { hidden: 9 },
  ),
});
const cast = fc
  .tuple(traits, traits, traits, traits)
  .map((all) => all.map(({ quick, ...more }, i) => fighter(IDS[i]!, quick, { ...more, healer: true })));

const STANDARD: Soda6Step[] = [
  { do: "attack" },
  { do: "attack", with: { riders: ["all-out"] } },
  { do: "attack", with: { riders: ["affect-all"] } },
  { do: "attack", with: { riders: ["lasting"] } },
  { do: "hinder", with: { pin: true } },
  { do: "hinder", with: { riders: ["lasting", "affect-all"] } },
  { do: "heal" },
  { do: "clear-lasting" },
  { do: "prevent-harm", targets: [] },
  { do: "move", targets: [], with: { to: "yard" } },
];
/** Turns random numbers into steps that are usually, but not always, legal. */
function stepsOf(game: Game, { kind, a, b, c }: Move): Soda6Step[] {
  const actor = (n: number) => pick(game.awaited.length > 0 && n < 54 ? game.awaited : IDS, n);
  const act = (n: number, m: number) => ({ by: actor(n), targets: [pick(IDS, b)], ...pick(STANDARD, m) });
  const hit = pick(game.pending, a);
  const steps: Record<string, Soda6Step[]> = {
    act: [act(a, c)],
    two: [act(a, c), act(a + 1, b)],
    free: [{ by: pick(IDS, a), do: pick(["haste", "quick-heal"], c), with: { amount: (b % 2) + 1 } }],
    answer: [
      {
        by: hit?.target ?? "ann",
        do: pick(["decline", "emergency-defence", "emergency-dodge"], c),
        with: { amount: 1, hit: hit && pendingId(hit) },
      },
    ],
  };
  return steps[kind]!;
}

const always = engineProperties(
  fc.tuple(cast, fc.boolean()).map(
    ([fighters, combat]) =>
      () =>
        new Game(fighters, { combat }),
  ),
  stepsOf,
);

it("keeps every resource within its bounds", () => {
  always((game) => {
    for (const id of IDS) {
      const { life, armor, energy, sanity, weakness, overflow, xp, effects } = game.actor(id);
      const room = [life, armor, energy, sanity].map(({ value, max }) => max - value);
      const values = [armor, energy, sanity, ...Object.values(effects)].map(({ value }) => value);
      expect(Math.min(...room, ...values, weakness, overflow, xp)).toBeGreaterThanOrEqual(0);
    }
  });
});

it("gives a shared slot the same outcome in any order of declaration", () => {
  const plan = fc.record({
    step: fc.constantFrom(...STANDARD),
    target: fc.constantFrom(...IDS),
    face: fc.nat(7),
  });
  const orders = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(cast, fc.tuple(plan, plan, plan, plan), orders, (fighters, plans, order) => {
      const outcome = (sequence: number[]) => {
        // Reactions are free actions, which everybody sees at once, so their timing does matter.
        const game = new Game(
          fighters.map((one) => ({ ...one, reaction: "never", approaches: { force: 8 } })),
        );
        // Faces go by who rolls, since a fall is rolled at the round's end, whoever declared last.
        game.die = (actor, size) => (plans[IDS.indexOf(actor)]!.face % size) + 1;
        for (const i of sequence) {
          const { step, target } = plans[i]!;
          game.send({ steps: [{ by: IDS[i], targets: [target], ...step }] });
        }
        if (game.fight?.round === 1) game.command("next-slot");
        // Keys and ages come from record numbers, which differ.
        return IDS.map((id) => game.actor(id)).map(({ effects, ledger, ...actor }) => ({
          ...actor,
          ledger: Object.values(ledger).map((entry) => ({ ...entry, since: 0 })),
          effects: Object.values(effects).map((effect) => ({ ...effect, since: 0 })),
        }));
      };
      expect(outcome(order)).toEqual(outcome([0, 1, 2, 3]));
    }),
    RUNS,
  );
});
