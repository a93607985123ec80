import { submit } from "../referee/channel.ts";
import type { Step } from "../referee/request.ts";
import { notify, t } from "../text.ts";
import { actorKey, itemKey } from "../world/keys.ts";
import { mapOf } from "../map/scene-map.ts";
import type { Point } from "../map/zone-map.ts";

/** An item that is in play moves by the rules. Only one from a directory or a compendium is copied. */
export function isInPlay(item: Item.Implementation): item is Item.OfType<"weapon" | "gear"> {
  return item.isEquipment() && !item.pack && (item.actor ? !item.actor.pack : item.system.place === "ground");
}

/** An item dropped on an actor: picked up from the ground, or offered by its holder. From the GM it is taken at once. */
export async function giveItem(
  item: Item.OfType<"weapon" | "gear">,
  receiver: Actor.Implementation,
): Promise<void> {
  const options = { item: itemKey(item), ...(game.user.isGM && { force: true }) };
  const to = actorKey(receiver);
  if (!item.actor) return void (await submit({ steps: [{ by: to, do: "pick-up", with: options }] }));
  const by = actorKey(item.actor);
  if (by === to) return;
  const steps: Step[] = [{ by, do: "offer", targets: [to], with: options }];
  if (item.system.place === "pack") steps.unshift({ by, do: "hold", with: options });
  if (game.user.isGM) steps.push({ by: to, do: "take", with: options });
  await submit({ steps });
}

/** An item dropped on the map: on a token, or on the ground. */
export async function dropItem(
  item: Item.Implementation,
  receiver: Actor.Implementation | undefined,
  point: Point,
): Promise<void> {
  if (isInPlay(item)) {
    if (receiver) await giveItem(item, receiver);
    else if (item.actor)
      await submit({ steps: [{ by: actorKey(item.actor), do: "drop", with: { item: itemKey(item) } }] });
    return;
  }
  if (!(receiver?.isOwner ?? game.user.isGM)) return notify("warn", t("Refusal.gmOnly"));
  const { name, type, img, system } = item.toObject();
  const where = receiver
    ? { place: "pack" }
    : { place: "ground", scene: canvas.scene?.id, zone: mapOf(canvas.scene).at(point) };
  await Item.create({ name, type, img, system: { ...system, ...where } }, { parent: receiver });
}
