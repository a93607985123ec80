import { describe, expect, it } from "vitest";
import { pendingId } from "../../src/engine/state.ts";
import { ACTIONS } from "../../src/rulesets/soda6/catalogue.ts";
import { effectTotal } from "../../src/rulesets/soda6/effects.ts";
import { inputsFor, mustAsk } from "../../src/rulesets/soda6/inputs.ts";
import { legalTargets } from "../../src/rulesets/soda6/legal.ts";
import type { Options } from "../../src/rulesets/soda6/options.ts";
import { PRESETS } from "../../src/rulesets/soda6/presets.ts";
import { stationsOf } from "../../src/rulesets/soda6/special/moving.ts";
import { pursuitOf } from "../../src/rulesets/soda6/special/pursuit.ts";
import { inertiaPath } from "../../src/rulesets/soda6/vehicle.ts";
import { fighter, Game, type Fighter } from "../support/game.ts";

/** Zone "3,1" is at x 3, y 1. */
const zones = Object.fromEntries(
  Array.from({ length: 144 }, (_, n) => [n % 12, Math.floor(n / 12)]).map((at) => [String(at), at]),
);
const ASK = { reaction: "ask" };
const FASTER = { riders: ["accelerate"] };
const car = (more = {}) => ({ id: "car", kind: "vehicle", facing: "e", occupants: ["ann"], ...more });
const road = (...actors: Fighter[]) => new Game(actors, { zones });
const board = (game: Game) => ({ state: game.store, stage: game.stage });
const row = (id: string) => ACTIONS.get(id)!;
const cardOf = (game: Game, deed: string) =>
  game.history.flatMap(({ beats }) => beats.flatMap((beat) => (beat.deed === deed ? beat.outcomes : [])));
const terms = (game: Game, deed: string) =>
  cardOf(game, deed).flatMap(({ notes }) => notes.map(({ term }) => term));

function offers(game: Game) {
  const hit = game.pending.find(({ asked }) => asked)!;
  return cardOf(game, hit.deed).findLast(({ index }) => index === hit.index)!.offers!;
}

/** The step that takes up the first offer of the open question. */
function acceptance(game: Game) {
  const hit = game.pending.find(({ asked }) => asked)!;
  const { action, targets, with: options } = offers(game)[0]!;
  return { steps: [{ by: hit.target, do: action, targets, with: { ...options, hit: pendingId(hit) } }] };
}

function accept(game: Game, ...faces: number[]) {
  game.faces = faces;
  game.must(acceptance(game));
}

it("plays a whole joyride, and one undo takes back the crash", () => {
  const game = road(
    fighter("bo", 8, { side: "b", zone: "6,1", life: 1 }),
    fighter("di", 7, { side: "b", zone: "9,4" }),
    fighter("cy", 6, { side: "ann" }),
    fighter("ann", 5, ASK),
    car({ occupants: [] }),
  );
  const pass = () => {
    while (game.awaited[0] !== "ann") game.act(game.awaited[0]!, "end-turn");
  };
  game.act("ann", "board", "car");
  game.act("cy", "board", "car");
  game.act("bo", "end-turn");
  game.act("di", "cover", undefined, { approach: "force" }, 7);
  game.act("cy", "end-turn");
  game.act("ann", "drive", undefined, FASTER, 3);
  pass();
  game.act("ann", "drive", undefined, FASTER, 3);
  expect([game.actor("car").zone, game.actor("car").speed, game.asked]).toEqual(["5,0", 2, []]);

  pass();
  game.act("ann", "drive", "bo", {}, 2, 3);
  expect(game.actor("car")).toMatchObject({ zone: "8,3", facing: "se", armor: { value: 9 } });
  expect([game.actor("bo").life.value, game.actor("cy").zone]).toEqual([-2, "8,3"]);

  pass();
  game.store.put("actors", "car", { ...game.actor("car"), armor: { value: 4, max: 10 } });
  const before = game.snapshot();
  const deed = game.act("ann", "drive");
  expect([game.asked, game.fight?.round, offers(game).length]).toEqual([["ann"], 4, 1]);
  accept(game, 2, 3, 1, 4);
  expect(game.actor("car")).toMatchObject({ zone: "9,4", speed: 0, armor: { value: 0 }, occupants: [] });
  expect(["ann", "cy"].map((id) => [game.actor(id).zone, game.health(id)])).toEqual([
    ["11,6", 6],
    ["11,6", 3],
  ]);
  expect([effectTotal(game.actor("di"), "cover"), game.health("di"), game.fight?.round]).toEqual([2, 12, 5]);
  expect(terms(game, deed)).toEqual(
    expect.arrayContaining(["collide", "crush", "crash", "wrecked", "ejected"]),
  );

  game.must({ undo: deed });
  expect(game.snapshot()).toEqual(before);
});

describe("a drive that waits for others", () => {
  it("lands on its own card, with inertia on the round's, and is undone without their actions", () => {
    const game = road(fighter("ann", 8), fighter("bo", 4, { zone: "1,0", life: 1 }), car({ speed: 1 }));
    const deed = game.act("ann", "drive", "bo");
    expect([game.actor("car").zone, inertiaPath(board(game), "car")]).toEqual(["0,0", ["1,0", "2,0"]]);
    game.act("bo", "prevent-harm", undefined, {}, 5, 9);
    expect([terms(game, deed).includes("crush"), terms(game, game.card("end-round"))]).toEqual([
      true,
      ["inertia", "e"],
    ]);
    game.must({ undo: deed });
    expect(game.actor("car")).toMatchObject({ zone: "0,0", armor: { value: 10 } });
    expect([game.health("bo"), effectTotal(game.actor("bo"), "preventHarm"), game.pending]).toEqual([
      3,
      5,
      [],
    ]);
    game.command("settle");
    expect([game.fight?.round, game.actor("car").zone]).toEqual([2, "1,0"]);
  });

  it("comes to nothing once its driver is dead", () => {
    const game = road(fighter("ann", 8, { life: 1 }), fighter("bo", 4), car());
    const deed = game.act("ann", "drive");
    game.attack("bo", "ann", 5);
    expect([game.actor("car").zone, terms(game, deed).at(-1)]).toEqual(["0,0", "fizzles"]);
  });

  it("steers to a zone, and refuses one out of reach", () => {
    const game = road(fighter("ann", 8), fighter("bo", 4, { zone: "3,0" }), car());
    const refusal = (targets: string[], options: Options) =>
      game.refusal({ steps: [{ by: "ann", do: "drive", targets, with: options }] });
    expect([refusal([], { to: "0,1" }), refusal(["bo"], {}), refusal([], { mishap: "stall" })]).toEqual([
      "offCourse",
      "offCourse",
      "gmOnly",
    ]);
    game.act("ann", "drive", undefined, { ...FASTER, to: "1,1" });
    expect(inertiaPath(board(game), "car")).toEqual(["1,1", "2,2"]);
    game.act("bo", "end-turn", undefined, {}, 2);
    expect([game.actor("ann").zone, game.actor("ann").spot]).toEqual(["2,2", ""]);
  });
});

describe("a failed driving check", () => {
  const skid = () => {
    const game = road(fighter("ann", 8), car({ speed: 2 }));
    game.act("ann", "drive", undefined, FASTER, 1);
    return game;
  };

  it("holds the round for the GM, who may make it a crash", () => {
    const game = skid();
    expect([game.fight?.round, game.refusal(acceptance(game))]).toEqual([1, "gmOnly"]);
    game.gm = true;
    accept(game, 1, 1, 2);
    expect([game.fight?.round, game.health("car"), game.health("ann")]).toEqual([2, 6, 8]);
  });

  it.each([{ by: "car", do: "decline" }, { do: "end-round" }])("stalls on $do", (step) => {
    const game = skid();
    expect(game.refusal({ steps: [{ by: "car", do: "decline" }] })).toBe("nothingToAnswer");
    game.gm = true;
    game.must({ steps: [step] });
    expect([game.actor("car").speed, game.actor("car").zone, game.pending]).toEqual([0, "1,0", []]);
  });
});

describe("on the way of inertia", () => {
  it("offers the driver each enemy, and goes on after a kill", () => {
    const game = road(
      fighter("ann", 8, ASK),
      fighter("bo", 4, { zone: "1,0", life: 1 }),
      fighter("cy", 2, { side: "ann", zone: "2,0" }),
      car({ speed: 3 }),
    );
    game.command("end-round");
    expect([game.actor("car").zone, offers(game)]).toEqual([
      "1,0",
      [{ action: "collide", targets: ["bo"], with: { ram: "bo" } }],
    ]);
    accept(game, 1, 1, 1);
    expect([game.actor("car").zone, game.health("car"), game.pending]).toEqual(["3,0", 9, []]);
  });

  it.each([
    [2, ["bo", "ann", "car"]],
    [3, ["ann"]],
  ])("with a guard of %i against a prevention of 3, asks %j", (guard, expected) => {
    const game = road(fighter("ann", 4, ASK), fighter("bo", 8, { ...ASK, zone: "1,0" }), car({ speed: 2 }));
    game.act("bo", "prevent-escape", undefined, {}, 3);
    game.act("ann", "drive-guard", undefined, {}, guard);
    const asked = [];
    for (let [id] = game.asked; id; [id] = game.asked) {
      asked.push(id);
      game.gm = id === "car";
      game.act(id, "decline");
    }
    expect([asked, game.actor("car").zone, game.health("car")]).toEqual([expected, "2,0", 10]);
  });
});

it("stops the ejected at a vehicle, and hurts both", () => {
  const van = car({ id: "van", zone: "3,0", occupants: [] });
  const game = road(fighter("bo", 8, { zone: "1,0" }), fighter("ann", 4), car({ speed: 3, armor: 2 }), van);
  game.act("bo", "end-turn");
  game.act("ann", "drive", "bo", {}, 1, 1, 1, 2, 3);
  expect([game.actor("ann").zone, game.health("ann"), game.health("van")]).toEqual(["3,0", 4, 5]);
});

it("lets the GM seat anybody at the wheel, from anywhere", () => {
  const game = road(fighter("ann", 8), fighter("bo", 4, { zone: "5,5" }), car());
  expect(game.refusal({ steps: [{ by: "bo", do: "board", targets: ["car"] }] })).toBe("outOfRange");
  game.gm = true;
  game.act("bo", "take-wheel", "car", { force: true });
  expect([game.actor("car").occupants, game.actor("bo").zone]).toEqual([["bo", "ann"], "0,0"]);
});

describe("for the interface", () => {
  const start = () =>
    road(
      fighter("ann", 8, { aspects: ["teleport"], xp: 1 }),
      fighter("bo", 6),
      fighter("cy", 4, { zone: "1,1" }),
      fighter("di", 3, { zone: "0,1" }),
      fighter("ed", 2, { effects: { hidden: 9 } }),
      car(),
    );

  it("lists the legal targets", () => {
    const legal = (id: string, options?: Options) => legalTargets(board(start()), "ann", row(id), options);
    expect([legal("attack"), legal("drive"), legal("move"), legal("chase")]).toEqual([
      ["ann", "bo", "car"],
      ["bo", "cy"],
      ["ann"],
      [],
    ]);
    expect([legal("throw"), legal("attack", { riders: ["surround"] })]).toEqual([
      ["ann", "bo", "cy", "di", "car"],
      [],
    ]);
  });

  it("says which zones are on offer, and asks nothing about a drive", () => {
    const game = start();
    const offered = (id: string) =>
      inputsFor(board(game), "ann", row(id)).find(({ name }) => name === "to")!.choices;
    expect([offered("move"), offered("drive"), offered("teleport")]).toEqual([
      ["1,0", "1,1", "0,1"],
      ["1,0", "1,1"],
      undefined,
    ]);
    expect(mustAsk(board(game), "ann", row("drive"), [], FASTER)).toBe(false);
    expect(PRESETS.find(({ id }) => id === "accelerate")).toMatchObject({ action: "drive", ...FASTER });
  });

  it("shows a pursuit, and forgets an escape with its fight", () => {
    const game = road(fighter("ann", 8), fighter("bo", 6), car());
    expect(pursuitOf(game.store, "ann")).toBeUndefined();
    game.act("ann", "flee", undefined, {}, 5);
    game.act("bo", "chase", "car", {}, 2);
    expect(pursuitOf(game.store, "ann")).toEqual({ escape: 5, pursuit: 2, threshold: 8 });
    game.act("ann", "flee", undefined, {}, 4);
    expect(game.refusal({ steps: [{ by: "ann", do: "haste" }] })).toBe("escaped");
    game.command("dismiss-combat");
    game.act("ann", "travel", undefined, { to: "4,4" });
    expect(game.actor("car").zone).toBe("4,4");
  });

  it("leaves the way to another scene's station to the host", () => {
    const game = start();
    game.command("end-combat");
    game.act("ann", "build-station");
    const [station] = stationsOf(game.store);
    expect(station).toMatchObject({ by: "ann", place: "case", zone: "0,0" });
    game.stage.place = "harbour";
    const deed = game.act("ann", "far-teleport");
    expect(cardOf(game, deed)[0]?.notes).toEqual([
      { kind: "change", term: "elsewhere", value: 1, ref: station?.key },
    ]);
    expect(game.actor("car").occupants).toEqual([]);
  });
});
