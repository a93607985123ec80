import { ACTIONS, ROWS } from "../../rulesets/soda6/catalogue.ts";
import type { Price } from "../../rulesets/soda6/row.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { approachOn, type Card } from "./cards.ts";
import { iconOf } from "./icons.ts";

/** A card as the `action-card` partial draws it. */
export interface Face {
  id: string;
  name: string;
  hint: string;
  icon: string;
  category: string;
  free: boolean;
  energy: string;
  die?: { approach: string; label: string; size: number; fixed: boolean };
}

function energyOf(card: Card): string {
  const prices = [card.action, ...card.riders].flatMap((id): Price | [] => ROWS.get(id)?.cost?.energy ?? []);
  if (prices.includes("all")) return t("Hand.AllEnergy");
  const total = prices.reduce<number>(
    (sum, price) => sum + (typeof price === "number" ? price : (card.amount ?? 1)),
    0,
  );
  return total > 0 ? String(total) : "";
}

export function faceOf(card: Card, actor: Actor.Implementation | null | undefined): Face {
  const row = ACTIONS.get(card.action);
  const approach = actor ? approachOn(card, actor) : undefined;
  const size = approach && actor?.isOfType("character") ? actor.system.approaches[approach] : 0;
  const recipe = card.uuid ? `${listOf([card.action, ...card.riders].map(actionName))} · ` : "";
  return {
    id: card.id,
    name: card.name,
    hint: `${recipe}${card.hint}`,
    icon: iconOf(card.riders[0] ?? card.action),
    category: row?.category ?? "general",
    free: row?.time === "free",
    energy: energyOf(card),
    die: approach && { approach, label: termName(approach), size, fixed: card.approach !== undefined },
  };
}
