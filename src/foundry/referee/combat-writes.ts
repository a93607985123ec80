import { Draft } from "../../engine/draft.ts";
import { fightOf } from "../../engine/state.ts";
import type { Write } from "../version.ts";
import { actorByKey, documentId, isSummonKey, SUMMON_ID } from "../world/keys.ts";
import { DocumentState } from "../world/state.ts";
import { stateAt } from "../world/venue.ts";
import type { Entry } from "./journal.ts";
import { changesByRow, makesOrUnmakes, updateBetween } from "./patch.ts";

function combatantFor(key: string, state: DocumentState, entry: Entry): object {
  const _id = documentId(entry.id + key);
  const actor = actorByKey(key);
  // A new summon's token is written together with its seat.
  if (!actor && isSummonKey(key))
    return { _id, actorId: SUMMON_ID, tokenId: documentId(key), sceneId: entry.scene };
  const token = actor?.token ?? state.tokens().get(key);
  return {
    _id,
    actorId: actor?.id,
    ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }),
  };
}

/** The writes to the Combat and its Combatants. */
export function combatWrites(entry: Entry): Write[] {
  const seatChanges = changesByRow(entry, "seats");
  const changes = [...changesByRow(entry, "fight").values(), ...seatChanges.values()].flat();
  if (changes.length === 0) return [];

  const combat = game.combats.get(entry.combat);
  const before = stateAt({ ruleset: entry.ruleset, scene: game.scenes.get(entry.scene), combat });
  const after = new Draft(before);
  for (const change of changes) after.apply(change);
  const fight = fightOf(after);
  const seated = after.ids("seats");
  const newcomers = seated.flatMap((key) =>
    before.combatants().has(key) ? [] : combatantFor(key, before, entry),
  );

  const stored = combat?.isOurs() ? combat.system._source : undefined;
  const seats: Record<string, unknown> = { ...stored?.seats };
  // A seat outlives its combatant, so that one who is put back gains no turn, but not the pass that it was for.
  if (fight?.round !== combat?.round || fight?.pass !== stored?.pass)
    for (const key in seats) if (!after.get("seats", key)) seats[key] = undefined;
  for (const key of seatChanges.keys()) seats[key] = after.get("seats", key);
  const system = {
    ...stored,
    stamp: entry.seq,
    fight: fight?.id ?? "",
    pass: fight?.pass ?? 1,
    slot: fight?.slot ?? 1,
    open: fight?.open ?? false,
    seats,
  };
  // Finished slots sort first, so their number of members is the place of the current slot's first.
  const finished = seated.filter((key) => {
    const slot = after.get("seats", key)?.slot ?? 0;
    return slot > 0 && slot < system.slot;
  }).length;
  const clock = {
    round: fight?.round ?? 0,
    turn: fight ? Math.max(0, Math.min(finished, seated.length - 1)) : null,
  };

  if (!combat) {
    if (!fight) return [];
    const data = {
      _id: entry.combat,
      type: entry.ruleset,
      scene: entry.scene || null,
      active: true,
      ...clock,
      system,
      combatants: newcomers,
    };
    return [{ action: "create", documentName: "Combat", data: [data], keepId: true }];
  }
  if (!fight && seated.length === 0)
    return [{ action: "delete", documentName: "Combat", ids: [entry.combat] }];

  // Foundry itself removes the combatant of a token that is deleted.
  const unmade = (key: string): boolean => makesOrUnmakes(changesByRow(entry, "actors").get(key) ?? []);
  const leavers = combat.combatants.filter(
    ({ key }) => seatChanges.has(key) && !after.get("seats", key) && !unmade(key),
  );
  const writes: Write[] = [
    { action: "create", documentName: "Combatant", parent: combat, data: newcomers, keepId: true },
    { action: "delete", documentName: "Combatant", parent: combat, ids: leavers.map(({ id }) => id ?? "") },
  ];
  if (stored && stored.stamp !== entry.seq) {
    writes.push({
      action: "update",
      documentName: "Combat",
      updates: [{ _id: combat.id, ...clock, ...updateBetween(["system"], stored, system) }],
    });
  }
  return writes;
}
