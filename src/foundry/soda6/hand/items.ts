import { hasFreeHand } from "../../../rulesets/soda6/items.ts";
import type { Options } from "../../../rulesets/soda6/options.ts";
import { submit } from "../../referee/channel.ts";
import { showRefusals } from "../../referee/refusals.ts";
import type { Step } from "../../referee/request.ts";
import { notify, t } from "../../text.ts";
import { actorKey, itemKey } from "../../world/keys.ts";
import { sceneInPlay, type Point } from "../../world/tokens.ts";
import { mapOf } from "../map/scene-map.ts";
import { boardFor } from "../world/stage.ts";

/** An item that is in play moves by the rules. Only one from a directory or a compendium is copied. */
export function isInPlay(item: Item.Implementation): item is Item.OfType<"weapon" | "gear"> {
  return item.isEquipment() && !item.pack && (item.actor ? !item.actor.pack : item.system.place === "ground");
}

function optionsFor(item: Item.Implementation): Options {
  return { item: itemKey(item), ...(game.user.isGM && { force: true }) };
}

/** Brings an item into a hand, then takes the steps that need it there. With no hand free, nothing is begun. */
async function handle(item: Item.OfType<"weapon" | "gear">, by: string, steps: Step[]): Promise<void> {
  const { place } = item.system;
  if (place !== "hand" && !hasFreeHand(boardFor([by]).state, by))
    return showRefusals([{ reason: "needsFreeHand", actor: by }], sceneInPlay());
  const before = place === "hand" ? [] : place === "worn" ? ["stow", "hold"] : ["hold"];
  const all: Step[] = [...before.map((id) => ({ by, do: id })), ...steps];
  await submit({ steps: all.map((step) => ({ ...step, with: optionsFor(item) })) });
}

/** An item dropped on an actor: picked up from the ground, or offered by its holder. From the GM it is taken at once. */
export async function giveItem(
  item: Item.OfType<"weapon" | "gear">,
  receiver: Actor.Implementation,
): Promise<void> {
  const to = actorKey(receiver);
  if (!item.actor) return void (await submit({ steps: [{ by: to, do: "pick-up", with: optionsFor(item) }] }));
  const by = actorKey(item.actor);
  if (by === to) return;
  await handle(item, by, [
    { by, do: "offer", targets: [to] },
    ...(game.user.isGM ? [{ by: to, do: "take" }] : []),
  ]);
}

/** An item dropped on the map: on a token, or on the ground. */
export async function dropItem(
  item: Item.Implementation,
  receiver: Actor.Implementation | undefined,
  point: Point,
): Promise<void> {
  if (isInPlay(item)) {
    const by = item.actor && actorKey(item.actor);
    if (receiver) await giveItem(item, receiver);
    else if (by) await handle(item, by, [{ by, do: "drop" }]);
    return;
  }
  if (!(receiver?.isOwner ?? game.user.isGM)) return notify("warn", t("Refusal.gmOnly"));
  const { name, type, img, system } = item.toObject();
  const where = receiver
    ? { place: "pack" }
    : { place: "ground", scene: sceneInPlay()?.id, zone: mapOf(sceneInPlay()).at(point) };
  await Item.create({ name, type, img, system: { ...system, ...where } }, { parent: receiver });
}
