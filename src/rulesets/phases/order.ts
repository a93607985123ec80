import { currentSlot } from "../../engine/order.ts";
import type { OrderRules } from "../../engine/ruleset.ts";
import { fightOf, isRoundOpening } from "../../engine/state.ts";
import type { Condition, PhasesGame, PhasesState, Turn } from "./model.ts";
import { incapacityOf, initiativeOf, operatorOf } from "./stats.ts";

export function newTurn(): Turn {
  return {
    complex: false,
    quick: 0,
    dazed: false,
    second: "",
    targets: [],
    moved: 0,
    sprint: 0,
    surprised: false,
    tie: null,
    claim: "",
  };
}

/** A turn holds one complex and one quick action, or three quick ones (PH-B3). */
export function quickLeft(turn: Turn): number {
  return (turn.complex ? 1 : 3) - turn.quick;
}

export function hasComplex(turn: Turn): boolean {
  return !turn.complex && turn.quick < 2;
}

/** Whose place in the order this actor takes: its operator's (PH-B14), or else its own. */
export function leaderOf(state: PhasesState, id: string): string {
  const actor = state.get("actors", id);
  const driven = actor?.operator && operatorOf(state, actor) ? actor.operator : id;
  return typeof state.get("seats", driven)?.roll === "number" ? driven : id;
}

/** It is worked out afresh each time, so a wound reorders the round at once (PH-14, PH-R3). */
export function scoreOf(state: PhasesState, id: string): number | undefined {
  const leader = leaderOf(state, id);
  const [actor, seat] = [state.get("actors", leader), state.get("seats", leader)];
  if (!actor || !seat || seat.roll === null) return undefined;
  return seat.roll + initiativeOf(actor) - 10 * Math.max(0, actor.wounds) - (seat.ambushed ? 30 : 0);
}

/** How the actor stood as its shared slot opened, for as long as that slot lasts (PH-R5). */
export function tieOf(state: PhasesState, id: string): Condition | undefined {
  const seat = state.get("seats", id);
  return seat?.turn.tie && seat.slot >= (fightOf(state)?.slot ?? Infinity) ? seat.turn.tie : undefined;
}

/** Unable to act or defend. Whoever is dropped in a shared slot is not, until it is over. */
export function isHelpless(state: PhasesState, id: string): boolean {
  const actor = state.get("actors", id);
  return !actor || actor.slain || (incapacityOf(actor) !== undefined && !tieOf(state, id));
}

export const ORDER: OrderRules<PhasesGame["tables"]> = {
  newSeat: () => ({
    slot: 0,
    ended: false,
    lingers: false,
    roll: null,
    first: false,
    ambushed: false,
    held: false,
    turn: newTurn(),
  }),
  rank: (state, id) => [state.get("seats", leaderOf(state, id))?.first ? 1 : 0, scoreOf(state, id) ?? 0],
  isOut: isHelpless,
  // A sprint's metres may have yet to be run.
  hasActions: ({ turn }) => quickLeft(turn) > 0 || turn.second !== "" || turn.sprint > 0,
};

/** The round's first turn has opened, but the engine says so only once first place can no longer be bought. */
export function opensRound(state: PhasesState, id: string): boolean {
  return isRoundOpening(state) && currentSlot(ORDER, state).includes(id);
}

export function isHolding(state: PhasesState, id: string): boolean {
  return state.get("seats", id)?.held === true && !isHelpless(state, id) && !opensRound(state, id);
}

export function isOnFullDefense(state: PhasesState, id: string): boolean {
  return state.get("actors", id)?.fullDefense === true && !opensRound(state, id);
}
