import { describe, expect, it } from "vitest";
import { fighter, Game } from "../support/game.ts";

const ASK = { reaction: "ask" };
const inOrder = (bo = {}, options = {}) => new Game([fighter("ann", 6), fighter("bo", 4, bo)], options);
const tied = (bo = {}) => new Game([fighter("ann", 6), fighter("bo", 6, bo), fighter("cy", 6)]);

describe("automatic done", () => {
  it("passes the turn, and then the round, when no action is left", () => {
    const game = inOrder();
    game.attack("ann", "bo", 1);
    expect(game.awaited).toEqual(["bo"]);
    game.attack("bo", "ann", 1);
    expect([game.fight?.round, game.awaited]).toEqual([2, ["ann"]]);
  });

  it("waits for a max roll's extra action", () => {
    const game = inOrder();
    game.attack("ann", "bo", 8);
    expect(game.awaited).toEqual(["ann"]);
  });

  it("can be taken back while the slot is open", () => {
    const game = tied();
    game.attack("ann", "bo", 3);
    game.must({ resume: "ann" });
    game.attack("bo", "ann", 1);
    game.attack("cy", "ann", 1);
    expect([game.awaited, game.health("bo")]).toEqual([["ann"], 12]);
    game.act("ann", "end-turn");
    expect([game.fight?.round, game.health("bo")]).toEqual([2, 9]);
  });

  it("can be taken back after it closed the slot, until something else happens", () => {
    const game = inOrder();
    game.attack("ann", "bo", 3);
    game.must({ resume: "ann" });
    expect([game.awaited, game.health("bo")]).toEqual([["ann"], 9]);
    game.act("ann", "end-turn");
    game.act("bo", "haste", undefined, { amount: 1 });
    expect(game.refusal({ resume: "ann" })).toBe("slotClosed");
  });

  it("can be taken back after it closed the round, which makes the hits pending again", () => {
    const game = tied();
    for (const id of ["ann", "bo", "cy"]) game.attack(id, "bo", 2);
    expect([game.fight?.round, game.health("bo")]).toEqual([2, 6]);
    game.must({ resume: "cy" });
    expect([game.fight?.round, game.health("bo"), game.pending.length]).toEqual([1, 12, 3]);
    expect(game.awaited).toEqual(["cy"]);
  });

  it("leaves the others done when one member resumes", () => {
    const game = tied();
    for (const id of ["ann", "bo", "cy"]) game.act(id, "end-turn");
    game.must({ resume: "ann" });
    expect(game.awaited).toEqual(["ann"]);
  });

  it("is not for somebody whose slot is still to come", () => {
    const game = inOrder();
    game.attack("ann", "bo", 1);
    expect(game.refusal({ resume: "bo" })).toBe("slotClosed");
  });
});

describe("asking a defender", () => {
  it("happens at once in a solo slot, which waits for the answer", () => {
    const game = inOrder(ASK);
    game.attack("ann", "bo", 5);
    expect([game.asked, game.health("bo"), game.fight?.slot]).toEqual([["bo"], 12, 1]);
    expect(game.history.at(-1)?.beats.flatMap(({ outcomes }) => outcomes)).toMatchObject([
      { waits: "answer", offers: [{ action: "emergency-defence", most: 5 }, { action: "emergency-dodge" }] },
    ]);
    game.react("bo", "emergency-defence", { amount: 4 });
    expect([game.asked, game.health("bo"), game.awaited]).toEqual([[], 11, ["bo"]]);
  });

  it("happens at once outside combat, and the fight starts when the blow lands", () => {
    const game = inOrder(ASK, { combat: false });
    game.attack("ann", "bo", 5);
    expect([game.asked, game.fight]).toEqual([["bo"], undefined]);
    game.act("bo", "decline");
    expect([game.health("bo"), game.fight?.round, game.awaited]).toEqual([7, 1, ["ann"]]);
  });

  it("happens once in a shared slot, at its close", () => {
    const game = tied(ASK);
    game.attack("ann", "bo", 3);
    game.attack("cy", "bo", 4);
    expect(game.asked).toEqual([]);
    game.attack("bo", "ann", 1);
    expect([game.asked, game.health("ann")]).toEqual([["bo", "bo"], 12]);
    game.act("bo", "decline");
    expect([game.health("bo"), game.health("ann"), game.fight?.round]).toEqual([5, 11, 2]);
  });

  it("is only about hits that would land", () => {
    const game = tied({ ...ASK, effects: { preventHarm: 3 } });
    game.attack("ann", "bo", 3);
    const landing = game.attack("cy", "bo", 4);
    game.act("bo", "end-turn");
    expect(game.pending.filter(({ asked }) => asked)).toMatchObject([{ deed: landing, forecast: 1 }]);
  });

  it("blocks nobody else, and a second hit does not meet a prevention that the first has spent", () => {
    const game = inOrder({ ...ASK, effects: { preventHarm: 3 } });
    game.attack("ann", "bo", 8);
    game.act("ann", "haste", undefined, { amount: 1 });
    game.attack("ann", "bo", 4);
    game.act("bo", "decline");
    expect(game.health("bo")).toBe(3);
  });

  it("is skipped when no reaction is left", () => {
    const game = inOrder({ ...ASK, energy: 0 });
    game.attack("ann", "bo", 3);
    game.react("bo", "emergency-dodge", {}, 3);
    game.command("next-slot");
    game.attack("ann", "bo", 2);
    expect([game.asked, game.health("bo")]).toEqual([[], 5]);
  });

  it("takes no answer from anybody else", () => {
    const game = inOrder(ASK);
    game.attack("ann", "bo", 3);
    const [hit] = game.store.ids("pending");
    expect(game.refusal({ steps: [{ by: "ann", do: "decline" }] })).toBe("nothingToAnswer");
    expect(game.refusal({ steps: [{ by: "ann", do: "emergency-dodge", with: { hit } }] })).toBe(
      "nothingToAnswer",
    );
  });

  it("gives way to a standing answer, which pays no more than it needs", () => {
    const game = inOrder({ reaction: "emergency-defence" });
    game.attack("ann", "bo", 3);
    expect([game.asked, game.health("bo"), game.actor("bo").energy.value]).toEqual([[], 12, 2]);
  });
});

describe("next-slot", () => {
  it("ends every turn first, and answers for the asked only when pressed again", () => {
    const game = tied(ASK);
    game.attack("ann", "bo", 3);
    game.command("next-slot");
    expect([game.awaited, game.asked]).toEqual([[], ["bo"]]);
    game.command("next-slot");
    expect([game.health("bo"), game.fight?.round]).toEqual([9, 2]);
  });

  it("needs a fight", () => {
    expect(inOrder({}, { combat: false }).refusal({ steps: [{ do: "next-slot" }] })).toBe("noFight");
  });
});

describe("several steps in one intent", () => {
  it("go on one card, and the legal ones go ahead", () => {
    const game = tied();
    game.faces = [2, 3];
    const steps = ["ann", "ann", "cy"].map((by) => ({ by, do: "attack", targets: ["bo"] }));
    const { record, refusals } = game.send({ steps });
    expect(refusals).toEqual([{ reason: "noActionLeft", actor: "ann" }]);
    expect(game.pending).toMatchObject([
      { deed: record?.id, by: "ann", forecast: 2 },
      { deed: record?.id, by: "cy", forecast: 3 },
    ]);
  });

  it("leave no trace of a refused one, not even an opened slot", () => {
    const game = inOrder();
    game.send({
      steps: [
        { by: "ann", do: "attack" },
        { by: "bo", do: "haste", with: { amount: 3 } },
      ],
    });
    expect(game.awaited).toEqual(["bo"]);
  });
});

describe("a first blow", () => {
  it("starts a fight uncharged, which the GM can dismiss while the damage and costs stay", () => {
    const game = inOrder({}, { combat: false });
    game.attack("bo", "ann", 1, { riders: ["all-out"] });
    expect([game.awaited, game.store.get("seats", "bo")?.actions]).toEqual([["ann"], 1]);
    game.command("dismiss-combat");
    expect([game.fight, game.health("ann"), game.actor("bo").energy.value]).toEqual([undefined, 6, 0]);
  });

  it("draws a bystander into a running fight", () => {
    const game = inOrder({}, { combat: false });
    game.command("start-combat", ["ann"]);
    game.attack("ann", "bo", 1);
    expect([game.fight?.round, game.awaited]).toEqual([1, ["bo"]]);
  });
});
