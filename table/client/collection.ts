/** Foundry's map that iterates over its values. It wraps a Map, whose own iterator has another type. */
export class Collection<T> {
  readonly #map = new Map<string, T>();

  get size(): number {
    return this.#map.size;
  }

  get contents(): T[] {
    return [...this.#map.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#map.values();
  }

  get(key: unknown, { strict = false } = {}): T | undefined {
    const value = typeof key === "string" ? this.#map.get(key) : undefined;
    if (strict && value === undefined)
      throw new Error(`The id "${String(key)}" does not exist in this collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  has(key: string): boolean {
    return this.#map.has(key);
  }

  set(key: string, value: T): this {
    this.#map.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#map.delete(key);
  }

  clear(): void {
    this.#map.clear();
  }

  keys(): IterableIterator<string> {
    return this.#map.keys();
  }

  values(): IterableIterator<T> {
    return this.#map.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#map.entries();
  }

  find(test: (value: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<R>(change: (value: T, index: number) => R): R[] {
    return this.contents.map(change);
  }

  reduce<R>(step: (total: R, value: T, index: number) => R, initial: R): R {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this.contents) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}

export class DocumentCollection<T> extends Collection<T> {
  /** Stored documents that failed validation, and so are not in the collection. */
  readonly invalidDocumentIds = new Set<string>();
}
