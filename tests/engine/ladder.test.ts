import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import * as duels from "../../bench/engine/duels.ts";
import { actorsOf, rivalOf, type Duel } from "../../bench/engine/fight.ts";
import { Draft } from "../../src/engine/draft.ts";
import { currentSlot } from "../../src/engine/order.ts";
import { RankedStore } from "../../src/engine/ranked-store.ts";
import { resolve, type Intent } from "../../src/engine/resolve.ts";
import type { Game, OrderRules } from "../../src/engine/ruleset.ts";
import type { State, Tables } from "../../src/engine/state.ts";
import { pick, RUNS } from "../support/properties.ts";
import { Sitting } from "../support/sitting.ts";

/** The same rows without a shortlist, as Foundry's documents give them. */
function scanned<T extends Tables>(state: State<T>): State<T> {
  return { get: (table, id) => state.get(table, id), ids: (table) => state.ids(table) };
}

describe("a store's ladder", () => {
  type Linked = Tables & { actors: { speed: number; follows: string } };
  const ids = [..."abcdefgh"];
  const newSeat = () => ({ slot: 0, ended: false, lingers: false });
  const rules: OrderRules<Linked> = {
    newSeat,
    hasActions: () => true,
    isOut: (state, id) => !state.get("actors", id),
    rank(state, id) {
      const leader = state.get("actors", state.get("actors", id)!.follows);
      return [leader?.speed === 0 ? state.ids("actors").length - 5 : (leader?.speed ?? 1)];
    },
  };
  const id = fc.constantFrom(...ids);
  const edits = fc.array(fc.tuple(fc.nat(9), id, id, fc.nat(3)), { maxLength: 3 });

  function apply(draft: Draft<Linked>, list: [number, string, string, number][]) {
    for (const [kind, id, follows, speed] of list) {
      if (kind === 0) draft.remove(speed === 0 ? "seats" : "actors", id);
      else if (kind < 4) draft.put("seats", id, { ...newSeat(), slot: speed % 2 });
      else draft.put("actors", id, { speed, follows });
    }
  }

  function seated(cast = ids) {
    const store = new RankedStore<Linked>();
    store.put("fight", "current", { id: "f", round: 1, pass: 1, slot: 1, open: false });
    cast.forEach((id, speed) => {
      store.put("actors", id, { speed, follows: id });
      store.put("seats", id, newSeat());
    });
    return store;
  }

  it("agrees with a scan after any edit of any row that a rank reads, committed or not", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(edits, edits), { maxLength: 30, size: "max" }), (rounds) => {
        const store = seated();
        for (const [committed, tried] of rounds) {
          const draft = new Draft(store);
          const upper = new Draft(draft);
          apply(draft, committed);
          apply(upper, tried);
          for (const state of [store, draft, upper])
            expect(currentSlot(rules, state)).toEqual(currentSlot(rules, scanned(state)));
          const beat = { kind: "edit" as const, changes: draft.changes(), dice: [], lines: [], outcomes: [] };
          store.commit({ id: "", seq: 0, beats: [beat] });
        }
      }),
      RUNS,
    );
  });

  it("ranks only the edited seat and the leader, however many there are", () => {
    const store = seated(Array.from({ length: 200 }, (_, place) => `a${place}`));
    const counted = { ...rules, rank: vi.fn(rules.rank) };
    expect(currentSlot(counted, store)).toEqual(["a199"]);
    counted.rank.mockClear();
    store.put("actors", "a7", { speed: 500, follows: "a7" });
    expect(currentSlot(counted, store)).toEqual(["a7"]);
    expect(counted.rank.mock.calls.length).toBeLessThan(5);
  });
});

describe.each(Object.entries(duels) as [string, Duel<Game, unknown>][])("%s", (_name, duel) => {
  const SIZE = 12;
  const moves = fc.array(fc.tuple(fc.nat(9), fc.nat(59)), { minLength: 30, maxLength: 60 });

  function intentOf(game: Sitting<Game>, kind: number, n: number): Intent<Game> {
    const ids = game.store.ids("actors");
    const by = pick(game.awaited, n) ?? pick(ids, n);
    const [asked] = game.asked;
    if (kind === 0) return { undo: pick(game.history.toReversed(), n % 4).id };
    if (kind === 1) return n < 20 ? { rewind: "slot" } : { steps: [{ do: "next-slot" }] };
    if (asked) return { steps: [{ by: asked, do: "decline" }] };
    if (kind < 6) return { steps: [{ by, do: "end-turn" }] };
    return { steps: [{ by, do: "attack", targets: [ids[rivalOf(ids.indexOf(by))]!], with: duel.options }] };
  }

  it("makes the same records with a shortlist as without", () => {
    fc.assert(
      fc.property(fc.boolean(), moves, (tied, list) => {
        const actors = actorsOf(duel, SIZE, tied);
        const ids = actors.map(({ id }) => id);
        const game = new Sitting(duel.vocabulary, { actors });
        const state = new RankedStore<Tables>();
        duel.vocabulary.setUp({ name: "", combat: false, actors, dice: new Map(), steps: [] }, state);
        const send = (intent: Intent<Game>, n: number) => {
          game.die = (actor, size) => ((n + (tied ? 0 : ids.indexOf(actor))) % size) + 1;
          const { rules, stage, die, history } = game;
          const seq = history.length + 1;
          const setting = { rules, state, stage, die, id: `r${seq}`, seq, assisted: true, gm: false };
          const ranked = resolve(setting, intent, () => history);
          expect(ranked).toEqual(game.send(intent));
          if (ranked.record) state.commit(ranked.record);
        };
        send({ steps: [{ do: "start-combat", targets: ids }] }, 1);
        for (const [kind, n] of list) {
          if (n % 10 === 0) {
            const id = pick(ids, n + kind);
            game.set(id, { slain: kind < 5, reaction: pick(["ask", "best"], kind) });
            state.put("actors", id, structuredClone(game.actor(id)));
          }
          send(intentOf(game, kind, n), n);
        }
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 5 },
    );
  });
});
