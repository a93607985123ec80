import { applyChange, copyOf, diffRow, type Change } from "./change.ts";
import type { Cut, Ranking, State, TableName, Tables } from "./state.ts";

/** One row as one layer leaves it. `undefined` marks a removed row. */
interface Version {
  table: Edits;
  id: string;
  row: unknown;
  /** The row that it covers. */
  before: unknown;
  /** Its nested values are still those of `before`. */
  shallow: boolean;
  /** Its place in the log. */
  place: number;
  /** The version that it covers, unless it covers the base's row. */
  below: Version | undefined;
}

/** The newest versions of one table's rows. */
interface Edits {
  name: string;
  rows: Map<string, Version>;
  /** Rows may have come or gone. */
  reshaped: boolean;
}

/** Edits laid over a state that stays untouched, in layers that can be dropped. A layer copies a row on first edit. */
export class Draft<T extends Tables> implements State<T> {
  readonly #base: State<T>;
  /** A list: few tables are ever edited. */
  readonly #tables: Edits[] = [];
  readonly #log: Version[] = [];
  /** The ids of the rows that have been edited, in any table and any layer. */
  readonly #ids: string[] = [];
  /** Where in the log the top layer begins. */
  #top = 0;

  constructor(base: State<T>) {
    this.#base = base;
  }

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    const version = this.#edits(table)?.rows.get(id);
    // Rows enter only through `put`, which types them, or through changes made from such rows.
    return version ? (version.row as T[K] | undefined) : this.#base.get(table, id);
  }

  ids(table: TableName<T>): readonly string[] {
    const ids = this.#base.ids(table);
    const edits = this.#edits(table);
    if (!edits?.reshaped) return ids;
    const added: string[] = [];
    let removed = false;
    for (const { id, row } of edits.rows.values()) {
      const stored = this.#base.get(table, id) !== undefined;
      if (row === undefined) removed ||= stored;
      else if (!stored) added.push(id);
    }
    const kept = removed ? ids.filter((id) => this.get(table, id)) : ids;
    return added.length > 0 ? kept.concat(added) : kept;
  }

  shortlist(ranking: Ranking<T>, cut: Cut, edited?: readonly string[]): readonly string[] | undefined {
    if (this.#edits("seats")?.reshaped) return undefined;
    return this.#base.shortlist?.(ranking, cut, edited ? this.#ids.concat(edited) : this.#ids);
  }

  /** The row, to change in place. */
  edit<K extends TableName<T>>(table: K, id: string): T[K] {
    // The caller gets this layer's own copy, which is not read-only.
    return this.#deep(this.#existing(table, id)).row as T[K];
  }

  /** Sets fields of a row. It is cheaper than `edit`, since what is nested is neither copied nor compared. */
  amend<K extends keyof Tables>(table: K, id: string, fields: Partial<Tables[K]> | Partial<T[K]>): void {
    const version = this.#existing(table, id);
    // It is there, and unless it is shallow it is this layer's own.
    if (version.shallow) version.row = Object.assign({}, version.row, fields);
    else Object.assign(version.row as object, fields);
  }

  put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    this.#replace(table, id, row);
  }

  remove(table: TableName<T>, id: string): void {
    this.#replace(table, id, undefined);
  }

  apply(change: Change): void {
    const { table, id, path } = change;
    if (path.length === 0) this.#replace(table, id, applyChange(undefined, change));
    else applyChange(this.#deep(this.#own(table, id)).row, change);
  }

  /** Runs `body` in a layer of its own. If it throws, nothing of that layer remains. */
  layer(body: () => void): void {
    const outer = this.#top;
    const top = (this.#top = this.#log.length);
    try {
      body();
    } catch (error) {
      for (const { table, id, below } of this.#log.splice(top).reverse()) {
        if (below) table.rows.set(id, below);
        else table.rows.delete(id);
      }
      throw error;
    } finally {
      this.#top = outer;
    }
  }

  /** What the top layer has changed. */
  changes(): Change[] {
    const changes: Change[] = [];
    for (let place = this.#top, version; (version = this.#log[place]); place++) {
      const { table, id, before, below } = version;
      if (!this.#isTop(below)) diffRow(changes, table.name, id, before, table.rows.get(id)?.row);
    }
    return changes;
  }

  #isTop(version: Version | undefined): boolean {
    return version !== undefined && version.place >= this.#top;
  }

  #edits(table: string): Edits | undefined {
    for (const edits of this.#tables) if (edits.name === table) return edits;
    return undefined;
  }

  #replace(table: string, id: string, row: unknown): void {
    const version = this.#own(table, id);
    version.row = row;
    version.shallow = false;
    version.table.reshaped = true;
  }

  #existing(table: string, id: string): Version {
    const version = this.#own(table, id);
    if (!version.row) throw new Error(`No row "${id}" in table "${table}"`);
    return version;
  }

  #deep(version: Version): Version {
    if (version.shallow) version.row = copyOf(version.row);
    version.shallow = false;
    return version;
  }

  /** The top layer's version of a row. */
  #own(name: string, id: string): Version {
    let table = this.#edits(name);
    if (!table) this.#tables.push((table = { name, rows: new Map(), reshaped: false }));
    const below = table.rows.get(id);
    if (below && this.#isTop(below)) return below;
    // A stored change names its table as plain text.
    const row = below ? below.row : this.#base.get(name as TableName<T>, id);
    const version = { table, id, row, before: row, shallow: true, place: this.#log.length, below };
    this.#log.push(version);
    if (!below) this.#ids.push(id);
    table.rows.set(id, version);
    return version;
  }
}
