import { describe, expect, it } from "vitest";
import { stillToAct } from "../../src/engine/order.ts";
import { passes } from "../../src/rulesets/passes/book.ts";
import type { Passes } from "../../src/rulesets/passes/model.ts";
import { passesVocabulary } from "../../src/rulesets/passes/vocabulary.ts";
import { MOST_DICE } from "../../src/rulesets/shared/dice.ts";
import examples from "../cases/passes-examples.json";
import rules from "../cases/passes-rules.json";
import { playCases, ruleIds } from "../support/cases.ts";
import { Sitting } from "../support/sitting.ts";

const cited = playCases(passesVocabulary, examples, rules);

it("has a case for every rule", () => {
  expect(ruleIds("PS", 32, 10, 14).filter((id) => !cited.includes(id))).toEqual([]);
});

const gun = { id: "gun", skill: "guns", dv: 5, modes: ["SA", "FA"] };
const ana = { id: "ana", side: "a", rea: 9, skills: { guns: 5 }, weapons: [gun], at: [0, 0] };

/** Ana's dice all hit, and nobody else's do. */
function table(...actors: ({ id: string } & Record<string, unknown>)[]) {
  const game = new Sitting<Passes>(passesVocabulary, { actors });
  for (const { id } of actors) game.set(id, { reaction: "best" });
  game.die = (actor) => (actor === "ana" ? 5 : 2);
  return { game, board: { state: game.store, stage: game.stage } };
}

describe("at a table", () => {
  it("suppresses ten NPCs with one drop and one card, and draws the arc until the pass ends", () => {
    const crowd = Array.from({ length: 10 }, (_, i) => ({ id: `npc${i}`, side: "b", at: [10, i - 5] }));
    const { game, board } = table({ ...ana, passes: 2 }, ...crowd);
    game.set("npc0", { hidden: true });
    game.command("start-combat", [...game.store.ids("actors")]);
    const plan = passes.actions.suppress!.aim!(board, { by: "ana", targets: [], options: {} }, [5, 0]);
    expect(plan.targets).toEqual(crowd.slice(1).map(({ id }) => id));
    const card = game.must({
      steps: [{ by: "ana", do: "suppress", targets: plan.targets, with: plan.options }],
    });
    expect(crowd.map(({ id }) => game.actor(id).physical?.value)).toEqual(Array(10).fill(5));
    const { beats } = game.history.at(-1)!;
    expect(new Set(beats.flatMap(({ deed }) => deed ?? []))).toEqual(new Set([card]));
    expect(passes.areas!(board)).toEqual([{ centre: [0, 0], radius: 20, bearing: 90, degrees: 90 }]);
    game.command("next-slot");
    expect([game.fight?.pass, passes.areas!(board)]).toEqual([2, []]);
  });

  it("has a card for each fire mode, and starts a fight with the first shot", () => {
    const { game, board } = table(ana, { id: "bix", side: "b", bod: 20, at: [3, 0] });
    const cards = passes.actions.attack!.cards!(board, "ana");
    expect(cards.map(({ terms }) => terms)).toEqual([["SA"], ["SA", "burst"], ["FA"], ["unarmed"]]);
    game.must({ steps: [{ by: "ana", do: "attack", targets: ["bix"] }] });
    expect([game.fight?.round, game.store.get("seats", "bix")?.defences]).toEqual([1, 1]);
  });

  it("keeps the arc of a first blow, and charges a turn for cover from it (PS-R5, PS-R6)", () => {
    const outside = { id: "cor", side: "b", rea: 30, bod: 20, at: [0, 5] };
    const { game, board } = table(ana, { id: "bix", side: "b", at: [5, 0] }, outside);
    game.set("bix", { reaction: "take-cover" });
    game.set("cor", { reaction: "none" });
    const before = game.snapshot();
    const blow = { steps: [{ by: "ana", do: "suppress", targets: ["bix"] }] };
    game.must({ undo: game.must(blow) });
    expect(game.snapshot()).toEqual(before);
    game.must(blow);
    expect(passes.areas!(board)).toEqual([{ centre: [0, 0], radius: 20, bearing: 90, degrees: 90 }]);
    expect(stillToAct(passes.rules, game.store)).toEqual([["cor"], ["ana"]]);
    game.must({ steps: [{ by: "cor", do: "move", with: { way: [[8, 5]] } }] });
    expect(game.actor("cor").physical?.value).toBe(5);
  });

  it("charges a turn for full defence against a first blow (PS-B4)", () => {
    const { game } = table(ana, { id: "bix", side: "b", bod: 40 });
    game.set("bix", { reaction: "full-defense" });
    game.must({ steps: [{ by: "ana", do: "attack", targets: ["bix"] }] });
    expect(game.store.get("seats", "bix")?.fullDefense).toBe(true);
    expect(stillToAct(passes.rules, game.store)).toEqual([["ana"]]);
  });

  it("uses the best free defence, or a named one where it is legal", () => {
    const bix = { id: "bix", side: "b", skills: { unarmed: 4 } };
    const defence = (reaction: string) => {
      const { game } = table(ana, bix);
      game.set("bix", { reaction });
      game.must({ steps: [{ by: "ana", do: "attack", targets: ["bix"], with: { unarmed: true } }] });
      return game.history[0]!.beats.flatMap(({ outcomes }) => outcomes)[0]?.notes[0]?.term;
    };
    expect(["best", "take-cover", "none"].map(defence)).toEqual(["block", "block", "none"]);
  });

  it("rolls a spell's drain (PS-B9)", () => {
    const { game } = table({ id: "bix", magic: 4, spells: [{ id: "bolt", force: 4 }] }, ana);
    game.must({ steps: [{ by: "bix", do: "cast", targets: ["ana"], with: { spell: "bolt" } }] });
    expect(game.actor("bix").stun?.value).toBe(2);
  });

  it("shows each hacker's Detection Level on the node, and keeps its roll secret (PS-25)", () => {
    const { game, board } = table({ id: "bix" }, { id: "ana", kind: "node", firewall: 0 });
    game.must({ steps: [{ by: "bix", do: "enter", targets: ["ana"] }] });
    expect(passes.marks(board, "ana")).toEqual([{ term: "detection", value: 3, about: "bix", veiled: true }]);
    expect(game.history[0]!.beats[0]!.outcomes.map(({ secret }) => secret)).toEqual([true]);
  });

  it("marks a rating typed above its limit (PS-1)", () => {
    const { board } = table({ id: "ana", aptitude: "Guns", skills: { guns: 13, dodge: 13 } });
    expect(passes.marks(board, "ana")).toEqual([{ term: "overLimit", value: 1, veiled: true }]);
  });

  it("lands a blow whose attacker is gone, and lets one on a missing target lapse", () => {
    for (const gone of ["ana", "bix"]) {
      const { game } = table(ana, { id: "bix", side: "b" });
      game.set("bix", { reaction: "ask" });
      game.must({ steps: [{ by: "ana", do: "attack", targets: ["bix"] }] });
      const changes = [{ table: "actors", id: gone, path: [] }];
      game.store.commit({
        id: "",
        seq: 0,
        beats: [{ kind: "act", changes, dice: [], lines: [], outcomes: [] }],
      });
      game.command("end-round");
      expect(game.pending).toEqual([]);
      expect(game.store.get("actors", "bix")?.physical?.value).toBe(gone === "ana" ? 13 : undefined);
    }
  });

  it("stops sixes that never end, and clamps a defender's huge pool", () => {
    const { game } = table(ana, { id: "bix", side: "b", rea: 1e9 });
    game.die = () => 6;
    game.must({ steps: [{ by: "ana", do: "attack", targets: ["bix"], with: { edge: "before" } }] });
    expect(game.history[0]!.beats.slice(0, 2).map(({ dice }) => dice.length)).toEqual([MOST_DICE, MOST_DICE]);
  });
});
