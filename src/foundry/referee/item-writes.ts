import type { Write } from "../version.ts";
import { actorByKey, itemAt, type Address } from "../world/keys.ts";
import type { Entry } from "./journal.ts";

/** What becomes of one item. If it changes hands, all of it is recorded, so no dropped connection can lose it. */
export interface ItemMove {
  from: Address;
  to?: Address;
  system: object;
  source?: object;
}

export function itemWrites(entry: Entry): Write[] {
  return entry.items.flatMap(({ from, to, system, source }): Write[] => {
    const item = itemAt(from);
    const [documentName, parent] = ["Item", item?.actor] as const;
    if (!to) {
      const due = item && "stamp" in item.system && item.system.stamp !== entry.seq;
      return due ? [{ action: "update", documentName, parent, updates: [{ _id: from.id, system }] }] : [];
    }
    const writes: Write[] = item ? [{ action: "delete", documentName, parent, ids: [from.id] }] : [];
    if (itemAt(to)) return writes;
    const data = [{ ...source, _id: to.id, system }];
    return [{ action: "create", documentName, parent: actorByKey(to.holder), data, keepId: true }, ...writes];
  });
}
