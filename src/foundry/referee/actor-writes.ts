import type { Change } from "../../engine/change.ts";
import { ruleset } from "../rulesets.ts";
import type { Write } from "../version.ts";
import { actorByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";
import { changed, changesByRow, makesOrUnmakes, updateBetween } from "./patch.ts";

/** Differences go onto stored values, so that what Active Effects add is never baked in. */
function systemUpdate(
  actor: Actor.Implementation,
  changes: Change[],
  entry: Entry,
  stamped: boolean,
): object[] {
  const before: Record<string, unknown> = { ...actor._source.system };
  const own = changes.filter(({ path: [field = ""] }) => field in before);
  if (before.stamp === entry.seq || own.length === 0) return [];
  const system = ruleset(entry.ruleset).keeping.changed?.(actor, before, own, entry) ?? changed(before, own);
  const after = { ...system, ...(stamped && { stamp: entry.seq }) };

  return [{ _id: actor.id, ...updateBetween(["system"], before, after) }];
}

export function actorWrites(entry: Entry, stamped = true): Write[] {
  const linked: object[] = [];
  const writes: Write[] = [];
  for (const [key, changes] of changesByRow(entry, "actors")) {
    const actor = actorByKey(key);
    if (!actor || makesOrUnmakes(changes)) continue;
    const updates = systemUpdate(actor, changes, entry, stamped);
    // An unlinked actor is written through its token, and each needs a write of its own.
    if (actor.token) writes.push({ action: "update", documentName: "Actor", parent: actor.token, updates });
    else linked.push(...updates);
  }
  return [...writes, { action: "update", documentName: "Actor", updates: linked }];
}
