import { applyChange } from "./change.ts";
import type { GameRecord } from "./record.ts";
import type { State, TableName, Tables } from "./state.ts";

/** A game held in memory, for scenarios. In Foundry the documents play this part. */
export class Store<T extends Tables> implements State<T> {
  readonly #tables = new Map<string, Map<string, unknown>>();
  readonly #ids = new Map<string, string[]>();

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    // Rows enter only through `put`, which types them, or through changes made from such rows.
    return this.#tables.get(table)?.get(id) as T[K] | undefined;
  }

  ids(table: TableName<T>): readonly string[] {
    let ids = this.#ids.get(table);
    if (!ids) this.#ids.set(table, (ids = [...(this.#tables.get(table)?.keys() ?? [])]));
    return ids;
  }

  put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    this.#set(table, id, row);
  }

  commit(record: GameRecord): void {
    for (const beat of record.beats) {
      for (const change of beat.changes) {
        const row = applyChange(this.#tables.get(change.table)?.get(change.id), change);
        if (change.path.length === 0) this.#set(change.table, change.id, row);
      }
    }
  }

  #set(table: string, id: string, row: unknown): void {
    const rows = this.#tables.get(table) ?? new Map<string, unknown>();
    this.#tables.set(table, rows);
    if (row === undefined) rows.delete(id);
    else rows.set(id, row);
    this.#ids.delete(table);
  }
}
