import { artPath } from "../system.ts";
import { listOf, notify, t } from "../text.ts";
import type { CardRef } from "./card.ts";
import { droppedCard, droppedItem, loadItem } from "./gestures.ts";
import { heldBy } from "./spread.ts";

/** Puts a macro that presses the card into a slot, or into the first that is free. */
export async function toHotbar(card: CardRef, actor?: Actor.Implementation, slot?: number): Promise<void> {
  const id = typeof card === "string" ? card : card.uuid;
  const held = actor && heldBy(actor).find((each) => each.id === id);
  const item = typeof card === "string" ? actor?.items.find((each) => id.includes(String(each.id))) : card;
  const name = held ? listOf([held.name, held.detail || []].flat()) : (item?.name ?? id);
  // A card with a character's own item is that character's. Any other is for whoever holds the hand.
  const whose = held && item && !actor.isToken ? `, { actor: "${actor.uuid}" }` : "";
  const command = `await game.soda6.press(${JSON.stringify(id)}${whose});`;
  const place = slot ?? game.user.getHotbarMacros(ui.hotbar.page).find(({ macro }) => !macro)?.slot;
  if (!place) return notify("warn", t("Hand.HotbarFull"));
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.create({ name, type: "script", img: item?.img ?? artPath("action"), command }));
  if (macro) await game.user.assignHotbarMacro(macro, place);
  else notify("warn", t("Hand.NoMacro"));
}

/** Only a plain `false` stops Foundry's own drop. */
export function onHotbarDrop(_bar: unknown, data: unknown, slot: number | string): false | undefined {
  const dragged = droppedCard(data);
  const uuid = droppedItem(data, "action", "house");
  if (dragged) void toHotbar(dragged.card, dragged.actors[0], Number(slot));
  else if (uuid) void loadItem(uuid).then((item) => item && toHotbar(item, undefined, Number(slot)));
  else return undefined;
  return false;
}
