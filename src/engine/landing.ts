import { compareRanks } from "./order.ts";
import type { Play } from "./play.ts";
import type { Outcome } from "./record.ts";
import { refuse } from "./refusal.ts";
import type { Game, Landed } from "./ruleset.ts";
import { pendingId, rowsOf, type Pending } from "./state.ts";

type PendingOf<G extends Game> = Readonly<G["tables"]["pending"]>;

/**
 * Lands an outcome now, or leaves it pending if it waits for its slot or for its target's answer.
 * Returns what follows from the landing, for the caller to run once its other outcomes are delivered.
 */
export function deliver<G extends Game>(play: Play<G>, pending: G["tables"]["pending"]): Landed["after"] {
  if (!pending.held) {
    pending.asked = needsAnswer(play, pending);
    if (!pending.asked) return land(play, pending);
  }
  play.state.put("pending", pendingId(pending), pending);
  restate(play, pending);
  return undefined;
}

/** Sends an outcome that lands in a beat of its own: straight after this one, or once its target has answered. */
export function send<G extends Game>(play: Play<G>, pending: G["tables"]["pending"]): void {
  play.state.put("pending", pendingId(pending), pending);
  pending.asked = needsAnswer(play, pending);
  if (pending.asked) restate(play, pending);
  else play.due.push(pendingId(pending));
}

/** Lands what has been sent, one at a time, and whatever that sends in turn. */
export function landDue<G extends Game>(play: Play<G>): void {
  for (let id = play.due.shift(); id !== undefined; id = play.due.shift()) {
    const pending = play.state.get("pending", id);
    if (pending && !pending.asked) landTogether(play, [pending]);
  }
}

function needsAnswer<G extends Game>(play: Play<G>, pending: PendingOf<G>): boolean {
  if (pending.answered || !(pending.audience ?? play.rules.asks(play.state, pending.target))) return false;
  return (play.rules.foresee(play, pending).offers?.length ?? 0) > 0;
}

/** Shows on its card what a pending outcome now comes to. */
export function restate<G extends Game>(play: Play<G>, pending: PendingOf<G>): void {
  const { line, index, target, asked } = pending;
  play.report({
    line,
    index,
    target,
    waits: asked ? "answer" : "slot",
    ...play.rules.foresee(play, pending),
  });
}

function land<G extends Game>(play: Play<G>, pending: PendingOf<G>): Landed["after"] {
  const { line, index, target } = pending;
  const { after, notes, offers, secret } = play.rules.land(play, pending);
  const outcome: Outcome = { line, index, target, notes };
  if (offers) outcome.offers = offers;
  if (secret) outcome.secret = secret;
  play.report(outcome);
  return after;
}

export function compareWaits(a: Readonly<Pending>, b: Readonly<Pending>): number {
  return a.until && b.until ? compareRanks(a.until, b.until) : 0;
}

/** Lands outcomes together: by phase, by the rank waited for, in the seating order of their actors, then as declared. */
export function landAll<G extends Game>(play: Play<G>, outcomes: PendingOf<G>[]): void {
  if (outcomes.length === 0) return;
  const seats = outcomes.length > 1 ? play.state.ids("seats") : [];
  const seating = new Map(seats.map((id, place) => [id, place]));
  const place = (pending: Readonly<Pending>): number => seating.get(pending.by) ?? seating.size;
  const phase = (pending: PendingOf<G>): number => play.rules.landingPhase(pending);
  outcomes.sort(
    (a, b) =>
      phase(a) - phase(b) ||
      compareWaits(a, b) ||
      place(a) - place(b) ||
      a.since - b.since ||
      a.index - b.index,
  );
  landTogether(play, outcomes);
  landDue(play);
}

function landTogether<G extends Game>(play: Play<G>, outcomes: readonly PendingOf<G>[]): void {
  const sequels: [deed: string, after: () => void][] = [];
  for (const outcome of outcomes) {
    // An earlier landing may have changed it, as when an area's one damage roll is made.
    const pending = play.state.get("pending", pendingId(outcome));
    if (!pending) continue;
    play.beat("flow", pending.deed, () => {
      play.state.remove("pending", pendingId(pending));
      const after = land(play, pending);
      if (after) sequels.push([pending.deed, after]);
    });
  }
  for (const [deed, after] of sequels) play.beat("flow", deed, after);
}

/** Puts the question to every target who has a choice about one of these. Returns those that need no answer. */
export function ask<G extends Game>(play: Play<G>, outcomes: PendingOf<G>[]): PendingOf<G>[] {
  return outcomes.filter((pending) => {
    if (!needsAnswer(play, pending)) return true;
    if (!pending.asked) mark(play, pending, { asked: true });
    return false;
  });
}

/** A target's one answer to everything that is about to hit it: let it land. */
export function decline<G extends Game>(play: Play<G>, target: string): void {
  const open = rowsOf(play.state, "pending").filter(
    (pending) =>
      pending.target === target && !pending.answered && (pending.audience !== "gm" || play.setting.gm),
  );
  if (open.length === 0) refuse("nothingToAnswer", { actor: target });
  for (const pending of open) mark(play, pending, { asked: false, answered: true });
}

function mark<G extends Game>(play: Play<G>, pending: PendingOf<G>, marks: Partial<Pending>): void {
  play.beat("flow", pending.deed, () => {
    restate(play, Object.assign(play.state.edit("pending", pendingId(pending)), marks));
  });
}

/** The game as one actor sees it: with its own pending outcomes landed. */
export function ownView<G extends Game>(play: Play<G>, actor: string): Play<G> {
  const view = play.scratch();
  const own = rowsOf(play.state, "pending").filter((pending) => pending.by === actor);
  for (const pending of own.sort((a, b) => a.since - b.since)) play.rules.land(view, pending);
  return view;
}
