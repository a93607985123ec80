import { isBranch, type Change } from "../../engine/change.ts";
import type { GameRecord } from "../../engine/record.ts";
import { waitingHits } from "../referee/journal.ts";
import { actorByKey } from "../world/keys.ts";
import { circleOf, lockFor } from "./vault.ts";

/** A change to one field of a secret, such as a plan's countdown, does not itself say that it is one. */
function keeperAround({ table, id, path }: Change): string[] {
  if (table === "pending") {
    const { secret, by = "" } = waitingHits().get(id)?.hit ?? {};
    return secret ? [by] : [];
  }
  const system = table === "actors" && path.length > 2 && actorByKey(id)?._source.system;
  const around: unknown = system && foundry.utils.getProperty(system, path.slice(0, 2).join("."));
  return isBranch(around) && around.sealed ? [String(around.by)] : [];
}

/** The actors whose secrets these beats hold. The GM's own have no actor. */
function keepersIn({ beats }: GameRecord): (string | undefined)[] {
  const within = (value: unknown, bearer: string): string[] => {
    if (!isBranch(value)) return [];
    if (value.secret === true) return [typeof value.by === "string" ? value.by : bearer];
    return Object.values(value).flatMap((inner) => within(inner, bearer));
  };
  return beats.flatMap(({ lines, outcomes, changes }) => [
    ...lines.flatMap(({ secret, by }) => (secret ? [by] : [])),
    ...outcomes.flatMap(({ secret, target }) => (secret ? target : [])),
    ...changes.flatMap((change) => [
      ...within(change.from, change.id),
      ...within(change.to, change.id),
      ...keeperAround(change),
    ]),
  ]);
}

export function hasSecrets(record: GameRecord): boolean {
  return keepersIn(record).length > 0;
}

/** The lock for a record that holds secrets: their keepers', if all are one circle's, or else the GMs' alone. */
export function lockOfRecord(record: GameRecord): string | undefined {
  const [first, ...others] = [...new Set(keepersIn(record))].map((key) => circleOf(key));
  return first && lockFor(others.every((circle) => String(circle) === String(first)) ? first : []);
}
