import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { isResource, shift, statOf } from "./actors.ts";
import { EFFECT_RULES, kindsWith } from "./effects.ts";
import type { Actor, Soda6Play, Stage } from "./model.ts";
import type { Asker } from "./needs.ts";
import type { Options } from "./options.ts";
import type { CatalogueRow, Price } from "./row.ts";
import { settingOf } from "./settings.ts";

const PAID = ["energy", "life", "armor", "xp"] as const;

export interface Bill extends Record<(typeof PAID)[number], number> {
  /** The part of the energy that is "all that is left". */
  rest: number;
}

export const NO_BILL: Readonly<Bill> = { energy: 0, life: 0, armor: 0, xp: 0, rest: 0 };

export interface Terms {
  /** Aspects cited, and hits held back. */
  aspects?: number;
  spared?: number;
  /** The GM cites aspects for nothing. */
  gm?: boolean;
  /** The first row's fixed price is waived (S-16). */
  granted?: boolean;
}

/** The experience that a purchase costs. */
export function listedPrice(stage: Stage, stat: NonNullable<Options["stat"]>): number {
  return settingOf(stage, "prices")[stat === "aspect" || isResource(stat) ? stat : "approach"];
}

/** Adds up what these rows cost together. */
export function price(
  { stage, actor, options }: Asker,
  rows: readonly CatalogueRow[],
  terms: Terms = {},
): Bill {
  const aspectCost = terms.gm ? 0 : settingOf(stage, "aspectCost");
  const bill: Bill = { energy: 0, life: 0, armor: 0, xp: aspectCost * (terms.aspects ?? 0), rest: 0 };
  const quote = (asked: Exclude<Price, "all">, have: number): number => {
    switch (asked) {
      case "amount":
        return options.amount ?? 1;
      case "half":
        return Math.floor(Math.max(0, have) / 2);
      case "perSpared":
        return terms.spared ?? 0;
      case "listed":
        return options.stat ? listedPrice(stage, options.stat) : aspectCost;
      case "fee":
        return (
          kindsWith("cancel")
            .map((kind) => EFFECT_RULES[kind].cancel)
            .find((cancel) => cancel?.[0] === options.effect)?.[1] ?? 0
        );
      default:
        return asked;
    }
  };
  for (const stat of rows.some(({ cost }) => cost) ? PAID : []) {
    const have = statOf(actor, stat);
    let all = false;
    for (const row of rows) {
      const asked = row.cost?.[options.stat === stat && row.cost.chosen ? "chosen" : stat];
      if (asked === undefined || (terms.granted && row === rows[0] && typeof asked === "number")) continue;
      if (asked === "all") all = true;
      else bill[stat] += quote(asked, have);
    }
    if (all) bill[stat] += bill.rest = Math.max(1, have - bill[stat]);
  }
  return bill;
}

export function requireMeans(actor: Readonly<Actor>, id: string, bill: Bill): void {
  for (const stat of PAID) {
    if (bill[stat] <= 0) continue;
    const have = statOf(actor, stat);
    if (bill[stat] > Math.max(0, have))
      refuse("cannotPay", { actor: id, term: stat, need: bill[stat], have });
  }
}

export function pay(
  play: Soda6Play,
  id: string,
  bill: Bill,
  why: string,
  notes: Note[],
  note?: string,
): void {
  for (const stat of PAID) if (bill[stat] > 0) shift(play, id, stat, -bill[stat], notes, why, note);
}
