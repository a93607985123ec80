import { klona } from "klona/json";
import { applyChange, diffRow, type Change } from "./change.ts";
import type { Cut, Ranking, State, TableName, Tables } from "./state.ts";

/** One row as one layer leaves it. `undefined` marks a removed row. */
interface Version {
  table: string;
  id: string;
  row: unknown;
  /** Its nested values are still those of the row under it. */
  shallow: boolean;
  /** Its place in the log. */
  place: number;
  /** The version that it covers, unless it covers the base's row. */
  below: Version | undefined;
}

/** Edits laid over a state that stays untouched, in layers that can be dropped. A layer copies a row on first edit. */
export class Draft<T extends Tables> implements State<T> {
  readonly #base: State<T>;
  /** The newest versions by table and id. A list: few tables are ever edited. */
  readonly #tables: { table: string; rows: Map<string, Version> }[] = [];
  readonly #log: Version[] = [];
  /** Where in the log the top layer begins. */
  #top = 0;

  constructor(base: State<T>) {
    this.#base = base;
  }

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    const version = this.#edited(table)?.get(id);
    // Rows enter only through `put`, which types them, or through changes made from such rows.
    return version ? (version.row as T[K] | undefined) : this.#base.get(table, id);
  }

  ids(table: TableName<T>): readonly string[] {
    const ids = this.#base.ids(table);
    const rows = this.#edited(table);
    if (!rows) return ids;
    const added: string[] = [];
    let removed = false;
    for (const { id, row } of rows.values()) {
      if (row === undefined) removed = true;
      else if (this.#base.get(table, id) === undefined) added.push(id);
    }
    const kept = removed ? ids.filter((id) => this.get(table, id)) : ids;
    return added.length > 0 ? kept.concat(added) : kept;
  }

  shortlist(ranking: Ranking<T>, cut: Cut, edited?: readonly string[]): readonly string[] | undefined {
    if (!this.#base.shortlist || this.ids("seats") !== this.#base.ids("seats")) return undefined;
    const own = this.#log.map(({ id }) => id);
    return this.#base.shortlist(ranking, cut, edited ? own.concat(edited) : own);
  }

  /** The row, to change in place. */
  edit<K extends TableName<T>>(table: K, id: string): T[K] {
    this.#existing(table, id);
    // The caller gets this layer's own copy, which is not read-only.
    return this.#deep(table, id).row as T[K];
  }

  /** Sets fields of a row. It is cheaper than `edit`, since what is nested is neither copied nor compared. */
  amend<K extends keyof Tables>(table: K, id: string, fields: Partial<Tables[K]>): void {
    const row = this.#existing(table, id);
    const version = this.#own(table, id);
    if (version.shallow) version.row = { ...row };
    // It is there, and it is this layer's own.
    Object.assign(version.row as object, fields);
  }

  put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    Object.assign(this.#own(table, id), { row, shallow: false });
  }

  remove(table: TableName<T>, id: string): void {
    this.#own(table, id).row = undefined;
  }

  apply(change: Change): void {
    const version = this.#deep(change.table, change.id);
    version.row = applyChange(version.row, change);
  }

  /** Runs `body` in a layer of its own. If it throws, nothing of that layer remains. */
  layer(body: () => void): void {
    const outer = this.#top;
    const top = (this.#top = this.#log.length);
    try {
      body();
    } catch (error) {
      for (const { table, id, below } of this.#log.splice(top).reverse()) {
        if (below) this.#edited(table)?.set(id, below);
        else this.#edited(table)?.delete(id);
      }
      throw error;
    } finally {
      this.#top = outer;
    }
  }

  /** What the top layer has changed, table by table. */
  changes(): Change[] {
    const changes: Change[] = [];
    if (this.#log.length === this.#top) return changes;
    const versions = this.#log.slice(this.#top);
    const tables: string[] = [];
    for (const { table } of versions) if (!tables.includes(table)) tables.push(table);
    for (const name of tables) {
      for (const { table, id, below } of versions) {
        if (table === name && !this.#isTop(below))
          diffRow(changes, table, id, this.#under(table, id, below), this.#edited(table)?.get(id)?.row);
      }
    }
    return changes;
  }

  #isTop(version: Version | undefined): version is Version {
    return version !== undefined && version.place >= this.#top;
  }

  #under(table: string, id: string, below: Version | undefined): unknown {
    // A stored change names its table as plain text.
    return below ? below.row : this.#base.get(table as TableName<T>, id);
  }

  #edited(table: string): Map<string, Version> | undefined {
    for (const edits of this.#tables) if (edits.table === table) return edits.rows;
    return undefined;
  }

  #existing<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> {
    const row = this.get(table, id);
    if (!row) throw new Error(`No row "${id}" in table "${table}"`);
    return row;
  }

  #deep(table: string, id: string): Version {
    const version = this.#own(table, id);
    if (version.shallow) version.row = klona(version.row);
    version.shallow = false;
    return version;
  }

  /** The top layer's version of a row. */
  #own(table: string, id: string): Version {
    let rows = this.#edited(table);
    if (!rows) this.#tables.push({ table, rows: (rows = new Map<string, Version>()) });
    const below = rows.get(id);
    if (this.#isTop(below)) return below;
    const row = this.#under(table, id, below);
    const version = { table, id, row, shallow: true, place: this.#log.length, below };
    this.#log.push(version);
    rows.set(id, version);
    return version;
  }
}
