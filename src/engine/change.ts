/**
 * One difference in one row. A number moves `by` an amount, so the change can be applied to a stored value
 * that Active Effects modify, and reversed after later changes. Anything else goes `from` one value `to`
 * another, where a missing side means that the key, or with an empty path the row, did not exist.
 */
export interface Change {
  table: string;
  id: string;
  path: string[];
  by?: number;
  from?: unknown;
  to?: unknown;
}

type Branch = Record<string, unknown>;

export function isBranch(value: unknown): value is Branch {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data. Libraries add key by key, which past 20 keys leaves an object that is slow to read. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  // Either way, the copy has the shape of its original.
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object") copy[key] = copyOf(inner);
  }
  return copy;
}

/** Appends the differences between two versions of a row, or of its value at `path`. Arrays count as single values. */
export function diffRow(
  changes: Change[],
  table: string,
  id: string,
  from: unknown,
  to: unknown,
  path: string[] = [],
): void {
  if (from === to) return;
  if (typeof from === "number" && typeof to === "number") changes.push({ table, id, path, by: to - from });
  else if (isBranch(from) && isBranch(to)) {
    let added = 0;
    for (const key in to) if (to[key] !== undefined) added++;
    for (const key in from) {
      const was = from[key];
      const is = to[key];
      if (is !== undefined) added--;
      if (was !== is) diffRow(changes, table, id, was, is, below(path, key));
    }
    if (added === 0) return;
    for (const key in to)
      if (!Object.hasOwn(from, key)) diffRow(changes, table, id, undefined, to[key], below(path, key));
  } else if (!sameList(from, to)) changes.push({ table, id, path, from, to });
}

function below(path: readonly string[], key: string): string[] {
  return path.length === 0 ? [key] : path.toSpliced(path.length, 0, key);
}

function sameList(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  return a.every((entry, place) => entry === b[place]) || JSON.stringify(a) === JSON.stringify(b);
}

/** Applies a change to a row in place and returns the row. A change to something that is gone is skipped. */
export function applyChange(row: unknown, { path, by, to }: Change): unknown {
  const key = path.at(-1);
  if (key === undefined) return copyOf(to);
  let parent = row;
  for (let depth = 0; depth < path.length - 1 && isBranch(parent); depth++)
    parent = parent[path[depth] ?? ""];
  if (!isBranch(parent)) return row;
  const current = parent[key];
  if (by !== undefined) {
    if (typeof current === "number") parent[key] = current + by;
  } else if (to === undefined) Reflect.deleteProperty(parent, key);
  else parent[key] = copyOf(to);
  return row;
}

export function reverse({ table, id, path, by, from, to }: Change): Change {
  return by === undefined ? { table, id, path, from: to, to: from } : { table, id, path, by: -by };
}

/** Whether the order of two changes matters. Two differences to one number commute. */
export function collide(a: Change, b: Change): boolean {
  if (a.table !== b.table || a.id !== b.id || (a.by !== undefined && b.by !== undefined)) return false;
  return a.path.every((key, depth) => depth >= b.path.length || key === b.path[depth]);
}
