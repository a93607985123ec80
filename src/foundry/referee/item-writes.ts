import type { GameRecord } from "../../engine/record.ts";
import type { Aspect, Item as ItemRow } from "../../rulesets/soda6/model.ts";
import type { Write } from "../version.ts";
import { actorByKey, addressOf, documentId, itemAt, writeAddress, type Address } from "../world/keys.ts";
import type { DocumentState } from "../world/state.ts";
import type { Entry } from "./journal.ts";
import { changed, changesByRow } from "./patch.ts";

/** What becomes of one item. If it changes hands, all of it is recorded, so no dropped connection can lose it. */
export interface ItemMove {
  from: Address;
  to?: Address;
  system: object;
  source?: object;
}

/** Works the items' moves out while their documents are still where they were. */
export function itemMoves(record: GameRecord, state: DocumentState): ItemMove[] {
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

export function itemWrites(entry: Entry): Write[] {
  return entry.items.flatMap(({ from, to, system, source }): Write[] => {
    const item = itemAt(from);
    const [documentName, parent] = ["Item", item?.actor] as const;
    if (!to) {
      const due = item?.isEquipment() && item.system.stamp !== entry.seq;
      return due ? [{ action: "update", documentName, parent, updates: [{ _id: from.id, system }] }] : [];
    }
    const writes: Write[] = item ? [{ action: "delete", documentName, parent, ids: [from.id] }] : [];
    if (itemAt(to)) return writes;
    const data = [{ ...source, _id: to.id, system }];
    return [{ action: "create", documentName, parent: actorByKey(to.holder), data, keepId: true }, ...writes];
  });
}

/** An aspect that is bought becomes an Item, and goes again if the purchase is undone. */
export function aspectWrites(entry: Entry): Write[] {
  return [...changesByRow(entry, "actors")].flatMap(([key, changes]) => {
    const parent = actorByKey(key);
    return changes.flatMap(({ path, from, to }): Write[] => {
      if (!parent || path[0] !== "aspects") return [];
      // Only the rules' own lists of aspects are recorded under this path.
      const [before, after] = [from, to] as [Aspect[], Aspect[]];
      const only = (these: Aspect[], those: Aspect[]): Aspect[] =>
        these.filter(({ id }) => !those.some((other) => other.id === id));
      const data = only(after, before)
        .map(({ id, name }) => ({ _id: documentId(id), name, type: "aspect" }))
        .filter(({ _id }) => !parent.items.has(_id));
      const ids = only(before, after)
        .map(({ id }) => documentId(id))
        .filter((id) => parent.items.has(id));
      return [
        { action: "create", documentName: "Item", parent, data, keepId: true },
        { action: "delete", documentName: "Item", parent, ids },
      ];
    });
  });
}
