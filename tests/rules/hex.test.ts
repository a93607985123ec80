import { describe, expect, it } from "vitest";
import type { Step } from "../../src/engine/ruleset.ts";
import { hex } from "../../src/rulesets/hex/book.ts";
import type { HexGame } from "../../src/rulesets/hex/model.ts";
import { hexVocabulary } from "../../src/rulesets/hex/vocabulary.ts";
import type { At } from "../../src/rulesets/shared/model.ts";
import examples from "../cases/hex-examples.json";
import rules from "../cases/hex-rules.json";
import { playCases, ruleIds } from "../support/cases.ts";
import { Sitting } from "../support/sitting.ts";

const cited = playCases(hexVocabulary, examples, rules);

it("has a case for every rule", () => {
  expect(ruleIds("HX", 38, 7, 17).filter((id) => !cited.includes(id))).toEqual([]);
});

/** Ann acts first, with this weapon. Everybody else has the standing answer `best`. */
function table(weapon: object, ...others: ({ id: string } & Record<string, unknown>)[]) {
  const ann = { id: "ann", side: "a", dex: 70, skills: { brawl: 60 }, weapons: [{ id: "w", ...weapon }] };
  const game = new Sitting(hexVocabulary, {
    actors: [ann, ...others.map((each) => ({ side: "b", ...each }))],
  });
  for (const { id } of others) game.set(id, { reaction: "best" });
  game.command("start-combat", [...game.store.ids("actors")]);
  const board = { state: game.store, stage: game.stage };
  const take = (step: Step<HexGame>, ...faces: number[]) => {
    game.faces = faces;
    const deed = game.must({ steps: [step] });
    expect(game.faces).toEqual([]);
    return deed;
  };
  const drop = (id: string, at: At, targets: string[] = []) => {
    const action = hex.actions[id]!;
    const plan = action.aim!(board, { by: "ann", targets, options: {} }, at);
    const area = action.area!(board, plan);
    const step = { by: "ann", do: id, targets: plan.targets, with: plan.options };
    return { step, hexes: area && "hexes" in area ? area.hexes : [] };
  };
  return { game, board, take, drop, hp: (id: string) => game.actor(id).hp.value };
}

describe("at a table", () => {
  it("resolves a blast on ten NPCs in one request, each with a free dodge", () => {
    const mob = Array.from({ length: 10 }, (_, i) => ({ id: `npc${i}`, at: [3, i % 2] }));
    const { game, take, drop, hp } = table({ range: "origin 5", target: "around 1" }, ...mob);
    const deed = take(drop("attack", [3, 0], ["npc0"]).step, 50, 90, 3, ...Array(8).fill(90), 10);
    expect(mob.map(({ id }) => hp(id))).toEqual([...Array(9).fill(7), 10]);
    expect(game.pending).toEqual([]);
    game.must({ undo: deed });
    expect(hp("npc0")).toBe(10);
  });

  it("rolls a blast only once all its targets have answered (HX-R4)", () => {
    const { game, take, hp } = table({ range: "self", target: "around 1" }, { id: "bo" }, { id: "cal" });
    for (const id of ["bo", "cal"]) game.set(id, { reaction: "ask" });
    take({ by: "ann", do: "attack" });
    take({ by: "bo", do: "react", with: { as: "none" } });
    expect(hp("bo")).toBe(10);
    take({ by: "cal", do: "react", with: { as: "none" } }, 50, 2);
    expect([hp("bo"), hp("cal")]).toEqual([8, 8]);
  });

  it("ends a volley with its target's life", () => {
    const { game, take } = table({ target: "volley 3", damage: "1d3+9" }, { id: "bo" });
    take({ by: "ann", do: "attack", targets: ["bo"] }, 50, 90, 1);
    expect([hex.isDead(game.actor("bo")), game.pending]).toEqual([true, []]);
  });

  it("waits for a neighbour who could cover an NPC", () => {
    const { game, take, hp } = table({}, { id: "bo", at: [1, 0] }, { id: "cal", at: [2, 0] });
    game.set("cal", { reaction: "ask" });
    take({ by: "ann", do: "attack", targets: ["bo"] });
    expect(game.asked).toEqual(["bo"]);
    take({ by: "cal", do: "react", targets: ["bo"], with: { as: "cover" } }, 50, 2);
    expect([hp("bo"), hp("cal")]).toEqual([10, 8]);
  });

  it("uses a named standing answer while it can be paid for", () => {
    const { game, take, hp } = table({ target: "volley 2" }, { id: "bo" });
    game.set("bo", { reaction: "fight-back" });
    take({ by: "ann", do: "attack", targets: ["bo"] }, 90, 20, 3, 90, 20);
    expect([hp("ann"), hp("bo")]).toEqual([7, 10]);
  });

  it("has an NPC strike a token that is dragged away", () => {
    const { game, board, take, hp } = table({}, { id: "bo", at: [-1, 0] });
    game.set("ann", { reaction: "none" });
    take(
      hex.drag(board, "ann", [
        [2, 0],
        [2, 1],
      ]),
      20,
      2,
    );
    expect([game.actor("ann").at, hp("ann")]).toEqual([[2, 1], 8]);
  });

  it("picks the pace that a drag needs", () => {
    const { board } = table({});
    expect([4, 5, 8, 9].map((q) => hex.drag(board, "ann", [[q, 0]]).with?.pace)).toEqual([1, 2, 2, 3]);
  });

  it("escapes over the nearest edge", () => {
    const { game, take, drop } = table({}, { id: "bo", at: [5, 0] });
    game.stage.contains = ([q]) => q > -3;
    expect(game.refusal({ steps: [{ by: "ann", do: "escape", with: { path: [[-1, 0]] } }] })).toBe(
      "noWayOut",
    );
    take(drop("escape", [0, 0]).step);
    expect([game.actor("ann").at?.[0], game.awaited]).toEqual([-3, ["bo"]]);
  });

  it("lands a blow whose weapon and target have been deleted", () => {
    const { game, take } = table({}, { id: "bo" });
    game.set("bo", { reaction: "ask" });
    take({ by: "ann", do: "attack", targets: ["bo"] });
    const changes = [
      { table: "actors", id: "bo", path: [] },
      { table: "items", id: game.actor("ann").items[0]!, path: [] },
    ];
    game.store.commit({
      id: "",
      seq: 0,
      beats: [{ kind: "flow", changes, dice: [], lines: [], outcomes: [] }],
    });
    take({ do: "end-round" }, 50);
    expect(game.pending).toEqual([]);
  });

  it("checks no distance off the map", () => {
    const { game, take, hp } = table({ range: "origin 1", target: "around 1" }, { id: "bo", at: [9, 9] });
    game.set("ann", { at: null });
    take({ by: "ann", do: "attack", targets: ["bo"] }, 50, 90, 2);
    expect(hp("bo")).toBe(8);
  });

  it.each([
    ["origin 5/around 1", 7],
    ["origin 5/around 2", 19],
    ["self/around 1", 7],
    ["sight/3 hexes", 3],
    ["line 4/all", 4],
    ["melee 2/all", 19],
    ["shot 5/1 body", 3],
    ["sight/all", 1],
    ["unlimited/volley 2", 1],
    ["self/self", 1],
    ["melee/1 body", 7],
  ])("previews %s as %i hexes", (range, count) => {
    expect(table({ range }, { id: "bo", at: [3, 0] }).drop("attack", [3, 0], ["bo"]).hexes).toHaveLength(
      count,
    );
  });
});
