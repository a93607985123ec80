import { isBranch, type Change } from "../../engine/change.ts";
import { changedSystem, isSealed } from "../soda6/world/sealed-effects.ts";
import type { Write } from "../version.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";
import { changesByRow, makesOrUnmakes, updateBetween } from "./patch.ts";

/** A token's delta cannot delete an effect that its base actor has. It overrides it with one of no kind. */
function blankInherited(own: unknown, base: unknown): void {
  if (!isBranch(own) || !isBranch(own.effects) || !isBranch(base) || !isBranch(base.effects)) return;
  for (const key of Object.keys(base.effects))
    own.effects[key] ??= { kind: "", ...(isSealed(base.effects[key]) && { sealed: "" }) };
}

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
  const after = {
    ...changedSystem(actorKey(actor), before, own, entry),
    ...(stamped && { stamp: entry.seq }),
  };
  if (actor.token) blankInherited(after, game.actors.get(actor.id ?? "")?._source.system);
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
