import type { Beat, GameRecord } from "../../../engine/record.ts";
import type { Aspect, Item as ItemRow } from "../../../rulesets/soda6/model.ts";
import type { ItemMove } from "../../referee/item-writes.ts";
import { reversedBy, type Entry } from "../../referee/journal.ts";
import { changed, changesByRow } from "../../referee/patch.ts";
import type { Write } from "../../version.ts";
import { actorByKey, addressOf, documentId, writeAddress } from "../../world/keys.ts";
import type { Soda6Documents } from "../world/state.ts";

/** Works the items' moves out while their documents are still where they were. */
export function itemMoves(record: GameRecord, state: Soda6Documents): ItemMove[] {
  return [...changesByRow(record, "items")].flatMap(([key, changes]) => {
    const item = state.item(key);
    const before = state.get("items", key);
    const after: ItemRow | undefined = changed(before, changes);
    if (!item?.isEquipment() || !before || !after) return [];
    const { place, zone, offeredTo, holder } = after;
    const durability = item.system._source.durability + after.durability - before.durability;
    const system = {
      place,
      zone,
      offeredTo,
      durability,
      scene: holder ? "" : (state.venue.scene?.id ?? ""),
      stamp: record.seq,
    };
    const from = addressOf(item);
    // An item whose new holder has been deleted stays where it is.
    if (holder === from.holder || (holder && !actorByKey(holder)))
      return holder === from.holder ? { from, system } : [];
    const to = { holder, id: documentId(record.id + key) };
    const { name, type, img, flags, effects, system: stored } = item.toObject();
    return {
      from,
      to,
      system: { ...stored, ...system, key, address: writeAddress(to) },
      source: { name, type, img, flags, effects },
    };
  });
}

/** The aspects that these beats buy, as the Items that they become. */
function purchases(beats: readonly Beat[]): { parent: Actor.Implementation; _id: string; name: string }[] {
  return beats
    .flatMap(({ kind, changes }) => (kind === "undo" ? [] : changes))
    .flatMap(({ table, id: key, path, to }) => {
      const parent = table === "actors" && path[0] === "aspects" && actorByKey(key);
      if (!parent) return [];
      // Only the rules' own lists of aspects are recorded under this path. In them, only a new one has a name.
      return (to as Aspect[]).flatMap(({ id, name }) => (name ? { parent, _id: documentId(id), name } : []));
    });
}

/** An undo deletes just what its purchase made, since the sheet may have gained or lost other aspects since. */
export function aspectWrites(entry: Entry): Write[] {
  const documentName = "Item";
  return [
    ...purchases(entry.beats).flatMap(({ parent, _id, name }): Write[] =>
      parent.items.has(_id)
        ? []
        : [{ action: "create", documentName, parent, data: [{ _id, name, type: "aspect" }], keepId: true }],
    ),
    ...purchases(reversedBy(entry)).flatMap(({ parent, _id }): Write[] =>
      parent.items.has(_id) ? [{ action: "delete", documentName, parent, ids: [_id] }] : [],
    ),
  ];
}
