import { flagNote, nameNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { strike } from "./attack.ts";
import { collisionWith } from "./harm.ts";
import { CONTROLS, SHELLS, type Actions, type PhasesDeed, type PhasesPlay } from "./model.ts";
import { passengersOf } from "./movement.ts";
import { TEST_INPUTS } from "./options.ts";
import { requireTouch } from "./range.ts";
import { testOf } from "./rolls.ts";
import { carrierOf, isShell, paceOf } from "./stats.ts";
import { inTurn } from "./turn.ts";

/** The id of the shell that the deed is done with. */
function useShell(play: PhasesPlay, deed: PhasesDeed): string {
  const [target = ""] = deed.targets;
  if (target === deed.by || !isShell(actorOf(play.state, target))) refuse("needsShell", { target });
  deed.notes.push(nameNote("shell", target));
  return target;
}

export const SHELL_ACTIONS: Actions = {
  board: inTurn("quick", {
    icon: "right-to-bracket",
    category: "vehicle",
    targets: [1, 1],
    kinds: ["character", "bot"],
    play(play, deed) {
      const { state } = play;
      const target = useShell(play, deed);
      const shell = actorOf(state, target);
      const actor = state.edit("actors", deed.by);
      if (carrierOf(state, actor)) refuse("needsOnFoot", { actor: deed.by });
      requireTouch(play, deed, target);
      if (carrierOf(state, shell) || passengersOf(state, target).length >= (shell.passengers ?? 0))
        refuse("noRoom", { target });
      Object.assign(actor, { aboard: target, cover: "none", at: actor.at && (shell.at ?? actor.at) });
    },
  }),
  alight: inTurn("quick", {
    icon: "right-from-bracket",
    category: "vehicle",
    usual: "timely",
    kinds: ["character", "bot"],
    play(play, deed) {
      const actor = play.state.edit("actors", deed.by);
      if (!actor.aboard) refuse("needsAboard", { actor: deed.by });
      actor.aboard = "";
    },
  }),
  drive: inTurn("quick", {
    icon: "satellite-dish",
    category: "vehicle",
    targets: [1, 1],
    kinds: ["character"],
    inputs: [{ name: "control", kind: "choice", choices: CONTROLS, default: "remote" }],
    cards: () => CONTROLS.map((control) => ({ with: { control }, terms: [control] })),
    play(play, deed) {
      const { by, options, notes } = deed;
      const { control = "remote" } = options;
      const target = useShell(play, deed);
      const shell = play.state.edit("actors", target);
      const { side, aboard } = actorOf(play.state, by);
      const foreign = shell.side !== side && aboard !== target && shell.operator !== by;
      if (foreign && !options.override) refuse("notAlly", { actor: by, target });
      if (control === "release" && shell.operator !== by) refuse("badChoice", { action: "drive" });
      Object.assign(shell, { operator: control === "release" ? "" : by, jammed: control === "jammed" });
      notes.push(flagNote(control));
    },
  }),
  ram: inTurn("complex", {
    icon: "car-burst",
    category: "damage",
    targets: [1, 1],
    kinds: SHELLS,
    inputs: TEST_INPUTS,
    play(play, deed) {
      const shell = actorOf(play.state, deed.by);
      const [target = ""] = deed.targets;
      requireTouch(play, deed, target);
      // A passenger is rammed by way of what carries them.
      if (carrierOf(play.state, actorOf(play.state, target))) refuse("needsOnFoot", { actor: target });
      const damage = collisionWith(shell, paceOf(shell));
      strike(play, deed, testOf(play.state, deed.by, "pilot"), () => ({}), {
        melee: true,
        ram: true,
        damage,
      });
    },
  }),
};
