import { dropCard, heldIn } from "../hand/gestures.ts";

/** Plays a card that is dropped on the map. Foundry names no token, and only a plain `false` stops its own drop. */
export function onCanvasDrop(
  _canvas: unknown,
  data: { x: number; y: number },
  event: DragEvent,
): false | undefined {
  const held = heldIn(data);
  if (!held) return undefined;
  const { x, y } = data;
  const under = (canvas.tokens?.placeables ?? []).filter(
    (token) => token.visible && token.actor && token.bounds.contains(x, y),
  );
  // Of tokens that overlap, the smallest is the one that can be aimed at in no other way.
  const target = under.sort((a, b) => b.w * b.h - a.w * a.h).at(-1)?.actor;
  dropCard(held, { targets: target ? [target] : [], point: { x, y }, ask: event.shiftKey });
  return false;
}
