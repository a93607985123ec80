import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { isBound, paidFor } from "../shared/rules.ts";
import type { Actor, Character, HexAction, HexPlan, HexPlay, HexSeat, HexState } from "./model.ts";
import { hasEscaped, requireAble } from "./sheet.ts";

type Budget = HexSeat["turn"];

/** HX-2. A vehicle's one active is there to be given up for speed. */
export function allowanceOf(actor: Readonly<Actor>): Budget {
  const { actives, passives } = actor.kind === "vehicle" ? { actives: 1, passives: 0 } : actor;
  return { moves: 1, actives: Math.max(0, actives), passives: Math.max(0, passives), frees: 1 };
}

export function alertOf(actor: Readonly<Actor> | undefined, gain: "alertPassives" | "alertDice"): number {
  return actor?.kind === "character" ? Math.max(0, actor[gain]) : 0;
}

/** What the actor has left, with the passives that being alert gives. */
export function leftOf(state: HexState, id: string): Budget {
  const actor = actorOf(state, id);
  const left = state.get("seats", id)?.turn ?? allowanceOf(actor);
  return { ...left, passives: left.passives + alertOf(actor, "alertPassives") };
}

export function editCharacter({ state }: HexPlay, id: string): Character | undefined {
  const actor = state.get("actors", id) && state.edit("actors", id);
  return actor?.kind === "character" ? actor : undefined;
}

export function requireLeft(state: HexState, plan: HexPlan, term: keyof Budget, need = 1): void {
  const have = leftOf(state, plan.by)[term];
  if (have < need && isBound(state, plan)) refuse("cannotPay", { actor: plan.by, term, need, have });
}

/** Pays for an action, which takes somebody conscious and on the battlefield. */
export function spend(play: HexPlay, plan: HexPlan, term: keyof Budget, count = 1): void {
  const { state } = play;
  const { by } = plan;
  const actor = requireAble(state, by);
  if (!isBound(state, plan)) return;
  if (hasEscaped(state, actor)) refuse("escaped", { actor: by });
  requireLeft(state, plan, term, count);
  const seat = state.edit("seats", by);
  // HX-R8: before the actor's turn, alert's passive lapses first. After it, the round's own do.
  const alert = term === "passives" ? alertOf(actor, "alertPassives") : 0;
  const fromAlert = Math.min(alert, Math.max(0, seat.slot === 0 ? count : count - seat.turn.passives));
  seat.turn[term] -= count - fromAlert;
  const character = fromAlert > 0 && editCharacter(play, by);
  if (character) character.alertPassives -= fromAlert;
}

/** An action that a character takes in its turn, for one active (HX-10). */
export function active(action: HexAction): HexAction {
  return paidFor("active", (play, deed) => spend(play, deed, "actives"), { kinds: ["character"], ...action });
}

/** HX-4, HX-5, HX-R2: what is given up must still be unspent. */
export function payForPace(play: HexPlay, plan: HexPlan, pace: number): void {
  if (pace === 1 || !isBound(play.state, plan)) return;
  const { giveUp } = plan.options;
  const full = allowanceOf(actorOf(play.state, plan.by));
  if (pace === 2 && !giveUp) refuse("needsSacrifice", { actor: plan.by });
  const terms =
    pace === 3
      ? (["actives", "passives"] as const)
      : ([giveUp === "passive" ? "passives" : "actives"] as const);
  const halves = pace === 2 && giveUp === "half";
  for (const term of terms) {
    const need = halves ? Math.ceil(full[term] / 2) : full[term];
    // Having none of a kind does not make a double move free.
    requireLeft(play.state, plan, term, pace === 2 ? Math.max(1, need) : need);
    spend(play, plan, term, halves ? need : leftOf(play.state, plan.by)[term]);
  }
}

/** HX-13, HX-R8. */
export function lapseAlert(play: HexPlay, id: string): void {
  const actor = play.state.get("actors", id);
  if (alertOf(actor, "alertPassives") + alertOf(actor, "alertDice") > 0)
    Object.assign(play.state.edit("actors", id), { alertPassives: 0, alertDice: 0 });
}
