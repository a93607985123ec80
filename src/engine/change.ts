import { klona } from "klona/json";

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

/** Appends the differences between two versions of a row to `changes`. Arrays count as single values. */
export function diffRow(changes: Change[], table: string, id: string, before: unknown, after: unknown): void {
  if (before !== after) diff(changes, { table, id, path: [] }, before, after);
}

/** `at.path` is a stack that the whole walk shares, so each change takes a copy. */
function diff(changes: Change[], at: Change, from: unknown, to: unknown): void {
  const { table, id, path } = at;
  if (typeof from === "number" && typeof to === "number") {
    changes.push({ table, id, path: path.slice(), by: to - from });
  } else if (isBranch(from) && isBranch(to)) {
    let kept = 0;
    for (const key in from) {
      const was = from[key];
      const is = to[key];
      if (is !== undefined) kept++;
      if (was !== is) descend(changes, at, key, was, is);
    }
    if (kept === Object.keys(to).length) return;
    for (const key in to)
      if (!Object.hasOwn(from, key) && to[key] !== undefined) descend(changes, at, key, undefined, to[key]);
  } else if (!sameList(from, to)) {
    changes.push({ table, id, path: path.slice(), from, to });
  }
}

function descend(changes: Change[], at: Change, key: string, from: unknown, to: unknown): void {
  at.path.push(key);
  diff(changes, at, from, to);
  at.path.pop();
}

function sameList(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
  return a.every((entry, place) => entry === b[place]) || JSON.stringify(a) === JSON.stringify(b);
}

/** Applies a change to a row in place and returns the row. A change to something that is gone is skipped. */
export function applyChange(row: unknown, { path, by, to }: Change): unknown {
  const key = path.at(-1);
  if (key === undefined) return klona(to);
  let parent = row;
  for (let depth = 0; depth < path.length - 1 && isBranch(parent); depth++)
    parent = parent[path[depth] ?? ""];
  if (!isBranch(parent)) return row;
  const current = parent[key];
  if (by !== undefined) {
    if (typeof current === "number") parent[key] = current + by;
  } else if (to === undefined) Reflect.deleteProperty(parent, key);
  else parent[key] = klona(to);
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
