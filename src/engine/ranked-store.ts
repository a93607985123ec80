import { Ladder } from "./ladder.ts";
import type { GameRecord } from "./record.ts";
import type { Cut, Ranking, TableName, Tables } from "./state.ts";
import { Store } from "./store.ts";

/** A store in which an action costs the same however many are seated. Its rows must not be changed from outside. */
export class RankedStore<T extends Tables> extends Store<T> {
  #ladders: Ladder<T>[] = [];
  /** The seats that the ladders hold. The store makes a new list whenever one comes or goes. */
  #seats: readonly string[] = [];

  shortlist(ranking: Ranking<T>, cut: Cut, edited: readonly string[] = []): readonly string[] {
    const seats = this.ids("seats");
    if (seats !== this.#seats) this.#ladders = [];
    this.#seats = seats;
    let ladder = this.#ladders.find((each) => each.ranking.id === ranking.id);
    if (!ladder) this.#ladders.push((ladder = new Ladder(this, ranking)));
    return ladder.shortlist(cut, edited);
  }

  override put<K extends TableName<T>>(table: K, id: string, row: T[K]): void {
    super.put(table, id, row);
    this.#touch(id);
  }

  override commit(record: GameRecord): void {
    super.commit(record);
    let last: string | undefined;
    for (const { changes } of record.beats)
      for (const { id } of changes) if (id !== last) this.#touch((last = id));
  }

  #touch(id: string): void {
    for (const ladder of this.#ladders) ladder.touch(id);
  }
}
