import { landAll, landDue } from "./landing.ts";
import type { Play } from "./play.ts";
import type { Game } from "./ruleset.ts";
import { FIGHT, fightOf, rowsOf, type Seat } from "./state.ts";
import { editFight, requireFight } from "./turns.ts";

function reseat(seat: Seat, idle: boolean): void {
  Object.assign(seat, { slot: 0, ended: false, lingers: false });
  if (idle) seat.idle = true;
  else delete seat.idle;
}

/** Opens the round's next pass, if anybody has a turn in it. Returns whether it did. */
export function nextPass<G extends Game>(play: Play<G>): boolean {
  const { passes } = play.rules;
  if (!passes) return false;
  const pass = requireFight(play).pass + 1;
  const seats = play.state.ids("seats");
  const acting = new Set(seats.filter((id) => passes.count(play.state, id) >= pass));
  if (acting.size === 0) return false;
  play.beat("flow", undefined, () => {
    editFight(play).pass = pass;
    for (const id of seats) {
      const seat = play.state.edit("seats", id);
      reseat(seat, !acting.has(id));
      passes.refill(seat);
    }
  });
  return true;
}

export function endRound<G extends Game>(play: Play<G>, options?: G["options"]): void {
  requireFight(play);
  const pending = rowsOf(play.state, "pending");
  landAll(play, pending);
  // What waited for its rank must be over before the round is, so its questions are cut short.
  if (pending.some(({ until }) => until)) landAll(play, rowsOf(play.state, "pending"));
  play.beat("flow", automaticId(play.setting.id), (beat) => {
    beat.advances = "round";
    play.rules.closeRound(play);
    const fight = editFight(play);
    Object.assign(fight, { round: fight.round + 1, pass: 1, slot: 1, open: false });
    for (const id of play.state.ids("seats")) {
      const seat = play.state.edit("seats", id);
      reseat(seat, false);
      play.rules.refill(seat);
    }
    play.rules.openRound?.(play, options);
  });
  landDue(play);
}

/** Automatic steps get a card of their own, under an id as long as the request's. */
export function automaticId(id: string): string {
  return `${id.startsWith("0") ? "1" : "0"}${id.slice(1)}`;
}

/** Starts a fight if there is none, and seats these actors. Whoever is seated already stays. */
export function startFight<G extends Game>(play: Play<G>, actors: readonly string[]): void {
  const running = fightOf(play.state) !== undefined;
  play.beat("flow", running ? undefined : automaticId(play.setting.id), () => {
    for (const id of actors) {
      if (!play.state.get("seats", id)) play.state.put("seats", id, play.rules.newSeat());
    }
    if (running) return;
    play.state.put("fight", FIGHT, { id: play.setting.id, round: 1, pass: 1, slot: 1, open: false });
    play.tell({ line: 0, action: "start-combat", riders: [], notes: [] });
    play.rules.openRound?.(play);
  });
  if (running) welcome(play);
}

/** Has the ruleset ready whoever joined the fight since the round opened. */
export function welcome<G extends Game>(play: Play<G>): void {
  if (play.rules.welcome && fightOf(play.state))
    play.beat("flow", automaticId(play.setting.id), () => play.rules.welcome?.(play));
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

export function seatProvoked<G extends Game>(play: Play<G>): void {
  const actors = play.provoked.splice(0);
  if (actors.length === 0) return;
  if (!fightOf(play.state)) return startFight(play, play.rules.drawnIn(play, actors));
  const newcomers = actors.filter((id) => !play.state.get("seats", id) && !play.rules.isOut(play.state, id));
  if (newcomers.length > 0) startFight(play, newcomers);
}
