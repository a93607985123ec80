import { flagNote, nameNote, plusNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf, itemsOf } from "../shared/actors.ts";
import type { Variant } from "../shared/book.ts";
import { reloadNotes, weaponCards } from "../shared/guns.ts";
import { remember } from "../shared/rules.ts";
import { weaponOf } from "./attack.ts";
import { APTITUDES, type Actions, type PhasesBoard, type PhasesGame, type Weapon } from "./model.ts";
import { TEST_INPUTS } from "./options.ts";
import { requireTouch } from "./range.ts";
import { asDeclared, rollTest, succeeds, testOf, type Test } from "./rolls.ts";
import { isBleeding } from "./stats.ts";
import { inTurn, spend } from "./turn.ts";

function cardsFor(
  fits: (weapon: Weapon) => boolean,
): (board: PhasesBoard, by: string) => Variant<PhasesGame>[] {
  return ({ state }, by) => weaponCards(itemsOf(state, by, "weapon").filter(fits));
}

export const GENERAL: Actions = {
  check: {
    icon: "dice",
    category: "general",
    usual: "always",
    inputs: [
      {
        name: "stat",
        kind: "choice",
        choices: ({ state }, { by }) => [...Object.keys(actorOf(state, by).skills), ...APTITUDES],
        required: true,
      },
      { name: "times", kind: "number", default: 3 },
      { name: "target", kind: "number" },
      ...TEST_INPUTS,
    ],
    play(play, deed) {
      const { by, notes } = deed;
      const { target, stat, aptitude, times } = deed.options;
      let test: Test;
      // A typed target number has the wounds in it already.
      if (target !== undefined) test = { term: "target", base: target, modifiers: {} };
      else test = testOf(play.state, by, stat ?? refuse("needsStat"), aptitude, times);
      const roll = rollTest(play, by, asDeclared(play, deed, test), notes);
      const { face, goal, critical } = roll;
      remember(play, by, {
        success: succeeds(roll),
        critical,
        roll: face,
        target: goal,
        margin: goal - face,
      });
    },
  },
  "full-defense": inTurn("complex", {
    icon: "shield",
    category: "defence",
    usual: "always",
    play(play, deed) {
      play.state.edit("actors", deed.by).fullDefense = true;
      deed.notes.push(plusNote("fullDefense", 30));
    },
  }),
  aim: {
    icon: "bullseye",
    category: "boost",
    when: "turn",
    cards: () => [{ terms: ["quick"] }, { with: { complex: true }, terms: ["complex"] }],
    play(play, deed) {
      const { complex } = deed.options;
      spend(play, deed, complex ? "complex" : "quick");
      const actor = play.state.edit("actors", deed.by);
      actor.aim = Math.max(actor.aim, complex ? 30 : 10);
      deed.notes.push(plusNote("aim", actor.aim));
    },
  },
  reload: inTurn("complex", {
    icon: "rotate",
    category: "item",
    usual: "timely",
    cards: cardsFor(({ melee }) => !melee),
    play(play, deed) {
      const { key, ammo, magazine, melee } = weaponOf(play, deed);
      if (melee || ammo >= magazine) refuse("loaded");
      play.state.edit("items", key).ammo = magazine;
      deed.notes.push(...reloadNotes(key, magazine - ammo));
    },
  }),
  draw: inTurn("quick", {
    icon: "hand",
    category: "item",
    usual: "timely",
    cards: cardsFor(({ stowed }) => stowed),
    play(play, deed) {
      const { key, stowed } = weaponOf(play, deed);
      if (!stowed) refuse("noChoice", { action: "draw" });
      play.state.edit("items", key).stowed = false;
      deed.notes.push(nameNote("weapon", key));
    },
  }),
  "first-aid": inTurn("complex", {
    icon: "kit-medical",
    category: "healing",
    targets: [1, 1],
    inputs: TEST_INPUTS,
    play(play, deed) {
      const { by, line, notes } = deed;
      const [target = ""] = deed.targets;
      if (!isBleeding(actorOf(play.state, target))) refuse("notBleeding", { target });
      requireTouch(play, deed, target);
      const treated = succeeds(
        rollTest(play, by, asDeclared(play, deed, testOf(play.state, by, "medicine")), notes),
      );
      play.state.edit("actors", target).treated = treated;
      play.report({ line, index: 0, target, notes: [flagNote(treated ? "treated" : "bleeding")] });
    },
  }),
};
