import type { Category } from "../../shared/categories.ts";
import type { EffectKind } from "../effects.ts";
import { APPROACHES, ORGANS, type Approach } from "../model.ts";
import type { Ending } from "../options.ts";
import type { ActionRow, CatalogueRow, Input, Primitive, Special } from "../row.ts";

export function allBut(barred: Approach): Approach[] {
  return APPROACHES.filter((approach) => approach !== barred);
}

export const NOT_CHARM = allBut("charm");
export const MIND = ["clever", "sense"] as const;
export const HARM = ["attack", "hinder"] as const;
export const ONE_ENERGY = { energy: 1 } as const;

export const ATTACK = {
  time: "standard",
  trait: "attack",
  target: "other",
  check: { approaches: NOT_CHARM },
  does: [{ do: "damage" }],
  lastsAs: "lastingDamage",
} as const;

export const AMOUNT: Input = { name: "amount", default: 1 };
export const NAMED_APPROACH: Input = { name: "approach", values: APPROACHES };
export const NESTED: Input = { name: "action", ask: true };
export const ORGAN: Input = { name: "organ", values: ORGANS };

export const SPOT: Input = { name: "spot", optional: true };
export const NEXT_ZONE: Input[] = [{ name: "to", from: "around", ask: true }, SPOT];

export function special(rule: Special): Primitive {
  return { do: "special", rule };
}

export function effect(kind: EffectKind, ends: Ending, on?: "self" | "zone"): Primitive & { do: "effect" } {
  return { do: "effect", kind, ends, ...(on && { on }) };
}

/** A row that the rules play by themselves. It is listed for its name and its text. */
export function automatic(id: string): Omit<ActionRow, "category"> {
  return { id, time: "automatic", target: "self", does: [] };
}

type Uncategorised<R> = R extends CatalogueRow ? Omit<R, "category"> : never;

export function chapter(category: Category, rows: readonly Uncategorised<CatalogueRow>[]): CatalogueRow[] {
  return rows.map((row) => ({ ...row, category }));
}
