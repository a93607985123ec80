/** Every export here is a member of `foundry.utils`. */
import { asData, equal, isData, isUnsafeKey, type Data } from "./data.ts";

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => letters[n % 62]).join("");
}

/** Copies arrays and plain objects. As in Foundry, sets and class instances are shared. */
export function deepClone<T>(original: T): T {
  // Each copy has the shape of its original, which the compiler cannot follow.
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (!isData(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) if (key !== "__proto__") copy[key] = deepClone(original[key]);
  return copy as T; // As above.
}

export function getProperty(object: object, key: string): unknown {
  if (key in object) return Reflect.get(object, key);
  let value: unknown = object;
  for (const part of key.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, part);
  }
  return value;
}

export function hasProperty(object: object, key: string): boolean {
  return getProperty(object, key) !== undefined;
}

export function setProperty(object: object, key: string, value: unknown): boolean {
  const parts = key.split(".");
  if (parts.some(isUnsafeKey)) return false;
  const last = parts.pop() ?? key;
  let target = object;
  for (const part of parts) {
    if (Reflect.get(target, part) === undefined) Reflect.set(target, part, {});
    const next: unknown = Reflect.get(target, part);
    if (typeof next !== "object" || next === null)
      throw new Error(`Cannot set ${key}: ${part} is no object.`);
    target = next;
  }
  return Reflect.get(target, last) !== value && Reflect.set(target, last, value);
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isData(value) ? expandObject(value) : value;
}

export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) setProperty(expanded, key, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) && Object.keys(value).length === 0;
}

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject(original: Data, other: object = {}, options: MergeOptions = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const target = options.inplace === false ? deepClone(original) : original;
  for (const [key, value] of Object.entries(expandObject(other))) {
    const held = target[key];
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (options.performDeletions && key.startsWith("==")) setProperty(target, key.slice(2), value);
    else if (recursive && isData(held) && isData(value)) {
      mergeObject(held, value, { ...options, inplace: true, insertKeys: insertValues });
    } else if (key in target ? overwrite : insertKeys) target[key] = value;
  }
  return target;
}

export function diffObject(original: object, other: object, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    if (inner && !(key in original)) continue;
    const held: unknown = Reflect.get(original, key);
    if (isData(held) && isData(value)) {
      const nested = diffObject(held, value, { inner });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if (!equal(held, value)) diff[key] = value;
  }
  return diff;
}

export function objectsEqual(a: object, b: object): boolean {
  return equal(asData(a), asData(b));
}

export function debounce<A extends unknown[]>(
  callback: (...args: A) => void,
  delay: number,
): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args: A): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function escapeHTML(value: unknown): string {
  const entities: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#x27" };
  return String(value).replace(/[&<>"']/g, (character) => `&${entities[character]};`);
}

/** Runs at most `max` tasks at once, in the order they were added. */
export class Semaphore {
  readonly max: number;
  #waiting: (() => void)[] = [];
  #active = 0;

  constructor(max = 1) {
    this.max = max;
  }

  get active(): number {
    return this.#active;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], R>(task: (...args: A) => R, ...args: A): Promise<Awaited<R>> {
    if (this.#active < this.max) this.#active++;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#active--;
    }
  }
}
