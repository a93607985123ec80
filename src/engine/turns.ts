import { landAll } from "./landing.ts";
import { currentSlot, inOpenSlot, isAwaited, someMembers } from "./order.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusal.ts";
import type { Game, OrderRules } from "./ruleset.ts";
import {
  candidates,
  FIGHT,
  fightOf,
  rowsOf,
  type Fight,
  type Ranking,
  type Seat,
  type Tables,
} from "./state.ts";

export function requireFight<G extends Game>(play: Play<G>): Readonly<Fight> {
  return fightOf(play.state) ?? refuse("noFight");
}

export function editFight<G extends Game>(play: Play<G>): Fight {
  return play.state.edit("fight", FIGHT);
}

export function editSeat<G extends Game>(play: Play<G>, id: string): Seat {
  return play.state.edit("seats", id);
}

function opening<G extends Game>(play: Play<G>, body: () => void): void {
  play.beat("flow", undefined, (beat) => {
    beat.opens = true;
    body();
  });
}

/** Tells the ruleset whose slot has come first, and gives its members. One who forfeits the turn makes way for the next. */
export function beginTurns<G extends Game>(play: Play<G>): string[] {
  const { rules } = play;
  for (;;) {
    const members = currentSlot(rules, play.state);
    if (!rules.beginTurn) return members;
    opening(play, () => members.forEach((id) => rules.beginTurn?.(play, id, members.length > 1)));
    if (!members.some((id) => play.state.get("seats", id)?.idle)) return members;
  }
}

/** Fixes the current slot's members. With `actor`, it does so only if that is one of them. */
export function openSlot<G extends Game>(play: Play<G>, actor?: string): void {
  const fight = fightOf(play.state);
  if (!fight || fight.open) return;
  const members = beginTurns(play);
  if (members.length === 0 || (actor !== undefined && !members.includes(actor))) return;
  opening(play, () => {
    play.state.amend("fight", FIGHT, { open: true });
    for (const id of members) play.state.amend("seats", id, { slot: fight.slot });
  });
}

/** Gives the actor a slot at once, in place of any turn that it has left in this pass. A begun turn goes on after it. */
export function interrupt<G extends Game>(play: Play<G>, actor: string): void {
  const { open, slot } = requireFight(play);
  if (!play.state.get("seats", actor)) refuse("outOfTurn", { actor });
  if (!open) beginTurns(play);
  opening(play, () => {
    const later = open ? play.state.ids("seats") : [];
    for (const id of later) {
      const seat = play.state.get("seats", id);
      if (seat && seat.slot >= slot && !seat.ended) editSeat(play, id).slot += 2;
    }
    const fight = Object.assign(editFight(play), { open: true, slot: open ? slot + 1 : slot });
    const seat = Object.assign(editSeat(play, actor), { slot: fight.slot, ended: false, lingers: false });
    delete seat.idle;
  });
}

export function endTurn<G extends Game>(play: Play<G>, actor: string): void {
  requireFight(play);
  openSlot(play, actor);
  if (!inOpenSlot(play.state, actor)) refuse("outOfTurn", { actor });
  if (play.state.get("seats", actor)?.ended) refuse("turnEnded", { actor });
  play.beat("flow", undefined, () => play.state.amend("seats", actor, { ended: true }));
}

/** Takes back "done", whether it was chosen or automatic. Call it inside a beat. */
export function resumeTurn<G extends Game>(play: Play<G>, actor: string): void {
  if (!inOpenSlot(play.state, actor)) refuse("slotClosed", { actor });
  const seat = editSeat(play, actor);
  seat.ended = false;
  seat.lingers = true;
}

/** Those who have opened a slot and not finished: by that slot, and then with actions left before without. */
function unfinished<T extends Tables>(rules: OrderRules<T>): Ranking<T> {
  return {
    id: rules.hasActions,
    rank(state, id) {
      const slot = state.get("seats", id)?.slot;
      if (!slot || !isAwaited(rules, state, id, false)) return undefined;
      return [slot, Number(isAwaited(rules, state, id, true))];
    },
  };
}

export function slotAwaitsMember<G extends Game>(play: Play<G>): boolean {
  const { rules, state, setting } = play;
  const slot = fightOf(state)?.slot ?? -1;
  const members = someMembers(state);
  const likely =
    members.length > 1 ? candidates(state, unfinished(rules), { from: [slot, 1], most: 1 }) : members;
  // From the end, because members tend to finish in seating order.
  const awaited = likely.findLast(
    (id) => state.get("seats", id)?.slot === slot && isAwaited(rules, state, id, setting.assisted),
  );
  return awaited !== undefined;
}

export function closeSlot<G extends Game>(play: Play<G>): void {
  landAll(
    play,
    rowsOf(play.state, "pending").filter(({ until }) => !until),
  );
  play.beat("flow", undefined, (beat) => {
    beat.advances = "slot";
    const fight = editFight(play);
    fight.slot++;
    // The slot that an interruption put off has its members already.
    fight.open = play.rules.cutsIn !== undefined && someMembers(play.state).length > 0;
  });
}
