import { Ladder } from "./ladder.ts";
import type { GameRecord } from "./record.ts";
import type { Cut, Ranking, TableName, Tables } from "./state.ts";
import { Store } from "./store.ts";

/** A store in which an action costs the same however many are seated. Its rows must not be changed from outside. */
export class RankedStore<T extends Tables> extends Store<T> {
  readonly #ladders = new Map<object, Ladder<T>>();
  /** The seats that the ladders hold. The store makes a new list whenever one comes or goes. */
  #seats: readonly string[] = [];

  shortlist(ranking: Ranking<T>, cut: Cut, edited: readonly string[] = []): readonly string[] {
    const seats = this.ids("seats");
    if (seats !== this.#seats) this.#ladders.clear();
    this.#seats = seats;
    let ladder = this.#ladders.get(ranking.id);
    if (!ladder) this.#ladders.set(ranking.id, (ladder = new Ladder(this, ranking)));
    return ladder.shortlist(cut, edited);
  }

  override put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    super.put(table, id, row);
    for (const ladder of this.#ladders.values()) ladder.touch(id);
  }

  override commit(record: GameRecord): void {
    super.commit(record);
    for (const ladder of this.#ladders.values())
      for (const { changes } of record.beats) for (const { id } of changes) ladder.touch(id);
  }
}
