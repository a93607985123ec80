import { isBranch } from "../../engine/change.ts";
import type { GameRecord } from "../../engine/record.ts";
import { circleOf, lockFor } from "./vault.ts";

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
    ...changes.flatMap(({ id, from, to }) => [...within(from, id), ...within(to, id)]),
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
