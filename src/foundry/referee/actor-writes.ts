import { isBranch, type Change } from "../../engine/change.ts";
import type { Write } from "../version.ts";
import { actorByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";
import { changed, changesByRow, makesOrUnmakes, updateBetween } from "./patch.ts";

/** A token's delta cannot delete an effect that its base actor has. It overrides it with one of no kind. */
function blankInherited(own: unknown, base: unknown): void {
  if (!isBranch(own) || !isBranch(own.effects) || !isBranch(base) || !isBranch(base.effects)) return;
  for (const key of Object.keys(base.effects)) own.effects[key] ??= { kind: "" };
}

/** Differences go onto stored values, so that what Active Effects add is never baked in. */
function systemUpdate(actor: Actor.Implementation, changes: Change[], seq: number): object[] {
  const before: Record<string, unknown> = { ...actor._source.system };
  const own = changes.filter(({ path: [field = ""] }) => field in before);
  if (before.stamp === seq || own.length === 0) return [];
  const after = { ...changed(before, own), stamp: seq };
  if (actor.token) blankInherited(after, game.actors.get(actor.id ?? "")?._source.system);
  return [{ _id: actor.id, ...updateBetween(["system"], before, after) }];
}

export function actorWrites(entry: Entry): Write[] {
  const linked: object[] = [];
  const writes: Write[] = [];
  for (const [key, changes] of changesByRow(entry, "actors")) {
    const actor = actorByKey(key);
    if (!actor || makesOrUnmakes(changes)) continue;
    const updates = systemUpdate(actor, changes, entry.seq);
    // An unlinked actor is written through its token, and each needs a write of its own.
    if (actor.token) writes.push({ action: "update", documentName: "Actor", parent: actor.token, updates });
    else linked.push(...updates);
  }
  return [...writes, { action: "update", documentName: "Actor", updates: linked }];
}
