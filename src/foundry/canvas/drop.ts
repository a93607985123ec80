import { dropCard, droppedItem, loadItem } from "../hand/gestures.ts";
import { dropItem } from "../hand/items.ts";

/** Plays a card or an item that is dropped on the map. Foundry names no token, and only a plain `false` stops its own drop. */
export function onCanvasDrop(
  _canvas: unknown,
  data: { x: number; y: number },
  event: DragEvent,
): false | undefined {
  const point = { x: data.x, y: data.y };
  const under = (canvas.tokens?.placeables ?? []).filter(
    (token) => token.visible && token.actor && token.bounds.contains(point.x, point.y),
  );
  // Of tokens that overlap, the smallest is the one that can be aimed at in no other way.
  const target = under.sort((a, b) => b.w * b.h - a.w * a.h).at(-1)?.actor ?? undefined;
  if (dropCard(data, { targets: target ? [target] : [], point, ask: event.shiftKey })) return false;
  const uuid = droppedItem(data, "weapon", "gear");
  if (!uuid) return undefined;
  void loadItem(uuid).then((item) => item && dropItem(item, target, point));
  return false;
}
