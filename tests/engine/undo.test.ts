import { describe, expect, it } from "vitest";
import { fighter, Game } from "../support/game.ts";

const inOrder = (bo = {}, options = {}) => new Game([fighter("ann", 6), fighter("bo", 4, bo)], options);
const tied = (bo = {}) => new Game([fighter("ann", 6), fighter("bo", 6, bo)]);

/** Plays, undoes the card that `play` returns, and expects the game to be as it was. */
function expectUndone(game: Game, play: () => string) {
  const before = game.snapshot();
  const deed = play();
  expect(game.snapshot()).not.toEqual(before);
  game.must({ undo: deed });
  expect(game.snapshot()).toEqual(before);
}

describe("undo", () => {
  it("takes back a pending hit", () => {
    const game = tied();
    expectUndone(game, () => game.attack("ann", "bo", 8, { riders: ["all-out"] }));
  });

  it("takes back the newest hit with the turn that it ended", () => {
    const game = inOrder({ effects: { preventHarm: 1 } });
    expectUndone(game, () => game.attack("ann", "bo", 7));
  });

  it("takes back the reaction too", () => {
    const game = inOrder({ reaction: "ask" });
    expectUndone(game, () => {
      const deed = game.attack("ann", "bo", 7);
      game.react("bo", "emergency-dodge", {}, 4);
      return deed;
    });
  });

  it("opens a shared slot again, with the other's hit pending", () => {
    const game = tied({ life: 1 });
    const deed = game.attack("ann", "bo", 7);
    game.attack("bo", "ann", 5);
    game.must({ undo: deed });
    expect([game.health("ann"), game.health("bo"), game.awaited]).toEqual([12, 3, ["ann"]]);
    expect(game.pending).toMatchObject([{ by: "bo", forecast: 5 }]);
  });

  it("reverses an older hit alone, and the order stays", () => {
    const game = inOrder();
    const deed = game.attack("ann", "bo", 5);
    game.attack("bo", "ann", 4);
    game.must({ undo: deed });
    expect([game.health("bo"), game.actor("bo").weakness, game.health("ann")]).toEqual([12, 0, 9]);
    expect([game.fight?.round, game.store.get("seats", "ann")?.actions]).toEqual([2, 1]);
  });

  it("reads no record from before the action", () => {
    const game = inOrder();
    game.attack("ann", "bo", 5);
    game.attack("bo", "ann", 4);
    expectUndone(game, () => {
      for (const record of game.history)
        Object.defineProperty(record, "beats", { get: () => expect.unreachable() });
      return game.attack("ann", "bo", 2);
    });
  });

  it("works once, and only on what the journal holds", () => {
    const game = inOrder();
    const deed = game.attack("ann", "bo", 5);
    game.must({ undo: deed });
    expect([game.refusal({ undo: deed }), game.refusal({ undo: "gone" })]).toEqual([
      "alreadyUndone",
      "tooOld",
    ]);
  });

  it("names the later action that rests on it, and works once that is undone", () => {
    const game = inOrder();
    expectUndone(game, () => {
      const deed = game.act("ann", "prevent-harm", undefined, {}, 3);
      const later = game.attack("bo", "ann", 5);
      expect(game.send({ undo: deed }).refusals).toEqual([{ reason: "dependedOn", deeds: [later] }]);
      game.must({ undo: later });
      return deed;
    });
  });

  it("leaves no wound when a hit and then the heal that mended it are undone", () => {
    const game = inOrder({ healer: true });
    expectUndone(game, () => game.act("bo", "haste", undefined, { amount: 1 }));
    const hit = game.attack("ann", "bo", 5);
    const heal = game.act("bo", "heal", undefined, { approach: "clever" }, 3);
    game.must({ undo: hit });
    expect(game.actor("bo")).toMatchObject({ life: { value: 10 }, weakness: 0 });
    game.must({ undo: heal });
    expect(game.actor("bo")).toMatchObject({ life: { value: 10 }, weakness: 0, energy: { value: 5 } });
  });

  it("stays within the maximum after the GM has typed a value in", () => {
    const game = inOrder();
    const deed = game.attack("ann", "bo", 5);
    game.store.put("actors", "bo", { ...game.actor("bo"), life: { value: 10, max: 10 } });
    game.must({ undo: deed });
    expect(game.health("bo")).toBe(12);
  });

  it("takes back a first blow with its fight", () => {
    const game = inOrder({}, { combat: false });
    expectUndone(game, () => game.attack("ann", "bo", 5));
  });

  it("keeps the fight when the first blow is no longer the newest", () => {
    const game = inOrder({}, { combat: false });
    const deed = game.attack("ann", "bo", 5);
    game.attack("ann", "bo", 1);
    game.must({ undo: deed });
    expect([game.health("bo"), game.awaited]).toEqual([11, ["bo"]]);
    expect(game.refusal({ undo: game.card("start-combat") })).toBe("dependedOn");
  });

  it("takes back a round's card, and next-slot plays it again", () => {
    const game = inOrder();
    game.attack("ann", "bo", 6, { riders: ["lasting"] });
    game.attack("bo", "ann", 1);
    game.must({ undo: game.card("end-round") });
    expect([game.fight?.round, game.health("bo"), game.health("ann")]).toEqual([1, 12, 11]);
    game.command("next-slot");
    expect([game.fight?.round, game.health("bo")]).toEqual([2, 9]);
  });

  it("takes back the end of combat, with its seats in order and its hits pending", () => {
    const game = tied({ energy: 1 });
    game.attack("ann", "bo", 5);
    expectUndone(game, () => game.command("end-combat"));
  });
});

describe("rewind", () => {
  it("goes back to the last slot, takes back what came since, and waits there", () => {
    const game = inOrder();
    game.attack("ann", "bo", 3);
    const later = game.attack("bo", "ann", 8);
    expect(game.send({ rewind: "slot" }).record?.undoes).toEqual([later]);
    expect([game.awaited, game.health("ann"), game.health("bo")]).toEqual([["ann"], 12, 9]);
    expect(game.refusal({ rewind: "slot" })).toBe("nothingBefore");
  });

  it("goes back to the last round", () => {
    const game = inOrder();
    game.command("next-slot");
    const before = game.snapshot();
    game.command("next-slot");
    game.attack("ann", "bo", 3);
    game.must({ rewind: "round" });
    expect(game.snapshot()).toEqual(before);
  });

  it("leaves nothing behind in a slot that a second rewind goes past", () => {
    const game = inOrder();
    game.command("next-slot");
    game.attack("bo", "ann", 1);
    game.must({ rewind: "slot" });
    game.must({ rewind: "slot" });
    expect(game.snapshot()).toEqual(inOrder().snapshot());
  });

  it("gives back the action of a deed that was undone after its slot had closed", () => {
    const game = inOrder();
    const deed = game.attack("ann", "bo", 3);
    game.attack("bo", "ann", 8);
    game.must({ undo: deed });
    game.must({ rewind: "slot" });
    game.attack("ann", "bo", 1);
    expect(game.health("bo")).toBe(11);
  });
});

it("gives an action back when play returns to the round in which it was undone", () => {
  const game = new Game([fighter("ann", 8), fighter("bo", 4)]);
  const deed = game.attack("ann", "bo", 3);
  game.attack("bo", "ann", 3);
  game.act("ann", "haste", undefined, { amount: 1 });
  game.must({ undo: deed });
  game.command("next-slot");
  for (let slots = 0; slots < 3; slots++) game.must({ rewind: "slot" });
  expect([game.fight?.round, game.awaited, game.store.get("seats", "ann")?.actions]).toEqual([1, ["ann"], 1]);
});
