import type { Aim, CardRef } from "../hand/card.ts";
import { hideOdds, showOdds } from "../odds/show.ts";
import { knownTargets } from "../odds/view.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey } from "../world/keys.ts";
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

/** What a drop here would be aimed at: a place on the map, or a row of the tracker. */
function aimOf({ target, clientX, clientY }: DragEvent): Aim | undefined {
  if (canvas.ready && target instanceof HTMLCanvasElement) {
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: clientX, y: clientY });
    const under = actorAt({ x, y });
    return { targets: under ? [under] : [], point: { x, y }, ask: false };
  }
  const row = target instanceof Element ? target.closest<HTMLElement>(".soda6-row") : null;
  const listed = row && actorByKey(row.dataset.key ?? "");
  return listed ? { targets: [listed], ask: false } : undefined;
}

function follow(event: DragEvent): void {
  const aim = aimOf(event);
  preview(aim);
  if (held) showOdds(held.card, held.actor, aim, { x: event.clientX, y: event.clientY });
}

/** Lights up the tokens that a card can reach, and shows what it would cover and come to as it is dragged. */
export function startAiming(card: CardRef, actor: Actor.Implementation): void {
  held = { card, actor };
  light(knownTargets(card, actor));
  document.addEventListener("dragover", follow, true);
}

export function stopAiming(): void {
  document.removeEventListener("dragover", follow, true);
  preview();
  hideOdds();
  held = undefined;
  clearTimeout(fading);
  fading = setTimeout(() => light([]), AFTERGLOW_MS);
}
