import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { declaredIn, rewound, standingBeats } from "../../src/engine/history.ts";
import type { Intent } from "../../src/engine/resolve.ts";
import { pendingId } from "../../src/engine/state.ts";
import type { Soda6, Soda6Step } from "../../src/rulesets/soda6/model.ts";
import { fighter, Game } from "../support/game.ts";

vi.setConfig({ testTimeout: 120_000 });

// For a deeper search, set SEED and RUNS.
const RUNS = { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 150) };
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
const FORWARD = ["act", "act", "act", "act", "two", "free", "answer", "answer", "done", "next", "command"];
const BACKWARD = ["undo", "undo", "undo", "rewind", "resume"];

const moves = (kinds: string[]) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), a: fc.nat(59), b: fc.nat(59), c: fc.nat(59) }), {
    maxLength: 40,
    size: "max",
  });
type Move = { kind: string; a: number; b: number; c: number };

const pick = <T>(list: readonly T[], n: number) => list[n % list.length]!;
const cards = (game: Game) => declaredIn(standingBeats(game.history));

/** Turns random numbers into an intent that is usually, but not always, legal. */
function intentOf(game: Game, { kind, a, b, c }: Move): Intent<Soda6> {
  let rolls = 0;
  game.die = (_actor, size) => ((a * 7 + b * 3 + c + rolls++ * 5) % size) + 1;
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
    done: [{ by: actor(a), do: "end-turn" }],
    next: [{ do: "next-slot" }],
    command: [{ do: pick(["end-round", "end-combat", "dismiss-combat", "start-combat"], a), targets: IDS }],
  };
  if (kind === "undo") return { undo: pick(cards(game).reverse(), a % 6) ?? "none" };
  if (kind === "rewind") return { rewind: a % 2 ? "slot" : "round" };
  if (kind === "resume") return { resume: pick(IDS, a) };
  return { steps: steps[kind]! };
}

function overPlay(kinds: string[], check: (game: Game, moves: Move[]) => void) {
  fc.assert(
    fc.property(cast, fc.boolean(), moves(kinds), (fighters, combat, list) =>
      check(new Game(fighters, { combat }), list),
    ),
    RUNS,
  );
}

/** Checks something after every move, undo in any order included. */
function always(check: (game: Game) => void) {
  overPlay([...FORWARD, ...BACKWARD], (game, list) => {
    for (const move of list) if (game.send(intentOf(game, move)).record) check(game);
  });
}

it("restores each earlier state when actions are undone newest first", () => {
  overPlay(["act", "act", "two", "free"], (game, list) => {
    const trail = list.flatMap((move) => {
      const before = game.snapshot();
      const { record } = game.send(intentOf(game, move));
      return record ? [{ deed: record.id, before }] : [];
    });
    for (const { deed, before } of trail.reverse()) {
      game.must({ undo: deed });
      expect(game.snapshot()).toEqual(before);
    }
  });
});

it("restores the state when any action is undone at once, whatever came before", () => {
  overPlay([...FORWARD, ...BACKWARD], (game, list) => {
    for (const move of list) {
      const before = game.snapshot();
      const { record } = game.send(intentOf(game, move));
      if (!record || !["act", "two", "free"].includes(move.kind) || move.b % 2) continue;
      game.must({ undo: record.id });
      expect(game.snapshot()).toEqual(before);
    }
  });
});

it("restores the state from before next-slot when rewinding, but for the waiting mark", () => {
  const unmarked = (game: Game) => {
    const { seats, ...rest } = game.snapshot();
    return {
      ...rest,
      seats: seats.map((seat) =>
        game.fight?.slot === seat.slot ? { ...seat, ended: false, lingers: false } : seat,
      ),
    };
  };
  overPlay(
    FORWARD.filter((kind) => kind !== "command"),
    (game, list) => {
      const marks = new Map<number, unknown>();
      for (const move of list) {
        const before = unmarked(game);
        const { record } = game.send(intentOf(game, move));
        if (record && move.kind === "next") marks.set(record.seq, before);
      }
      for (let first; (first = rewound(game.history, game.fight?.id ?? "", "slot")[0]);) {
        game.must({ rewind: "slot" });
        if (marks.has(first.seq)) expect(unmarked(game)).toEqual(marks.get(first.seq));
      }
      expect(game.fight?.round ?? 1).toBe(1);
    },
  );
});

it("changes nothing when it refuses", () => {
  overPlay([...FORWARD, ...BACKWARD], (game, list) => {
    for (const move of list) {
      const before = game.snapshot();
      const { record, refusals } = game.send(intentOf(game, move));
      if (record) continue;
      expect(refusals).not.toEqual([]);
      expect(game.snapshot()).toEqual(before);
    }
  });
});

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

it("never gets stuck", () => {
  always((game) => {
    if (!game.fight) return expect(game.pending.filter(({ asked }) => !asked)).toEqual([]);
    if (game.awaited.length + game.asked.length > 0) return;
    const { round, slot } = game.fight;
    game.command("next-slot");
    expect([game.fight.round, game.fight.slot, game.asked]).not.toEqual([round, slot, []]);
  });
});

it("leaves no pending hit of an undone action", () => {
  always((game) => {
    const standing = cards(game);
    expect(game.pending.filter(({ deed }) => !standing.includes(deed))).toEqual([]);
  });
});

it("gives the same game from records that went through JSON", () => {
  fc.assert(
    fc.property(cast, moves([...FORWARD, ...BACKWARD]), (fighters, list) => {
      const [game, stored] = [new Game(fighters), new Game(fighters)];
      for (const move of list) {
        const { record } = game.send(intentOf(game, move));
        if (!record) continue;
        const copy = JSON.parse(JSON.stringify(record));
        expect(copy).toEqual(record);
        stored.store.commit(copy);
      }
      expect(stored.snapshot()).toEqual(game.snapshot());
    }),
    RUNS,
  );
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
