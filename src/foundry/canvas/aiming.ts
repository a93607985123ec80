import type { Aim, CardRef } from "../hand/card.ts";
import { rulesetOf } from "../rulesets.ts";
import type { Point } from "../world/tokens.ts";

/** The lights outlast the drop by this long, so that drawing them away does not hold up the card. */
const AFTERGLOW_MS = 300;

let legal = new Set<string>();
let fading: ReturnType<typeof setTimeout> | undefined;
let held: { card: CardRef; actor: Actor.Implementation } | undefined;

/** Whether the card that is being dragged could be dropped on this actor. */
export function isAimedAt(key: string): boolean {
  return legal.has(key);
}

/** The actor whose token is at this point of the map. Foundry names none in a drop. */
export function actorAt({ x, y }: Point): Actor.Implementation | undefined {
  const under = (canvas.tokens?.placeables ?? []).filter(
    (token) => token.visible && token.actor && token.bounds.contains(x, y),
  );
  // Of tokens that overlap, the smallest is the one that can be aimed at in no other way.
  return under.sort((a, b) => b.w * b.h - a.w * a.h).at(-1)?.actor ?? undefined;
}

function light(keys: string[]): void {
  clearTimeout(fading);
  const before = legal;
  legal = new Set(keys);
  if (before.size + legal.size === 0) return;
  for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshState: true });
}

function preview(aim?: Aim): void {
  if (held) rulesetOf(held.actor)?.dealing.preview?.(held.card, held.actor, aim);
}

function follow({ target, clientX, clientY }: DragEvent): void {
  if (!canvas.ready || !(target instanceof HTMLCanvasElement)) return preview();
  const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
  const under = actorAt({ x, y });
  preview({ targets: under ? [under] : [], point: { x, y }, ask: false });
}

/** Lights up the tokens that a card can reach, and shows what it would cover as it is dragged over the map. */
export function startAiming(card: CardRef, actor: Actor.Implementation): void {
  held = { card, actor };
  light(rulesetOf(actor)?.dealing.legalTargets(card, actor) ?? []);
  document.addEventListener("dragover", follow, true);
}

export function stopAiming(): void {
  document.removeEventListener("dragover", follow, true);
  preview();
  held = undefined;
  clearTimeout(fading);
  fading = setTimeout(() => light([]), AFTERGLOW_MS);
}
