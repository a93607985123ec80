import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { declaredIn, rewound, standingBeats } from "../../src/engine/history.ts";
import type { Intent } from "../../src/engine/resolve.ts";
import type { Game, Step } from "../../src/engine/ruleset.ts";
import type { Sitting } from "./sitting.ts";

vi.setConfig({ testTimeout: 120_000 });

// For a deeper search, set SEED and RUNS.
export const RUNS = { seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? 150) };

const FORWARD = ["act", "act", "act", "act", "two", "free", "answer", "answer", "done", "next", "command"];
const BACKWARD = ["undo", "undo", "undo", "rewind", "resume"];

const moves = (kinds: string[]) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), a: fc.nat(59), b: fc.nat(59), c: fc.nat(59) }), {
    maxLength: 40,
    size: "max",
  });
export type Move = { kind: string; a: number; b: number; c: number };

export const pick = <T>(list: readonly T[], n: number) => list[n % list.length]!;
const cards = (game: Sitting<Game>) => declaredIn(standingBeats(game.history));

/**
 * Tests what must hold in every ruleset. `stepsOf` makes the moves `act`, `two`, `free` and `answer`.
 * Returns a function that checks something further after every move.
 */
export function engineProperties<G extends Game, S extends Sitting<G>>(
  games: fc.Arbitrary<() => S>,
  stepsOf: (game: S, move: Move) => Step<G>[],
) {
  function intentOf(game: S, move: Move): Intent<G> {
    const { kind, a, b, c } = move;
    const ids = [...game.store.ids("actors")];
    let rolls = 0;
    game.die = (_actor, size) => ((a * 7 + b * 3 + c + rolls++ * 5 * (size === 100 ? b : 1)) % size) + 1;
    if (kind === "undo") return { undo: pick(cards(game).reverse(), a % 6) ?? "none" };
    if (kind === "rewind") return { rewind: a % 2 ? "slot" : "round" };
    if (kind === "resume") return { resume: pick(ids, a) };
    if (kind === "done")
      return {
        steps: [{ by: pick(game.awaited.length > 0 && a < 54 ? game.awaited : ids, a), do: "end-turn" }],
      };
    if (kind === "next") return { steps: [{ do: "next-slot" }] };
    if (kind !== "command") return { steps: stepsOf(game, move) };
    return {
      steps: [{ do: pick(["end-round", "end-combat", "dismiss-combat", "start-combat"], a), targets: ids }],
    };
  }

  function overPlay(kinds: string[], check: (game: S, moves: Move[]) => void) {
    fc.assert(
      fc.property(games, moves(kinds), (newGame, list) => check(newGame(), list)),
      RUNS,
    );
  }

  /** Checks something after every move, undo in any order included. */
  function always(check: (game: S) => void) {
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

  it("undoes any action together with exactly the later ones that it names", () => {
    overPlay(FORWARD, (game, list) => {
      for (const move of list) game.send(intentOf(game, move));
      const before = cards(game);
      const deed = pick(before, list[0]?.b ?? 0);
      if (deed === undefined) return;
      const [refusal] = game.send({ undo: deed }).refusals;
      if (!refusal) return;
      expect(refusal.reason).toBe("dependedOn");
      game.must({ undo: deed, cascade: true });
      expect(before.filter((card) => !cards(game).includes(card)).sort()).toEqual(
        [deed, ...refusal.deeds!].sort(),
      );
      expect(game.pending.filter((row) => !cards(game).includes(row.deed))).toEqual([]);
      expect(game.refusal({ undo: deed })).toBe("alreadyUndone");
    });
  });

  it("restores the state from before next-slot when rewinding, but for the waiting mark", () => {
    const unmarked = (game: S) => {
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
      fc.property(games, moves([...FORWARD, ...BACKWARD]), (newGame, list) => {
        const [game, stored] = [newGame(), newGame()];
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

  return always;
}
