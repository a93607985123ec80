import { inOpenSlot, sharesOpenSlot } from "../../engine/order.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { isBound, paidFor } from "../shared/rules.ts";
import { FIGHTERS, type Action, type Game, type Place, type Plan, type Rows, type Turn } from "./model.ts";
import { isDown, woundsOf } from "./sheet.ts";

export function newTurn(): Turn {
  return {
    free: 1,
    simple: 2,
    attacked: false,
    wounds: 0,
    sick: false,
    first: false,
    covered: false,
    arc: null,
  };
}

/** Ties are simultaneous (PS-B2): until their slot closes, its members are as fit as when it opened. */
function isSimultaneous(state: Rows, id: string): boolean {
  return inOpenSlot(state, id) && sharesOpenSlot(state, id);
}

/** The modifier that wounds put on a roll. */
export function woundDice(state: Rows, id: string): number {
  const now = woundsOf(actorOf(state, id));
  const before = state.get("seats", id)?.turn.wounds ?? now;
  return -(before !== now && isSimultaneous(state, id) ? before : now);
}

export function isHelpless(state: Rows, id: string): boolean {
  const actor = actorOf(state, id);
  return actor.slain || (isDown(actor) && !isSimultaneous(state, id));
}

/** Wounds lower it at once (PS-B2). */
export function scoreOf(state: Rows, id: string): number | undefined {
  const [seat, actor] = [state.get("seats", id), state.get("actors", id)];
  return seat?.rolled && actor ? seat.score - woundsOf(actor) : undefined;
}

/** PS-6, PS-R2 */
export function isOut(state: Rows, id: string): boolean {
  const actor = state.get("actors", id);
  if (!actor || actor.slain || !FIGHTERS.includes(actor.kind)) return true;
  return (isDown(actor) || (scoreOf(state, id) ?? 0) < 0) && !isSimultaneous(state, id);
}

export function beginTurn({ state }: Game, id: string): void {
  const actor = actorOf(state, id);
  const [wounds, sick] = [woundsOf(actor), (actor.retching ?? 0) > 0];
  const seat = state.get("seats", id);
  if (seat?.defences || seat?.fullDefense || seat?.delayed)
    state.amend("seats", id, { defences: 0, fullDefense: false, delayed: false });
  if (seat?.turn.wounds !== wounds || seat.turn.sick !== sick)
    Object.assign(state.edit("seats", id).turn, { wounds, sick });
}

export function isUnspent({ ended, idle, turn }: Readonly<Place>): boolean {
  return !ended && !idle && turn.simple >= 2;
}

/** Gives up this pass's turn if it is unspent, else the next one (PS-B4, PS-R6). */
export function forfeitTurn({ state }: Game, id: string): void {
  const seat = state.edit("seats", id);
  const unspent = isUnspent(seat) && !isOut(state, id);
  if (unspent && seat.slot === 0) seat.idle = true;
  else if (unspent && inOpenSlot(state, id)) seat.ended = true;
  else if (!seat.delayed) seat.owed++;
  seat.delayed = false;
}

/** An owed turn is paid as its pass opens, so that the order never shows it. */
export function payOwedTurn(seat: Place): void {
  if (seat.idle || seat.owed <= 0) return;
  seat.owed--;
  seat.idle = true;
}

/** The seat to change, if its budget binds this step. */
export function boundSeat({ state }: Game, plan: Plan): Place | undefined {
  return isBound(state, plan) ? state.edit("seats", plan.by) : undefined;
}

type Change = (seat: Place) => void;

/** What a request has done to those whom it draws into a fight, who get their seats only as it ends. */
const unseated = new WeakMap<Game, [id: string, change: Change][]>();

/** Changes the actor's seat: now, or after a first blow as soon as it has rolled Initiative. */
export function onceSeated(play: Game, id: string, change: Change): void {
  if (play.state.get("seats", id)) change(play.state.edit("seats", id));
  else unseated.set(play, [...(unseated.get(play) ?? []), [id, change]]);
}

export function catchUp(play: Game, id: string): void {
  const waiting = unseated.get(play) ?? [];
  unseated.set(
    play,
    waiting.filter(([other]) => other !== id),
  );
  for (const [other, change] of waiting) if (other === id) change(play.state.edit("seats", id));
}

export function requireSeat({ state }: Game, by: string, action: string): Place {
  if (!state.get("seats", by)?.rolled) refuse("needsCombat", { action });
  if (isHelpless(state, by)) refuse("down", { actor: by });
  return state.edit("seats", by);
}

type Time = "free" | "simple" | "complex";

/** PS-B3. Without a time, it only checks that the actor can act. */
export function spend(play: Game, plan: Plan, time?: Time): void {
  const actor = plan.by;
  if (!plan.options.override && isHelpless(play.state, actor)) refuse("down", { actor });
  const turn = boundSeat(play, plan)?.turn;
  if (turn?.sick) refuse("nauseous", { actor });
  if (!turn || !time) return;
  const budget = time === "free" ? time : "simple";
  turn[budget] -= time === "complex" ? 2 : 1;
  if (turn[budget] < 0) refuse("noTime", { actor, term: time });
}

/** An action of the actor's own turn, which costs this time. */
export function inTurn(time: Time | undefined, action: Action): Action {
  return paidFor(time, (play, deed) => spend(play, deed, time), { kinds: FIGHTERS, ...action });
}
