import type { Refusal } from "../../engine/refusal.ts";
import { metresBetween } from "../../rulesets/shared/geometry.ts";
import { whyNot } from "../../rulesets/shared/trial.ts";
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
