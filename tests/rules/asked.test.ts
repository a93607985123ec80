import { describe, expect, it } from "vitest";
import { pendingId } from "../../src/engine/state.ts";
import { ROWS } from "../../src/rulesets/soda6/catalogue.ts";
import { effectTotal } from "../../src/rulesets/soda6/effects.ts";
import { whyNot } from "../../src/rulesets/soda6/gates.ts";
import { inputsFor, mustAsk } from "../../src/rulesets/soda6/inputs.ts";
import type { Options } from "../../src/rulesets/soda6/options.ts";
import { knowledgeOf } from "../../src/rulesets/soda6/secrets.ts";
import { hoursPassed } from "../../src/rulesets/soda6/gm/time.ts";
import { fighter, Game } from "../support/game.ts";

const ASK = { reaction: "ask" };
const CALM = { combat: false };
const item = (id: string, more = {}) => ({ id, kind: "item", ...more });
const holder = (game: Game, id: string) => game.store.get("items", id)?.holder;
const outcomes = (game: Game) => game.history.at(-1)!.beats.flatMap((beat) => beat.outcomes);
const offers = (game: Game) => outcomes(game).flatMap((outcome) => outcome.offers ?? []);
const offered = (game: Game) => [...new Set(offers(game).map(({ action }) => action))];
const board = (game: Game) => ({ state: game.store, stage: game.stage });

function asGm(game: Game, name: string, targets?: string[], options: Options = {}) {
  game.gm = true;
  const id = game.must({ steps: [{ do: name, targets, with: options }] });
  game.gm = false;
  return id;
}

describe("a pick-up", () => {
  const start = (ann = {}) => {
    const game = new Game([
      fighter("ann", 8, ann),
      fighter("bo", 6, ASK),
      fighter("cy", 4, ASK),
      item("gem"),
    ]);
    return { game, before: game.snapshot(), deed: game.act("ann", "pick-up") };
  };

  it("asks each enemy in turn, and goes on when all have passed", () => {
    const { game } = start();
    expect([game.asked, offered(game)]).toEqual([["bo"], ["opportunity-attack", "pick-up"]]);
    game.act("bo", "decline");
    expect([game.asked, holder(game, "gem")]).toEqual([["cy"], ""]);
    game.act("cy", "decline");
    expect([game.asked, holder(game, "gem")]).toEqual([[], "ann"]);
  });

  it("waits for the answer to the opportunity attack, is stopped by death, and undoes as one", () => {
    const { game, before, deed } = start({ ...ASK, life: 1 });
    game.react("bo", "opportunity-attack", {}, 5);
    expect(game.asked).toEqual(["ann"]);
    game.act("ann", "decline");
    expect([game.asked, game.actor("ann").life.value, holder(game, "gem")]).toEqual([[], -2, ""]);
    game.must({ undo: deed });
    expect(game.snapshot()).toEqual(before);
  });

  it("is not held up once the GM ends the round", () => {
    const { game } = start();
    game.command("end-round");
    expect([game.pending, holder(game, "gem")]).toEqual([[], "ann"]);
  });

  it("meets a standing answer without a question", () => {
    const game = new Game([
      fighter("ann", 8),
      fighter("bo", 6, { reaction: "opportunity-attack" }),
      item("gem"),
    ]);
    game.act("ann", "pick-up", undefined, {}, 5);
    expect([game.health("ann"), holder(game, "gem")]).toEqual([7, "ann"]);
  });
});

it("offers a punishment once the charger is hurt, and holds the round for it", () => {
  const game = new Game([fighter("ann", 8), fighter("bo", 6, ASK)]);
  game.act("ann", "charge");
  game.attack("bo", "ann", 2);
  expect([game.fight?.round, offers(game).map((offer) => offer.with)]).toEqual([
    1,
    [{ mode: "attack" }, { mode: "hinder" }, { mode: "lose-action" }],
  ]);
  game.react("bo", "punish", { mode: "attack" }, 3);
  expect([game.fight?.round, game.health("ann")]).toEqual([2, 7]);
});

describe("a throw", () => {
  const start = () => {
    const game = new Game([
      fighter("ann", 8, ASK),
      fighter("bo", 6, { zone: "yard" }),
      fighter("cy", 4, ASK),
      item("rock", { heldBy: "ann" }),
    ]);
    game.act("ann", "throw", "bo", {}, 7);
    return game;
  };

  it("can be caught on its way", () => {
    const game = start();
    game.react("cy", "catch", {}, 3);
    expect([holder(game, "rock"), game.health("bo"), game.store.get("seats", "cy")?.actions]).toEqual([
      "cy",
      12,
      0,
    ]);
  });

  it("lets the thrower choose after a fumble, and the new target defend", () => {
    const game = start();
    game.react("cy", "catch", {}, 2);
    expect([game.asked, offered(game)]).toEqual([["ann"], ["redirect"]]);
    game.react("ann", "redirect");
    game.react("cy", "emergency-defence", { amount: 1 });
    expect([game.health("bo"), game.health("cy")]).toEqual([12, 10]);
  });

  it("flies on if the thrower passes", () => {
    const game = start();
    game.react("cy", "catch", {}, 2);
    game.act("ann", "decline");
    expect([game.health("bo"), game.health("cy")]).toEqual([9, 12]);
  });
});

it("lets a patient turn down healing that has a catch, and asks about no other", () => {
  const game = new Game([
    fighter("ann", 8, { healer: true }),
    fighter("bo", 6, { ...ASK, side: "ann", life: 4 }),
  ]);
  game.act("ann", "quick-heal", "bo", {}, 2);
  expect(game.actor("bo").life.value).toBe(6);
  game.act("ann", "side-effect");
  game.act("ann", "quick-heal", "bo", {}, 3);
  game.react("bo", "decline-heal");
  game.act("ann", "quick-heal", "bo", {}, 2);
  game.act("bo", "decline");
  expect(game.actor("bo").life.value).toBe(8);
});

it("asks about a sustained hindrance as the round opens", () => {
  const game = new Game([fighter("ann", 8, ASK), fighter("bo", 6)]);
  game.act("ann", "hinder", "bo", {}, 8, 1);
  game.act("ann", "sustain", "bo");
  game.act("bo", "end-turn");
  expect(offers(game)).toEqual([{ action: "sustain", targets: ["bo"] }]);
  game.react("ann", "sustain", {}, 3);
  expect([effectTotal(game.actor("bo"), "hindrance"), game.actor("ann").energy.value]).toEqual([3, 4]);
});

it("takes an ambush's conditions from the GM alone", () => {
  const game = new Game([fighter("ann", 4, { effects: { hidden: 9 } }), fighter("bo", 6)], CALM);
  game.act("ann", "ambush", "bo", { unwary: true, misplaced: true });
  const hit = pendingId(game.pending[0]!);
  expect(game.refusal({ steps: [{ by: "ann", do: "confirm-ambush", with: { hit, unwary: true } }] })).toBe(
    "gmOnly",
  );
  game.gm = true;
  game.react("ann", "confirm-ambush", { unwary: true });
  game.act("ann", "attack", "bo");
  expect([game.health("bo"), game.awaited, game.store.get("seats", "ann")?.actions]).toEqual([4, ["ann"], 2]);
});

describe("the GM", () => {
  const party = (options = CALM) =>
    new Game([fighter("ann", 4), fighter("bo", 4, { side: "ann", awake: 24 })], options);
  const terms = (game: Game) =>
    outcomes(game).flatMap(({ target, notes }) => notes.map(({ term }) => `${target} ${term}`));

  it("alone may command, force or answer for others", () => {
    const game = party();
    expect(game.refusal({ steps: [{ do: "award-xp", targets: ["ann"], with: { amount: 9 } }] })).toBe(
      "gmOnly",
    );
    for (const cheat of [{ force: true }, { result: 9 }, { react: [{ by: "bo", do: "emergency-dodge" }] }])
      expect(game.refusal({ steps: [{ by: "ann", do: "attack", targets: ["bo"], with: cheat }] })).toBe(
        "gmOnly",
      );
  });

  it("forces an action out of turn and range, with a typed result", () => {
    const game = new Game([fighter("ann", 8), fighter("bo", 4, { zone: "yard", energy: 0 })]);
    game.gm = true;
    game.act("bo", "weak-point-attack", "ann", { force: true, result: 6 });
    expect([game.health("ann"), game.actor("bo").energy.value]).toEqual([5, 0]);
  });

  it("asks for a check that one meets and one declines", () => {
    const game = party();
    asGm(game, "ask-check", ["ann", "bo"], { difficulty: 5 });
    game.react("ann", "check", {}, 5);
    expect(terms(game)).toContain("ann success");
    game.act("bo", "decline");
    expect([terms(game).includes("bo failure"), game.pending]).toEqual([true, []]);
  });

  it("gives a tied contest to the first named", () => {
    const game = party();
    asGm(game, "ask-check", ["ann", "bo"]);
    game.react("bo", "check", {}, 3);
    game.react("ann", "check", {}, 3);
    expect(terms(game)).toContain("ann winner");
  });

  it("keeps a pool open until it is worn away, by cooperation and taking time too", () => {
    const game = party();
    asGm(game, "ask-check", ["ann", "bo"], { pool: 10 });
    game.react("ann", "check", { riders: ["cooperate"] }, 2, 5);
    expect(game.pending.map(({ call }) => call?.pool)).toEqual([5, 5]);
    game.react("bo", "check", { riders: ["take-time"], time: 5 }, 3);
    expect([terms(game).includes("ann success"), game.pending]).toEqual([true, []]);
  });

  it("passes time on the record, and takes it back", () => {
    const game = party();
    const before = game.snapshot();
    const deed = asGm(game, "great-round");
    expect([hoursPassed(game.history.at(-1)!), game.actor("bo").energy.value]).toEqual([4, 4]);
    game.must({ undo: deed });
    expect(game.snapshot()).toEqual(before);
    asGm(game, "party-rest");
    expect([hoursPassed(game.history.at(-1)!), game.actor("bo").awake]).toEqual([8, 0]);
  });

  it("fast-forwards everybody until combat ends", () => {
    const game = party({ combat: true });
    asGm(game, "fast-forward", undefined, { stat: "force", amount: 2 });
    expect(["ann", "bo"].map((id) => game.actor(id).approaches.force)).toEqual([10, 10]);
    game.command("end-combat");
    expect(game.actor("ann").approaches.force).toBe(8);
  });

  it("awards experience, and the ledger accounts for all of it", () => {
    const game = party();
    asGm(game, "award-xp", ["ann", "bo"], { amount: 12, text: "The heist" });
    game.act("ann", "buy", undefined, { stat: "aspect", text: "Safecracker" });
    expect(Object.values(game.actor("ann").ledger)).toMatchObject([
      { xp: 12, note: "The heist" },
      { xp: -10, why: "aspect", note: "Safecracker" },
    ]);
    expect(game.actor("ann").aspects).toMatchObject([{ name: "Safecracker" }]);
    for (let n = 0; n < 50; n++) asGm(game, "award-xp", ["bo"], { amount: 1 });
    const entries = Object.values(game.actor("bo").ledger);
    expect([entries.length, entries.reduce((sum, { xp }) => sum + xp, 0)]).toEqual([41, 62]);
  });

  it("places and edits a lasting effect, and is offered it when combat ends", () => {
    const game = party({ combat: true });
    asGm(game, "place-effect", ["bo"], { effect: "lastingDamage", amount: 1, ends: "never" });
    const [effect] = Object.keys(game.actor("bo").effects);
    asGm(game, "edit-effect", ["bo"], { effect, amount: 3 });
    game.command("end-combat");
    expect(offers(game)).toMatchObject([
      { action: "remove-effect", with: { effect } },
      { action: "tick-effect" },
    ]);
    game.gm = true;
    game.act("bo", "tick-effect", "bo", { effect });
    game.act("bo", "remove-effect", "bo", { effect });
    expect([game.health("bo"), game.actor("bo").effects]).toEqual([9, {}]);
  });
});

it("keeps a pose secret until it is predicted, and numbers until scouted", () => {
  const game = new Game([fighter("ann", 8), fighter("bo", 6)], CALM);
  game.act("bo", "stance");
  expect(game.history[0]!.beats[0]!.lines).toMatchObject([{ secret: true }]);
  expect(Object.values(game.actor("bo").effects)).toMatchObject([{ secret: true }]);
  expect(knowledgeOf(game.store, "ann", "bo")).toEqual({ noticed: true, numbers: false, poses: undefined });
  game.act("ann", "predict", "bo", {}, 3, 1);
  game.act("ann", "scout", "bo", {}, 3, 1);
  expect(knowledgeOf(game.store, "ann", "bo")).toEqual({ noticed: true, numbers: true, poses: ["stance"] });
});

it("tells the interface what to ask and what to grey", () => {
  const game = new Game([fighter("ann", 8), fighter("bo", 6), item("axe", { heldBy: "bo" })]);
  const row = (id: string) => ROWS.get(id)!;
  expect(inputsFor(board(game), "ann", row("disarm"), ["bo"])[0]).toMatchObject({
    name: "item",
    default: "axe",
    required: false,
  });
  expect(
    ["haste", "charge", "counter", "see-through"].map((id) => mustAsk(board(game), "ann", row(id), ["bo"])),
  ).toEqual([false, false, true, true]);
  const reasons = ["attack", "disarm", "dual", "heal", "drop"].map(
    (id) => whyNot(board(game), "ann", row(id))?.reason,
  );
  expect(reasons).toEqual([undefined, undefined, "needsTwoWeapons", "notHealer", "noChoice"]);
  expect(whyNot(board(game), "bo", row("attack"))?.reason).toBe("outOfTurn");
});

it("takes a counter off its card when the slot that set it off opens again", () => {
  const game = new Game([fighter("ann", 4), fighter("bo", 4)]);
  game.act("bo", "counter", undefined, { approach: "force", action: { do: "attack" } });
  game.act("ann", "end-turn");
  game.attack("ann", "bo", 1);
  const closing = game.act("bo", "snipe", undefined, {}, 5);
  expect(game.health("ann")).toBe(7);
  game.must({ undo: closing });
  const shown = outcomes(game).filter(({ target }) => target === "ann");
  expect([game.health("ann"), shown.map(({ notes }) => notes)]).toEqual([12, [[]]]);
});
