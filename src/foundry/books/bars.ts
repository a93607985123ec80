import type { Refusal } from "../../engine/refusal.ts";
import { metresBetween } from "../../rulesets/shared/geometry.ts";
import { whyNot } from "../../rulesets/shared/trial.ts";
import type { Reach } from "../hand/card.ts";
import { actionIn, stepOf, type BookCard } from "./cards.ts";
import type { BookBoard } from "./state.ts";

/** Somebody to try an aimed card on: the nearest foe who is alive, or with none anybody else. */
function sparringPartner({ state }: BookBoard, by: string): string | undefined {
  const own = state.get("actors", by);
  const remoteness = (key: string): number => {
    const other = state.get("actors", key);
    if (!other || !own || key === by || state.binding.rules.isOut(state, key)) return Infinity;
    return (other.side === own.side ? 1e9 : 0) + (own.at && other.at ? metresBetween(own.at, other.at) : 0);
  };
  return state
    .ids("actors")
    .reduce<string | undefined>(
      (best, key) => (remoteness(key) < remoteness(best ?? by) ? key : best),
      undefined,
    );
}

/** A card is for a place if aiming it at one changes its options, as with a grenade but not a pistol. */
export function reachOf(board: BookBoard, by: string, { action: id, options }: BookCard): Reach {
  const action = actionIn(board.state.book, id);
  const [least = 0, most = 0] = action?.targets ?? [];
  // A GM's command with no target is for the actor whose hand it is in.
  if (!action?.aim || action.aimsItself)
    return { at: most > 0 ? "actor" : undefined, needed: least > 0 && action?.when !== "gm" };
  if (most === 0) return { at: "place", needed: !("metres" in options) };
  const at = board.state.get("actors", sparringPartner(board, by) ?? by)?.at;
  const aimed = at && action.aim(board, { by, targets: [], options }, at);
  const placed = aimed && JSON.stringify(aimed.options) !== JSON.stringify(options);
  return { at: placed ? "place" : "actor", needed: true };
}

/** Gives, for any of the actor's cards, the reason why it cannot be played now wherever it is aimed. */
export function barsFor(
  board: BookBoard,
  by: string,
): (card: Pick<BookCard, "action" | "options">) => Refusal | undefined {
  const { book } = board.state;
  const partner = sparringPartner(board, by);
  const at = board.state.get("actors", partner ?? by)?.at;
  return ({ action: id, options }) => {
    const action = actionIn(book, id);
    if (!action) return { reason: "unknownAction", detail: id };
    const needsTarget = (action.targets?.[0] ?? 0) > 0 || (action.targets && action.aim);
    const bare = { by, targets: needsTarget && partner ? [partner] : [], options };
    const plan = at && action.targets && action.aim ? action.aim(board, bare, at) : bare;
    const refusal = whyNot(book.rules, board, stepOf(book, id, plan));
    const open = needsTarget || action.aim || action.inputs?.some(({ required }) => required);
    // While choices are open, only what is wrong with the actor is sure to stay wrong.
    return !open || (refusal?.actor === by && refusal.target === undefined) ? refusal : undefined;
  };
}
