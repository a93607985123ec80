import { ask, compareWaits, landAll } from "./landing.ts";
import { compareRanks, currentSlot, inOpenSlot, isAwaited } from "./order.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusal.ts";
import type { Game } from "./ruleset.ts";
import { FIGHT, fightOf, rowsOf, type Fight, type Seat } from "./state.ts";

function requireFight<G extends Game>(play: Play<G>): Readonly<Fight> {
  return fightOf(play.state) ?? refuse("noFight");
}

function editFight<G extends Game>(play: Play<G>): Fight {
  return play.state.edit("fight", FIGHT);
}

function editSeat<G extends Game>(play: Play<G>, id: string): Seat {
  return play.state.edit("seats", id);
}

/** Fixes the current slot's members. With `actor`, it does so only if that is one of them. */
export function openSlot<G extends Game>(play: Play<G>, actor?: string): void {
  const fight = fightOf(play.state);
  if (!fight || fight.open) return;
  const members = currentSlot(play.rules, play.state);
  if (members.length === 0 || (actor !== undefined && !members.includes(actor))) return;
  play.beat("flow", undefined, () => {
    editFight(play).open = true;
    for (const id of members) editSeat(play, id).slot = fight.slot;
  });
}

export function endTurn<G extends Game>(play: Play<G>, actor: string): void {
  requireFight(play);
  openSlot(play, actor);
  if (!inOpenSlot(play.state, actor)) refuse("outOfTurn", { actor });
  if (play.state.get("seats", actor)?.ended) refuse("turnEnded", { actor });
  play.beat("flow", undefined, () => (editSeat(play, actor).ended = true));
}

/** Takes back "done", whether it was chosen or automatic. Call it inside a beat. */
export function resumeTurn<G extends Game>(play: Play<G>, actor: string): void {
  if (!inOpenSlot(play.state, actor)) refuse("slotClosed", { actor });
  const seat = editSeat(play, actor);
  seat.ended = false;
  seat.lingers = true;
}

export function slotAwaitsMember<G extends Game>(play: Play<G>): boolean {
  const { rules, state, setting } = play;
  const slot = fightOf(state)?.slot;
  // From the end, because members tend to finish in seating order.
  const awaited = state
    .ids("seats")
    .findLast((id) => state.get("seats", id)?.slot === slot && isAwaited(rules, state, id, setting.assisted));
  return awaited !== undefined;
}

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

function closeSlot<G extends Game>(play: Play<G>): void {
  landAll(
    play,
    rowsOf(play.state, "pending").filter(({ until }) => !until),
  );
  play.beat("flow", undefined, (beat) => {
    beat.advances = "slot";
    const fight = editFight(play);
    fight.slot++;
    fight.open = false;
  });
}

export function endRound<G extends Game>(play: Play<G>, options?: G["options"]): void {
  requireFight(play);
  const pending = rowsOf(play.state, "pending");
  landAll(play, pending);
  // What waited for its rank must be over before the round is, so its questions are cut short.
  if (pending.some(({ until }) => until)) landAll(play, rowsOf(play.state, "pending"));
  play.beat("flow", automaticDeed(play), (beat) => {
    beat.advances = "round";
    play.rules.closeRound(play);
    const fight = editFight(play);
    Object.assign(fight, { round: fight.round + 1, slot: 1, open: false });
    for (const id of play.state.ids("seats")) {
      play.rules.refill(
        Object.assign(play.state.edit("seats", id), { slot: 0, ended: false, lingers: false }),
      );
    }
    play.rules.openRound?.(play, options);
  });
}

/** Automatic steps get a card of their own, under an id as long as the request's. */
function automaticDeed<G extends Game>({ setting: { id } }: Play<G>): string {
  return `${id.startsWith("0") ? "1" : "0"}${id.slice(1)}`;
}

/** Starts a fight if there is none, and seats these actors. Whoever is seated already stays. */
export function startFight<G extends Game>(play: Play<G>, actors: readonly string[]): void {
  const running = fightOf(play.state) !== undefined;
  play.beat("flow", running ? undefined : automaticDeed(play), () => {
    for (const id of actors) {
      if (!play.state.get("seats", id)) play.state.put("seats", id, play.rules.newSeat());
    }
    if (running) return;
    play.state.put("fight", FIGHT, { id: play.setting.id, round: 1, slot: 1, open: false });
    play.tell({ line: 0, action: "start-combat", riders: [], notes: [] });
    play.rules.openRound?.(play);
  });
}

/** Ends the fight. Dismissing it skips what the rules do at a fight's end, and keeps the damage. */
export function endFight<G extends Game>(play: Play<G>, how: "end-combat" | "dismiss-combat"): void {
  requireFight(play);
  // A landing may raise a question, and that must not outlive the fight.
  while (play.state.ids("pending").length > 0) landAll(play, rowsOf(play.state, "pending"));
  play.provoked.length = 0;
  play.beat("flow", play.setting.id, () => {
    play.tell({ line: 0, action: how, riders: [], notes: [] });
    if (how === "end-combat") play.rules.closeFight(play);
    // Last first, so that an undo seats them in their old order.
    for (const id of play.state.ids("seats").toReversed()) play.state.remove("seats", id);
    play.state.remove("fight", FIGHT);
  });
}

/** Lets everything happen that no longer waits for anybody. */
export function settle<G extends Game>(play: Play<G>): void {
  seatProvoked(play);
  let roundEnded = false;
  for (let fight = fightOf(play.state); fight; fight = fightOf(play.state)) {
    if (!fight.open) {
      if (landReached(play)) continue;
      if (!play.setting.assisted || allToComeAreAwaited(play)) break;
      const members = currentSlot(play.rules, play.state);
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

/** The usual case, in which the next slot waits whoever is in it. Knowing this saves ranking everybody. */
function allToComeAreAwaited<G extends Game>({ rules, state }: Play<G>): boolean {
  let some = false;
  for (const id of state.ids("seats")) {
    const seat = state.get("seats", id);
    if (seat?.slot !== 0) continue;
    if (seat.ended || !rules.hasActions(seat)) return false;
    some ||= !rules.isOut(state, id);
  }
  return some;
}

export function seatProvoked<G extends Game>(play: Play<G>): void {
  const actors = play.provoked.splice(0);
  if (actors.length === 0) return;
  if (!fightOf(play.state)) return startFight(play, play.rules.drawnIn(play, actors));
  const newcomers = actors.filter((id) => !play.state.get("seats", id) && !play.rules.isOut(play.state, id));
  if (newcomers.length > 0) startFight(play, newcomers);
}
