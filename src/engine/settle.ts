import { ask, compareWaits, landAll } from "./landing.ts";
import { compareRanks, currentSlot, isAwaited } from "./order.ts";
import type { Play } from "./play.ts";
import { endRound, nextPass, seatProvoked } from "./rounds.ts";
import type { Game } from "./ruleset.ts";
import { fightOf, isRoundOpening, rowsOf } from "./state.ts";
import { beginTurns, closeSlot, editSeat, openSlot, requireFight, slotAwaitsMember } from "./turns.ts";

/** The GM's "next": ends every turn in the slot, or if they have all ended, answers for whoever is still asked. */
export function nextSlot<G extends Game>(play: Play<G>): void {
  requireFight(play);
  openSlot(play);
  const members = currentSlot(play.rules, play.state);
  if (members.length === 0) return endRound(play);
  if (!slotAwaitsMember(play) && rowsOf(play.state, "pending").some(({ asked }) => asked))
    return closeSlot(play);
  play.beat("flow", undefined, () => {
    for (const id of members) editSeat(play, id).ended = true;
  });
}

/** Lands the first outcome whose rank the order has reached, unless a question is open. Returns whether it did. */
function landReached<G extends Game>(play: Play<G>): boolean {
  const { rules, state, setting } = play;
  if (state.ids("pending").length === 0) return false;
  const pending = rowsOf(state, "pending");
  const [first] = pending.filter(({ until }) => until).sort(compareWaits);
  if (!first?.until || pending.some(({ asked }) => asked)) return false;
  const [next] = currentSlot(rules, state);
  // After the last slot it belongs to the round's end, which comes by itself only in assisted play.
  if (next === undefined ? !setting.assisted : compareRanks(first.until, rules.rank(state, next)) > 0)
    return false;
  landAll(play, [first]);
  seatProvoked(play);
  return true;
}

/** Lets everything happen that no longer waits for anybody. */
export function settle<G extends Game>(play: Play<G>): void {
  seatProvoked(play);
  let roundEnded = false;
  for (let fight = fightOf(play.state); fight; fight = fightOf(play.state)) {
    if (!fight.open) {
      if (landReached(play)) continue;
      const begun = beginNext(play);
      if (begun?.length === 0 && nextPass(play)) continue;
      if (!play.setting.assisted || (!begun && allToComeAreAwaited(play))) break;
      const members = begun ?? currentSlot(play.rules, play.state);
      if (members.some((id) => isAwaited(play.rules, play.state, id, true))) break;
      if (members.length > 0) openSlot(play);
      // One round at most, or a fight in which nobody can act would run for ever.
      else if (roundEnded || rowsOf(play.state, "pending").some(({ asked }) => asked)) break;
      else {
        endRound(play);
        seatProvoked(play);
        roundEnded = true;
      }
      continue;
    }
    if (slotAwaitsMember(play)) break;
    const pending = rowsOf(play.state, "pending");
    if (ask(play, pending).length < pending.length) break;
    closeSlot(play);
    seatProvoked(play);
  }
}

/** Begins the turns that have come first and says whose they are, in a ruleset whose turns or passes need that. */
function beginNext<G extends Game>(play: Play<G>): string[] | undefined {
  const { rules, state } = play;
  if (!rules.passes && !rules.beginTurn) return undefined;
  const buying = rules.opensWithPurchases && isRoundOpening(state);
  return buying ? currentSlot(rules, state) : beginTurns(play);
}

/** The usual case, in which the next slot waits whoever is in it. Without a shortlist, this saves ranking everybody. */
function allToComeAreAwaited<G extends Game>({ rules, state, setting }: Play<G>): boolean {
  if (setting.state.shortlist) return false;
  let some = false;
  for (const id of state.ids("seats")) {
    const seat = state.get("seats", id);
    if (seat?.slot !== 0 || seat.idle) continue;
    if (seat.ended || !rules.hasActions(seat)) return false;
    some ||= !rules.isOut(state, id);
  }
  return some;
}
