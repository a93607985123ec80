import type { OrderRules } from "./ruleset.ts";
import { candidates, fightOf, type Ranking, type Seat, type State, type Tables } from "./state.ts";

export function compareRanks(a: readonly number[], b: readonly number[]): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return (b[i] ?? 0) - (a[i] ?? 0);
  return 0;
}

function hasTurn<T extends Tables>(rules: OrderRules<T>, state: State<T>, id: string): boolean {
  return !state.get("seats", id)?.idle && !rules.isOut(state, id);
}

/** Where a seat stands in the pass: opened slots in the order they opened, then the rest by rank. */
export function standing<T extends Tables>(rules: OrderRules<T>, state: State<T>, id: string): number[] {
  const opened = state.get("seats", id)?.slot;
  if (opened) return [2, -opened];
  return hasTurn(rules, state, id) ? [1, ...rules.rank(state, id)] : [0];
}

/** This pass's slots, past ones included, each in seating order. */
export function roundOrder<T extends Tables>(rules: OrderRules<T>, state: State<T>): string[][] {
  const seats = state
    .ids("seats")
    .filter((id) => hasTurn(rules, state, id))
    .map((id) => ({ id, rank: standing(rules, state, id) }))
    .sort((a, b) => compareRanks(a.rank, b.rank));
  const slots: string[][] = [];
  seats.forEach(({ id, rank }, i) => {
    const previous = seats[i - 1];
    if (previous && compareRanks(previous.rank, rank) === 0) slots.at(-1)?.push(id);
    else slots.push([id]);
  });
  return slots;
}

/** The slots that have yet to finish in this pass, without their members who have. */
export function stillToAct<T extends Tables>(rules: OrderRules<T>, state: State<T>): string[][] {
  const waits = (id: string): boolean => {
    const seat = state.get("seats", id);
    return seat !== undefined && !turnIsOver(state, seat);
  };
  return roundOrder(rules, state)
    .map((slot) => slot.filter(waits))
    .filter((slot) => slot.length > 0);
}

/** Those whose slot in this pass has yet to open. */
function toCome<T extends Tables>(rules: OrderRules<T>): Ranking<T> {
  return {
    id: rules.rank,
    rank(state, id) {
      const seat = state.get("seats", id);
      return seat?.slot !== 0 || seat.idle || rules.isOut(state, id) ? undefined : rules.rank(state, id);
    },
  };
}

/** The members of the slot whose turn it is. Empty outside a fight and once the pass's slots are over. */
export function currentSlot<T extends Tables>(rules: OrderRules<T>, state: State<T>): string[] {
  const fight = fightOf(state);
  if (!fight) return [];
  if (fight.open) return state.ids("seats").filter((id) => state.get("seats", id)?.slot === fight.slot);
  let members: string[] = [];
  let best: readonly number[] | undefined;
  const ranking = toCome(rules);
  for (const id of candidates(state, ranking)) {
    const rank = ranking.rank(state, id);
    if (!rank) continue;
    const comparison = best ? compareRanks(rank, best) : -1;
    if (comparison < 0) [best, members] = [rank, [id]];
    else if (comparison === 0) members.push(id);
  }
  return members;
}

/** Whether the actor belongs to the open slot, done or not. */
export function inOpenSlot<T extends Tables>(state: State<T>, id: string): boolean {
  const slot = state.get("seats", id)?.slot;
  // The fight changes with every turn, so a rank that need not read it stays known for longer.
  const fight = slot ? fightOf(state) : undefined;
  return fight !== undefined && fight.open && slot === fight.slot;
}

function slotRank<T extends Tables>(state: State<T>, id: string): number[] | undefined {
  const slot = state.get("seats", id)?.slot;
  return slot ? [slot] : undefined;
}

/** Those who have opened the fight's slot. Of more than two, it may give only two. */
export function someMembers<T extends Tables>(state: State<T>): string[] {
  const slot = fightOf(state)?.slot ?? -1;
  return candidates(state, { id: slotRank, rank: slotRank }, { from: [slot], most: 2 }).filter(
    (id) => state.get("seats", id)?.slot === slot,
  );
}

export function sharesOpenSlot<T extends Tables>(state: State<T>, id: string): boolean {
  return someMembers(state).some((other) => other !== id);
}

/** Whether the seat's turn in this pass is behind it. */
export function turnIsOver<T extends Tables>(state: State<T>, seat: Readonly<Seat>): boolean {
  return seat.ended || (seat.slot !== 0 && seat.slot < (fightOf(state)?.slot ?? 0));
}

/** Whether a member of the current slot has yet to finish. With `assisted`, having no action left finishes. */
export function isAwaited<T extends Tables>(
  rules: OrderRules<T>,
  state: State<T>,
  id: string,
  assisted: boolean,
): boolean {
  const seat = state.get("seats", id);
  if (!seat || seat.ended) return false;
  return (!assisted || seat.lingers || rules.hasActions(seat)) && !rules.isOut(state, id);
}
