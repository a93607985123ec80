import type { Module } from "../../table/common/protocol.ts";

/** A stand-in for Dice So Nice, whose dice roll for `ms`, or for ever if that is Infinity. */
export function diceSoNice(ms: number): Module {
  const script = `
    const never = new Promise(() => {});
    const roll = () => (${ms} === Infinity ? never : new Promise((resolve) => setTimeout(resolve, ${ms}, true)));
    const rolling = new Map();
    globalThis.diceShown = [];
    Hooks.on("createChatMessage", async ({ id, rolls, isContentVisible }) => {
      if (!rolls.length || !isContentVisible) return;
      diceShown.push(...rolls.map(({ formula }) => formula));
      await rolling.set(id, roll()).get(id);
      rolling.delete(id);
      Hooks.callAll("diceSoNiceRollComplete", id);
    });
    Hooks.once("ready", () => {
      game.dice3d = {
        isEnabled: () => true,
        showForRoll: ({ formula }) => (diceShown.push(formula), roll()),
        // As in its version 6, waiting for dice that have finished never ends.
        waitFor3DAnimationByMessageID: (id) => rolling.get(id) ?? never,
      };
      Hooks.callAll("diceSoNiceReady", game.dice3d);
    });`;
  return { id: "dice-so-nice", title: "Dice So Nice!", script };
}
