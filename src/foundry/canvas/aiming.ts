import { legalTargets } from "../../rulesets/soda6/legal.ts";
import type { Card } from "../hand/cards.ts";
import { actionRow } from "../world/house.ts";
import { boardFor } from "../world/stage.ts";

/** The lights outlast the drop by this long, so that drawing them away does not hold up the card. */
const AFTERGLOW_MS = 300;

let legal = new Set<string>();
let fading: ReturnType<typeof setTimeout> | undefined;

/** Whether the card that is being dragged could be dropped on this actor. */
export function isAimedAt(key: string): boolean {
  return legal.has(key);
}

/** Lights up the tokens that a card can reach, or with no card puts them out. */
export function aim(by = "", card?: Card): void {
  clearTimeout(fading);
  const row = card && actionRow(card.action);
  const before = legal;
  legal = new Set(row ? legalTargets(boardFor([by]), by, row, card.options) : []);
  if (before.size + legal.size === 0) return;
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshState: true });
}

export function stopAiming(): void {
  clearTimeout(fading);
  fading = setTimeout(() => aim(), AFTERGLOW_MS);
}
