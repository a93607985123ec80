import { describe, expect, it } from "vitest";
import { runCase } from "../../src/engine/scenario/runner.ts";
import { stillToAct } from "../../src/engine/order.ts";
import type { Step } from "../../src/engine/ruleset.ts";
import { phases } from "../../src/rulesets/phases/book.ts";
import type { PhasesGame } from "../../src/rulesets/phases/model.ts";
import { phasesVocabulary } from "../../src/rulesets/phases/vocabulary.ts";
import examples from "../cases/phases-examples.json" with { type: "json" };
import worked from "../cases/phases-rules.json" with { type: "json" };
import { playCases, ruleIds } from "../support/cases.ts";
import { Sitting } from "../support/sitting.ts";

const cited = playCases(phasesVocabulary, examples, worked);

/** A test that cites the rules in its title. */
function rule(title: string, body: () => void) {
  cited.push(...(title.match(/PH-\w+/g) ?? []));
  it(title, body);
}

const gunner = (weapon = {}) => ({
  skills: { guns: 60, fray: 60 },
  weapons: [{ id: "gun", skill: "guns", damage: "1d10", ...weapon }],
});

/** The first actors start a fight with these initiative rolls. Everybody has an NPC's standing answer. */
function table(actors: ({ id: string } & Record<string, unknown>)[], ...rolls: number[]) {
  const game = new Sitting(phasesVocabulary, { actors });
  for (const { id } of actors) game.set(id, { reaction: "best" });
  game.faces = rolls;
  const fighters = actors.slice(0, rolls.length).map(({ id }) => id);
  if (fighters.length > 0) game.command("start-combat", fighters);
  const play = (step: Step<PhasesGame>, ...faces: number[]) => {
    game.faces = faces;
    const id = game.must({ steps: [step] });
    expect(game.faces).toEqual([]);
    return id;
  };
  const board = { state: game.store, stage: game.stage };
  return { game, play, board, order: () => stillToAct(phases.rules, game.store) };
}

const shot = { by: "a", do: "attack", targets: ["b"] };

describe("at a table", () => {
  rule("PH-3: a round is 3 seconds, and a first blow starts one", () => {
    const { game, play, order } = table([{ id: "a", ...gunner() }, { id: "b" }]);
    play(shot, 50, 90, 2, 10, 80);
    expect([phases.seconds, game.fight?.round, order()]).toEqual([3, 1, [["b"], ["a"]]]);
  });

  rule("PH-R11: a newcomer acts from the next phase, and Speed is read as a phase opens", () => {
    const { game, play, order } = table([{ id: "a" }, { id: "b", speed: 2 }], 10);
    game.store.put("seats", "b", phases.rules.newSeat());
    play({ do: "settle" }, 90);
    expect([phases.score(game.store, "b"), order()]).toEqual([150, [["a"]]]);
    game.set("a", { speed: 2 });
    play({ by: "a", do: "end-turn" });
    expect([game.fight?.pass, order()]).toEqual([2, [["b"], ["a"]]]);
  });

  rule("PH-R10: rival claims go in initiative order", () => {
    const ids = ["a", "b", "c"];
    const { game, play, order } = table(
      [...ids, "d"].map((id) => ({ id })),
      90,
      80,
      70,
      10,
    );
    for (const by of ids) play({ by, do: "hold" });
    play({ by: "d", do: "move" });
    game.must({ steps: ["b", "a", "c"].map((by) => ({ by, do: "cut-in" })) });
    for (const by of ids) {
      expect(game.awaited).toEqual([by]);
      play({ by, do: "end-turn" });
    }
    expect(order()).toEqual([["d"]]);
  });

  it("catches ten NPCs in a blast with one roll and one card", () => {
    const crowd = Array.from({ length: 10 }, (_, i) => ({ id: `n${i}`, side: "y", at: [i / 2, 8] }));
    const thrower = { id: "a", at: [0, 0], ...gunner({ blast: 3 }) };
    const { game, play, board } = table([thrower, ...crowd, { id: "far", at: [0, 90] }], 50);
    const plan = phases.actions.attack!.aim!(board, { by: "a", targets: [], options: {} }, [2, 8]);
    expect(phases.actions.attack!.area!(board, plan)).toEqual({ centre: [2, 8], radius: 3 });
    const faces = [50, ...crowd.flatMap(() => [90, 2]), ...crowd.map(() => 10)];
    play({ ...shot, targets: plan.targets, with: plan.options }, ...faces);
    expect(crowd.map(({ id }) => game.actor(id).damage.value)).toEqual(crowd.map(() => 2));
    expect(game.pending).toEqual([]);
  });

  it("asks a player only about an attack that succeeded, and marks the usual answer", () => {
    const { game, play } = table(
      [
        { id: "a", ...gunner({ modes: ["SA"] }) },
        { id: "b", moxie: 1 },
      ],
      90,
      10,
    );
    game.set("b", { reaction: "ask" });
    play({ ...shot, with: { mode: "SA" } }, 80);
    expect(game.asked).toEqual([]);
    play({ ...shot, with: { mode: "SA" } }, 50);
    const offers = game.history.at(-1)!.beats.flatMap(({ outcomes }) => outcomes[0]?.offers ?? []);
    expect(offers.map(({ terms, usual }) => [String(terms), usual])).toEqual([
      ["fray", true],
      ["none", undefined],
      ["fray,rescue", undefined],
      ["fray,upgrade", undefined],
    ]);
    play({ by: "b", do: "react", with: { as: "fray", moxie: "upgrade" } }, 5);
    expect([game.actor("b").damage.value, game.actor("b").moxie.value]).toEqual([0, 0]);
  });

  it("uses a named standing answer where it is legal, and else the best", () => {
    const { game, play } = table(
      [
        { id: "a", ...gunner({ modes: ["SA"] }) },
        { id: "b", ...gunner() },
      ],
      90,
      10,
    );
    game.set("b", { reaction: "parry" });
    play({ ...shot, with: { mode: "SA" } }, 20, 30);
    game.set("b", { reaction: "none" });
    play({ ...shot, with: { mode: "SA" } }, 50, 3);
    expect(game.actor("b").damage.value).toBe(3);
  });

  it("lands an attack whose attacker has been deleted", () => {
    const { game, play } = table([{ id: "a", ...gunner() }, { id: "b" }], 90, 10);
    game.set("b", { reaction: "ask" });
    play(shot, 50);
    const changes = ["actors", "seats"].map((name) => ({ table: name, id: "a", path: [] }));
    game.store.commit({
      id: "",
      seq: 0,
      beats: [{ kind: "flow", changes, dice: [], lines: [], outcomes: [] }],
    });
    play({ by: "b", do: "react", with: { as: "none" } }, 4);
    expect(game.actor("b").damage.value).toBe(4);
  });

  it("fires a weapon in its first mode if the step names none", () => {
    const { game, play } = table([{ id: "a", ...gunner({ modes: ["BF", "FA"] }) }, { id: "b" }], 90, 10);
    play(shot, 90);
    expect(game.store.get("items", game.actor("a").items[0]!)?.ammo).toBe(27);
  });

  it("gives each weapon and fire mode a card", () => {
    const { game, board } = table([{ id: "a", ...gunner() }]);
    const [key] = game.actor("a").items;
    game.store.put("items", key!, { ...game.store.get("items", key!)!, modes: ["fa", "SS", "laser"] });
    expect(phases.actions.attack!.cards!(board, "a").map((card) => card.with?.mode)).toEqual(["SS", "FA"]);
  });
});

it("reads a case's d100 from 0 to 99", () => {
  const steps = [{ by: "a", do: "check", with: { target: 50 } }];
  const scenario = { name: "", combat: false, actors: [{ id: "a" }], dice: new Map([["a", [100]]]), steps };
  expect(runCase(phasesVocabulary, scenario)).toEqual([
    { step: 1, message: '"a" cannot roll 100 on a d100' },
  ]);
});

it("cites every rule", () => {
  expect([...new Set(cited)].sort()).toEqual(ruleIds("PH", 22, 16, 15).sort());
});
