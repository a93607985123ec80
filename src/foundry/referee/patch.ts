import { applyChange, copyOf, diffRow, isBranch, type Change } from "../../engine/change.ts";
import type { GameRecord } from "../../engine/record.ts";
import { deletion } from "../version.ts";
import { storedKey } from "../world/keys.ts";

/** A record's changes to one table, by row. */
export function changesByRow({ beats }: GameRecord, table: string): Map<string, Change[]> {
  const rows = new Map<string, Change[]>();
  for (const change of beats.flatMap(({ changes }) => changes)) {
    if (change.table !== table) continue;
    const changes = rows.get(change.id) ?? [];
    rows.set(change.id, changes);
    changes.push(change);
  }
  return rows;
}

/** A copy of a row with the changes applied, or `undefined` if they remove it. */
export function changed<Row>(row: Row | undefined, changes: readonly Change[]): Row | undefined {
  // The changes were made from rows of this same table.
  return changes.reduce<unknown>(applyChange, copyOf(row)) as Row | undefined;
}

/** The update that turns the stored `before` into `after`, for data that lives at `root` in its document. */
export function updateBetween(
  root: readonly string[],
  before: object,
  after: object,
): Record<string, unknown> {
  const differences: Change[] = [];
  diffRow(differences, "", "", before, after);
  const update: Record<string, unknown> = {};
  for (const { path } of differences) {
    const value = path.reduce<unknown>((inner, key) => (isBranch(inner) ? inner[key] : undefined), after);
    const stored = [...root, ...path.map(storedKey)];
    Object.assign(update, value === undefined ? deletion(stored) : { [stored.join(".")]: value });
  }
  return update;
}

/** Whether these changes make or unmake their row. */
export function makesOrUnmakes(changes: readonly Change[]): boolean {
  return changes.some(({ path }) => path.length === 0);
}
