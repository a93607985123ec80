import { dropCard } from "../hand/gestures.ts";
import { rulesets } from "../rulesets.ts";
import type { Point } from "../world/tokens.ts";
import { actorAt } from "./aiming.ts";

/** Plays a card or an item that is dropped on the map. Only a plain `false` stops Foundry's own drop. */
export function onCanvasDrop(_canvas: unknown, data: Point, event: DragEvent): false | undefined {
  const point = { x: data.x, y: data.y };
  const target = actorAt(point);
  const handled =
    dropCard(data, { targets: target ? [target] : [], point, ask: event.shiftKey }) ||
    rulesets().some(({ dealing }) => dealing.drop?.(data, target, point));
  return handled ? false : undefined;
}
