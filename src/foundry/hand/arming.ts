import { actorAt, startAiming, stopAiming } from "../canvas/aiming.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey } from "../world/keys.ts";
import type { Point } from "../world/tokens.ts";
import { markedActors, type Aim, type CardRef, type Reach } from "./card.ts";
import { play } from "./gestures.ts";

/** A card that waits for its target, which is how one is played without dragging. */
export interface Armed {
  card: CardRef;
  actor: Actor.Implementation;
  actors: readonly Actor.Implementation[];
  reach: Reach;
  options?: object;
}

export let armed: Armed | undefined;
let listening: AbortController | undefined;
/** Who is under the pointer or has the focus. */
let considered: Actor.Implementation | undefined;
let onChange: ((focus: boolean) => void) | undefined;

/** `focus` says that the user has no hand on a pointer, so the focus should follow. */
export function watchArming(listener: (focus: boolean) => void): void {
  onChange = listener;
}

function isMap(target: EventTarget | null): boolean {
  return target instanceof HTMLCanvasElement && target.id === "board" && canvas.ready;
}

/** What an event points at: the map, one of the offered targets, or a row of the tracker. */
function aimOf(event: Event): Aim | undefined {
  const { target } = event;
  if (!armed?.reach.at || !(target instanceof Element)) return undefined;
  const base = { ask: event instanceof MouseEvent && event.shiftKey, options: armed.options };
  if (isMap(target) && event instanceof MouseEvent) {
    const { x, y } = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
    const under = actorAt({ x, y });
    if (!under && armed.reach.at !== "place") return undefined;
    return { ...base, targets: under ? [under] : [], point: { x, y } };
  }
  // A row's own buttons have no key, and keep their jobs.
  const actor = actorByKey(target.closest<HTMLElement>("button, .soda6-row")?.dataset.key ?? "");
  return actor && { ...base, targets: [actor] };
}

function consider(aim: Aim | undefined, where: Point): void {
  if (!armed) return;
  const { card, actor } = armed;
  rulesetOf(actor)?.dealing.preview?.(card, actor, aim);
  const target = aim?.targets?.[0];
  if (target === considered) return;
  considered = target;
  Hooks.callAll("soda6.aim", card, actor, target && aim, where);
}

function onPoint(event: PointerEvent): void {
  consider(aimOf(event), { x: event.clientX, y: event.clientY });
}

function onFocus(event: FocusEvent): void {
  if (!(event.target instanceof Element)) return;
  const { x, y, width } = event.target.getBoundingClientRect();
  consider(event.type === "focusin" ? aimOf(event) : undefined, { x: x + width / 2, y });
}

function onClick(event: MouseEvent): void {
  const aim = aimOf(event);
  if (aim) {
    event.stopPropagation();
    playArmed(aim, event.detail === 0);
  } else if (isMap(event.target)) disarm();
}

/** Foundry would select the token that is tapped, or let go of the one that acts. */
function onPress(event: PointerEvent): void {
  if (armed?.reach.at && event.button === 0 && isMap(event.target)) event.stopPropagation();
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.isComposing) return;
  // Foundry would close every window too.
  event.stopPropagation();
  disarm(true);
}

export function disarm(focus = false): void {
  if (!armed) return;
  consider(undefined, { x: 0, y: 0 });
  listening?.abort();
  stopAiming();
  armed = undefined;
  onChange?.(focus);
}

export function arm(
  card: CardRef,
  actors: readonly Actor.Implementation[],
  focus: boolean,
  options?: object,
): void {
  disarm();
  const [actor] = actors;
  const reach = actor && rulesetOf(actor)?.dealing.reach(card, actor, options);
  if (!actor || !reach) return;
  armed = { card, actor, actors, reach, options };
  if (reach.at) startAiming(card, actor);
  listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  document.addEventListener("pointermove", onPoint, first);
  document.addEventListener("pointerdown", onPress, first);
  document.addEventListener("click", onClick, first);
  document.addEventListener("focusin", onFocus, first);
  document.addEventListener("focusout", onFocus, first);
  document.addEventListener("keydown", onKey, first);
  onChange?.(focus);
}

export function playArmed(aim: Aim, focus: boolean): void {
  if (!armed) return;
  const { card, actors, options } = armed;
  // A dialog that opens is to keep the focus.
  disarm(focus && !aim.ask);
  void play(card, actors, { options, ...aim });
}

/** Does what a click on a card does: plays it, or arms it if it needs a target and none is marked. */
export async function press(
  card: CardRef,
  actors: readonly Actor.Implementation[],
  aim: Aim,
  focus = true,
): Promise<boolean> {
  const [actor] = actors;
  const unaimed = actor && !aim.ask && !aim.targets && markedActors().length === 0;
  if (unaimed && rulesetOf(actor)?.dealing.reach(card, actor, aim.options).needed) {
    arm(card, actors, focus, aim.options);
    return false;
  }
  disarm();
  return play(card, actors, aim);
}
