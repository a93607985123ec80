import { applyChange } from "./change.ts";
import type { GameRecord } from "./record.ts";
import type { State, TableName, Tables } from "./state.ts";

interface Table {
  name: string;
  rows: Map<string, unknown>;
  ids: string[] | undefined;
}

/** A game held in memory, for scenarios. In Foundry the documents play this part. */
export class Store<T extends Tables> implements State<T> {
  /** A list: with so few, it is quicker than a map. */
  readonly #tables: Table[] = [];

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    // Rows enter only through `put`, which types them, or through changes made from such rows.
    return this.#table(table).rows.get(id) as T[K] | undefined;
  }

  ids(name: TableName<T>): readonly string[] {
    const table = this.#table(name);
    return (table.ids ??= [...table.rows.keys()]);
  }

  put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    this.#set(table, id, row);
  }

  commit(record: GameRecord): void {
    for (const beat of record.beats) {
      for (const change of beat.changes) {
        const row = applyChange(this.#table(change.table).rows.get(change.id), change);
        if (change.path.length === 0) this.#set(change.table, change.id, row);
      }
    }
  }

  #table(name: string): Table {
    for (const table of this.#tables) if (table.name === name) return table;
    const table = { name, rows: new Map<string, unknown>(), ids: undefined };
    this.#tables.push(table);
    return table;
  }

  #set(name: string, id: string, row: unknown): void {
    const table = this.#table(name);
    const { size } = table.rows;
    if (row === undefined) table.rows.delete(id);
    else table.rows.set(id, row);
    if (table.rows.size !== size) table.ids = undefined;
  }
}
