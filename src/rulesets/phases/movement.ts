import { flagNote, plusNote, totalNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { clamp } from "../shared/dice.ts";
import { metresAlong } from "../shared/geometry.ts";
import { aimWay, requireClearWay } from "../shared/places.ts";
import { isBound } from "../shared/rules.ts";
import {
  COVERS,
  type Actions,
  type Actor,
  type PhasesDeed,
  type PhasesPlay,
  type PhasesState,
  type Turn,
} from "./model.ts";
import { TEST_INPUTS } from "./options.ts";
import { asDeclared, rollTest, succeeds, testOf } from "./rolls.ts";
import { carrierOf, isShell, paceOf, speedOf } from "./stats.ts";
import { inTurn, spend, turnOf } from "./turn.ts";

/** One turn's share of a rate per round, in centimetres (PH-B4). */
function shareOf(actor: Readonly<Actor>, rate: "walk" | "run"): number {
  return Math.round((Math.max(0, actor[rate]) * 100) / speedOf(actor));
}

export function isRunning(actor: Readonly<Actor>, turn: Turn): boolean {
  return turn.moved > shareOf(actor, "walk") || paceOf(actor) > 1;
}

/** The prone only crawl, at a walk. */
export function metresLeft(actor: Readonly<Actor>, turn: Turn): number {
  const walk = shareOf(actor, "walk");
  const most = actor.prone ? walk : Math.max(walk, shareOf(actor, "run")) + turn.sprint * 100;
  return Math.max(0, most - turn.moved) / 100;
}

export function passengersOf(state: PhasesState, shell: string): string[] {
  return state.ids("actors").filter((id) => state.get("actors", id)?.aboard === shell);
}

function move(play: PhasesPlay, deed: PhasesDeed): void {
  const { state, stage } = play;
  const { by, options, notes } = deed;
  const { at } = actorOf(state, by);
  const way = (at && options.way) ?? [];
  const metres = options.metres ?? (at && way.length > 0 ? metresAlong(at, way) : undefined);
  const turn = turnOf(play, deed);
  // One quick action covers a distance, in however many drags.
  if (metres === undefined || turn.moved === 0) spend(play, deed, "quick");
  if (metres === undefined) return;

  const actor = state.edit("actors", by);
  const centimetres = Math.round(metres * 100);
  const [need, have] = [centimetres / 100, metresLeft(actor, turn)];
  if (carrierOf(state, actor)) refuse("needsOnFoot", { actor: by });
  if (isBound(state, deed) && need > have) refuse("tooFar", { actor: by, need, have });
  if (at && !options.override) requireClearWay(stage, by, at, way);
  turn.moved += centimetres;
  const pace = need === 0 ? "still" : turn.moved > shareOf(actor, "walk") ? "running" : "walking";
  notes.push(totalNote("metres", need), flagNote(pace));
  if (need > 0) Object.assign(actor, { cover: "none", aim: 0 });
  if (isShell(actor)) actor.pace = pace;
  const end = way.at(-1);
  for (const id of end ? [by, ...(isShell(actor) ? passengersOf(state, by) : [])] : [])
    Object.assign(state.edit("actors", id), { at: end });
}

export const MOVEMENT: Actions = {
  move: {
    icon: "person-walking",
    category: "movement",
    time: "quick",
    when: "turn",
    usual: "always",
    inputs: [{ name: "metres", kind: "number" }],
    aim: aimWay,
    play: move,
  },
  sprint: inTurn("complex", {
    icon: "person-running",
    category: "movement",
    inputs: TEST_INPUTS,
    play(play, deed) {
      const { by, notes } = deed;
      const turn = turnOf(play, deed);
      const skill = isShell(actorOf(play.state, by)) ? "pilot" : "freerunning";
      const roll = rollTest(play, by, asDeclared(play, deed, testOf(play.state, by, skill)), notes);
      turn.sprint = succeeds(roll) ? clamp(Math.floor((roll.goal - roll.face) / 10), 0, 5) : 0;
      notes.push(plusNote("metres", turn.sprint));
    },
  }),
  stand: inTurn("quick", {
    icon: "person-arrow-up-from-line",
    category: "movement",
    usual: "timely",
    play(play, deed) {
      const actor = play.state.edit("actors", deed.by);
      if (!actor.prone) refuse("notProne", { actor: deed.by });
      actor.prone = false;
    },
  }),
  "take-cover": inTurn("quick", {
    icon: "person-shelter",
    category: "defence",
    inputs: [{ name: "cover", kind: "choice", choices: COVERS, default: "moderate" }],
    play(play, deed) {
      const { cover = "moderate" } = deed.options;
      play.state.edit("actors", deed.by).cover = cover;
      deed.notes.push(flagNote(cover));
    },
  }),
};
