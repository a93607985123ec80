import { flagNote, modifierNotes, nameNote, totalNote, veiled } from "../../engine/notes.ts";
import { compareRanks, inOpenSlot } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { isRoundOpening } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import { isBound, paidFor } from "../shared/rules.ts";
import type { Actions, PhaseSeat, PhasesDeed, PhasesPlay, Turn } from "./model.ts";
import { hasComplex, isHelpless, leaderOf, newTurn, ORDER, quickLeft, scoreOf } from "./order.ts";
import { requireMoxie, rollD100, spendMoxie } from "./rolls.ts";
import { incapacityOf, initiativeOf, operatorOf } from "./stats.ts";

/** PH-6. A newcomer, or one who comes round, waits for the next phase (PH-R11). */
export function rollInitiative(play: PhasesPlay, id: string, late: boolean): Note[] {
  const { state } = play;
  const actor = actorOf(state, id);
  const seat = state.edit("seats", id);
  if (incapacityOf(actor)) {
    Object.assign(seat, { roll: null, held: false, idle: true });
    return [];
  }
  if (late) seat.idle = true;
  // A driven shell rolls too, for the moment that its operator lets go or falls.
  seat.roll = rollD100(play, id);
  if (actor.operator && operatorOf(state, actor) && state.get("seats", actor.operator))
    return [nameNote("operator", actor.operator)];
  return [
    { kind: "die", term: "roll", size: 100, value: seat.roll },
    ...modifierNotes("init", initiativeOf(actor)).map(veiled),
    ...modifierNotes("wounds", -10 * Math.max(0, actor.wounds)),
    totalNote("score", scoreOf(state, id) ?? 0),
  ];
}

/** Takes the complex action that a trauma is owed, if this turn still has it (PH-B12). */
export function payDaze({ state }: PhasesPlay, id: string): void {
  const turn = state.get("seats", id)?.turn;
  if (!state.get("actors", id)?.dazed || !turn || !hasComplex(turn)) return;
  state.edit("actors", id).dazed = false;
  Object.assign(state.edit("seats", id).turn, { complex: true, dazed: true });
}

/** What lapses as a turn opens (PH-18, PH-R12). */
export function lapse(play: PhasesPlay, id: string): void {
  const { state } = play;
  if (state.get("seats", id)?.held) state.edit("seats", id).held = false;
  if (state.get("actors", id)?.fullDefense) state.edit("actors", id).fullDefense = false;
  payDaze(play, id);
}

export function beginTurn(play: PhasesPlay, id: string, shared: boolean): void {
  const { state } = play;
  lapse(play, id);
  const { wounds, traumas, cover } = actorOf(state, id);
  const tie = shared ? { wounds, traumas, cover } : null;
  if (tie ?? state.get("seats", id)?.turn.tie) state.edit("seats", id).turn.tie = tie;
}

/** The actor's turn, to change in place. Where no turn binds, it is a fresh one that nothing keeps. */
export function turnOf({ state }: PhasesPlay, deed: PhasesDeed): Turn {
  if (isHelpless(state, deed.by)) refuse("incapacitated", { actor: deed.by });
  if (!isBound(state, deed)) return newTurn();
  const seat = state.edit("seats", deed.by);
  // One who held and then took back their "done" must not keep both turns.
  seat.held = false;
  return seat.turn;
}

export function spend(play: PhasesPlay, deed: PhasesDeed, time: "complex" | "quick"): void {
  const turn = turnOf(play, deed);
  if (time === "quick" ? quickLeft(turn) < 1 : !hasComplex(turn))
    refuse("noTimeLeft", { actor: deed.by, term: time });
  if (time === "quick") turn.quick++;
  else turn.complex = true;
}

export function inTurn(time: "complex" | "quick", action: Actions[string]): Actions[string] {
  return paidFor(time, (play, deed) => spend(play, deed, time), action);
}

/** The seat of one who can change their place in the order. */
function ableSeat({ state }: PhasesPlay, by: string, action: string): PhaseSeat {
  if (!state.get("seats", by)) refuse("needsCombat", { action });
  if (incapacityOf(actorOf(state, by))) refuse("incapacitated", { actor: by });
  return state.edit("seats", by);
}

/** Those who cut in with one request go in initiative order, and not last come first (PH-R10). */
function sortRivals({ state, setting }: PhasesPlay): void {
  const rivals = state.ids("seats").filter((id) => state.get("seats", id)?.turn.claim === setting.id);
  const slots = rivals.map((id) => state.edit("seats", id).slot).sort((a, b) => a - b);
  rivals.sort((a, b) => compareRanks(ORDER.rank(state, a), ORDER.rank(state, b)));
  rivals.forEach((id, place) => Object.assign(state.edit("seats", id), { slot: slots[place] }));
}

export const ORDER_ACTIONS: Actions = {
  "go-first": {
    icon: "bolt",
    category: "boost",
    usual: "timely",
    play(play, { by, options, notes }) {
      const seat = ableSeat(play, by, "go-first");
      if (!isRoundOpening(play.state) && !options.override) refuse("roundBegun");
      if (seat.first) refuse("limitReached", { actor: by, action: "go-first" });
      if (leaderOf(play.state, by) !== by) refuse("driven", { actor: by });
      requireMoxie(play, by, "first");
      spendMoxie(play, by, "first", notes);
      seat.first = true;
    },
  },
  hold: {
    icon: "hourglass-half",
    category: "preparation",
    when: "turn",
    usual: "always",
    play(play, { by, notes }) {
      const seat = ableSeat(play, by, "hold");
      const { quick, complex, dazed } = seat.turn;
      if (!inOpenSlot(play.state, by)) refuse("outOfTurn", { actor: by });
      if (quick > 0 || (complex && !dazed)) refuse("turnBegun", { actor: by });
      // The lost action goes with the turn.
      if (dazed) play.state.edit("actors", by).dazed = true;
      seat.held = seat.ended = true;
      notes.push(flagNote("held"));
    },
  },
  "cut-in": {
    icon: "scissors",
    category: "preparation",
    when: "cutIn",
    usual: "timely",
    play(play, { by, options }) {
      const seat = ableSeat(play, by, "cut-in");
      if (!seat.held && !options.override) refuse("nothingHeld", { actor: by });
      if (seat.turn.surprised && !options.override) refuse("surprised", { actor: by });
      seat.turn = { ...newTurn(), claim: play.setting.id };
      lapse(play, by);
      sortRivals(play);
    },
  },
};
