import { compareRanks } from "./order.ts";
import type { Cut, Ranking, State, Tables } from "./state.ts";

interface Rung {
  id: string;
  /** In the seating order. */
  place: number;
  rank: readonly number[] | undefined;
  stale: boolean;
  /** The number of the last list that it was put on. */
  listed: number;
}

/** What a rank reads when it goes through a whole table. Such a rank is never trusted. */
const ANY_ROW = "";
const NOBODY: readonly Rung[] = [];

/** Adds a rung once, in seating order. For so few, sorting afterwards would cost more than all the rest. */
function enlist(found: Rung[], list: number, rung: Rung): void {
  if (rung.listed === list) return;
  rung.listed = list;
  let place = found.push(rung) - 1;
  for (let last; place > 0 && (last = found[place - 1]) && last.place > rung.place; place--)
    found[place] = last;
  found[place] = rung;
}

/**
 * A store's seats, kept in the order of one ranking. It notes which rows each rank was read from, and works a rank out
 * again when one of them has changed, so it needs to know nothing of the rules.
 */
export class Ladder<T extends Tables> {
  /** The state, noting what `reader` reads. */
  readonly #watched: State<T>;
  #reader?: Rung;
  readonly ranking: Ranking<T>;
  /** The seats that have a rank, highest first, and tied ones in seating order. */
  readonly #rungs: Rung[] = [];
  /** By the id of a row in any table. None is ever struck off, since one too many only costs time. */
  readonly #readers = new Map<string, Rung[]>();
  readonly #stale: Rung[] = [];
  #lists = 0;

  constructor(state: State<T>, ranking: Ranking<T>) {
    this.#watched = {
      get: (table, id) => {
        if (this.#reader && id !== this.#reader.id) this.#note(this.#reader, id);
        return state.get(table, id);
      },
      ids: (table) => {
        if (this.#reader) this.#note(this.#reader, ANY_ROW);
        return state.ids(table);
      },
    };
    this.ranking = ranking;
    state.ids("seats").forEach((id, place) => {
      this.#note({ id, place, rank: undefined, stale: false, listed: 0 }, id);
      this.touch(id);
    });
  }

  /** A row with this id has changed. */
  touch(id: string): void {
    for (const rung of this.#readers.get(id) ?? NOBODY) {
      if (!rung.stale) this.#stale.push(rung);
      rung.stale = true;
    }
  }

  /** As `State.shortlist`. */
  shortlist({ from, most = Infinity }: Cut, edited: readonly string[]): string[] {
    this.#refresh();
    const found: Rung[] = [];
    const list = ++this.#lists;
    for (const rung of this.#readers.get(ANY_ROW) ?? NOBODY) enlist(found, list, rung);
    for (const id of edited) for (const rung of this.#readers.get(id) ?? NOBODY) enlist(found, list, rung);
    const enough = found.length + most;
    let first: readonly number[] | undefined;
    for (const rung of this.#rungs) {
      const { rank = [] } = rung;
      if (rung.listed === list || (from && compareRanks(rank, from) < 0)) continue;
      if (found.length === enough || compareRanks((first ??= rank), rank) !== 0) break;
      enlist(found, list, rung);
    }
    return found.map(({ id }) => id);
  }

  #note(reader: Rung, id: string): void {
    const readers = this.#readers.get(id);
    if (!readers) this.#readers.set(id, [reader]);
    else if (!readers.includes(reader)) readers.push(reader);
  }

  #refresh(): void {
    for (let rung = this.#stale.pop(); rung; rung = this.#stale.pop()) {
      rung.stale = false;
      const rank = this.#rankOf(rung);
      if (rank && rung.rank && compareRanks(rank, rung.rank) === 0) continue;
      if (rung.rank) this.#rungs.splice(this.#placeFor(rung), 1);
      rung.rank = rank;
      if (rank) this.#rungs.splice(this.#placeFor(rung), 0, rung);
    }
  }

  #rankOf(rung: Rung): readonly number[] | undefined {
    this.#reader = rung;
    return this.ranking.rank(this.#watched, rung.id);
  }

  /** How many rungs come before this one. */
  #placeFor({ rank = [], place }: Rung): number {
    let [low, high] = [0, this.#rungs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = this.#rungs[middle];
      if (other && (compareRanks(other.rank ?? [], rank) || other.place - place) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
