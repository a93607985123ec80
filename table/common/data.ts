/** Plain data whose shape nothing has checked yet. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function asData(value: unknown): Data {
  return isData(value) ? value : {};
}

export function asRows(value: unknown): Data[] {
  return Array.isArray(value) ? value.filter(isData) : [];
}

/** Keys that would reach a prototype if they were assigned. */
export function isUnsafeKey(key: string): boolean {
  return key === "__proto__" || key === "constructor" || key === "prototype";
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equal(v, b[i]));
  if (!isData(a) || !isData(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
