import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { shift, statOf } from "./actors.ts";
import type { Actor, Soda6Play } from "./model.ts";
import type { CatalogueRow, Cost } from "./row.ts";

type Paid = keyof Cost;
const PAID: readonly Paid[] = ["energy", "life", "armor", "xp"];

export interface Bill extends Record<Paid, number> {
  /** The part of the energy that is "all that is left". */
  rest: number;
}

/** Adds up what these rows cost together, and refuses if the actor cannot pay. */
export function price(
  actor: Readonly<Actor>,
  id: string,
  rows: readonly CatalogueRow[],
  amount: number | undefined,
  xp = 0,
): Bill {
  const bill: Bill = { energy: 0, life: 0, armor: 0, xp, rest: 0 };
  for (const stat of PAID) {
    const have = statOf(actor, stat);
    let all = false;
    for (const { id: action, cost } of rows) {
      const asked = cost?.[stat];
      if (asked === undefined) continue;
      if (asked === "all") all = true;
      else if (asked === "half") bill[stat] += Math.floor(have / 2);
      else if (asked !== "amount") bill[stat] += asked;
      else if (amount !== undefined && Number.isInteger(amount) && amount > 0) bill[stat] += amount;
      else refuse("needsAmount", { action });
    }
    if (all) bill[stat] += bill.rest = Math.max(1, have - bill[stat]);
    if (bill[stat] > Math.max(0, have))
      refuse("cannotPay", { actor: id, term: stat, need: bill[stat], have });
  }
  return bill;
}

export function pay(play: Soda6Play, id: string, bill: Bill, notes: Note[]): void {
  for (const stat of PAID) if (bill[stat] > 0) shift(play, id, stat, -bill[stat], notes);
}
