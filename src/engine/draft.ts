import { klona } from "klona/json";
import { applyChange, diffRow, type Change } from "./change.ts";
import type { State, TableName, Tables } from "./state.ts";

/** Edits laid over a state that stays untouched. Rows are copied on first edit. */
export class Draft<T extends Tables> implements State<T> {
  readonly #base: State<T>;
  /** Edited rows by table and id. `undefined` marks a removed row. A list: few tables are ever edited. */
  readonly #tables: { table: string; rows: Map<string, unknown> }[] = [];

  constructor(base: State<T>) {
    this.#base = base;
  }

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    const rows = this.#edited(table);
    // Rows enter only through `put`, which types them, or through changes made from such rows.
    return rows?.has(id) ? (rows.get(id) as T[K] | undefined) : this.#base.get(table, id);
  }

  ids(table: TableName<T>): readonly string[] {
    const ids = this.#base.ids(table);
    const rows = this.#edited(table);
    if (!rows) return ids;
    const added: string[] = [];
    let removed = false;
    for (const [id, row] of rows) {
      if (row === undefined) removed = true;
      else if (this.#base.get(table, id) === undefined) added.push(id);
    }
    const kept = removed ? ids.filter((id) => !rows.has(id) || rows.get(id) !== undefined) : ids;
    return added.length > 0 ? kept.concat(added) : kept;
  }

  /** The row, to change in place. */
  edit<K extends TableName<T>>(table: K, id: string): T[K] {
    // The caller gets this draft's own copy, which is not read-only.
    const row = this.get(table, id) as T[K] | undefined;
    if (row === undefined) throw new Error(`No row "${id}" in table "${table}"`);
    const rows = this.#rows(table);
    if (rows.has(id)) return row;
    const copy = klona(row);
    rows.set(id, copy);
    return copy;
  }

  put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    this.#rows(table).set(id, row);
  }

  remove(table: TableName<T>, id: string): void {
    this.#rows(table).set(id, undefined);
  }

  apply(change: Change): void {
    const rows = this.#rows(change.table);
    const row = rows.has(change.id) ? rows.get(change.id) : klona(this.#baseRow(change.table, change.id));
    rows.set(change.id, applyChange(row, change));
  }

  changes(): Change[] {
    const changes: Change[] = [];
    for (const { table, rows } of this.#tables) {
      for (const [id, row] of rows) diffRow(changes, table, id, this.#baseRow(table, id), row);
    }
    return changes;
  }

  /** Takes over the edits of a draft that was laid over this one. */
  absorb(upper: Draft<T>): void {
    for (const { table, rows: edited } of upper.#tables) {
      const rows = this.#edited(table);
      if (rows) for (const [id, row] of edited) rows.set(id, row);
      else this.#tables.push({ table, rows: edited });
    }
  }

  #baseRow(table: string, id: string): unknown {
    // A stored change names its table as plain text.
    return this.#base.get(table as TableName<T>, id);
  }

  #edited(table: string): Map<string, unknown> | undefined {
    for (const edits of this.#tables) if (edits.table === table) return edits.rows;
    return undefined;
  }

  #rows(table: string): Map<string, unknown> {
    let rows = this.#edited(table);
    if (!rows) this.#tables.push({ table, rows: (rows = new Map<string, unknown>()) });
    return rows;
  }
}
