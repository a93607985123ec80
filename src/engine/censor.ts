import { Play, type Setting } from "./play.ts";
import type { Game } from "./ruleset.ts";
import type { State, TableName } from "./state.ts";
import { openSlot } from "./turns.ts";

/** What one user may know. */
export interface Sight {
  /** That the actor is there. */
  sees(actor: string): boolean;
  /** Its numbers. */
  knows(actor: string): boolean;
  owns(actor: string): boolean;
  seesPending(id: string): boolean;
}

type Row<G extends Game, K extends keyof G["tables"]> = Readonly<G["tables"][K]>;

/** What one ruleset leaves of the rows that a user may know only in part. */
export interface Censor<G extends Game> {
  /** For every actor who is seen. */
  actor(row: Row<G, "actors">, id: string, sight: Sight): Row<G, "actors">;
  /** Copies to a new seat what all can see of that of an actor whose numbers are not known. */
  seat?(seat: G["tables"]["seats"], real: Row<G, "seats">): void;
  showsItem(state: State<G["tables"]>, id: string, sight: Sight): boolean;
}

/** The named fields of a row, as far as it has them. */
export function picked<T extends object, K extends keyof T>(row: T, names: readonly K[]): Pick<T, K> {
  // `fromEntries` forgets its keys.
  return Object.fromEntries(names.flatMap((name) => (name in row ? [[name, row[name]]] : []))) as Pick<T, K>;
}

/**
 * The game as one user knows it. Whose turn it is follows from secret numbers and yet is no secret, so for a step
 * that is taken `inTurn`, the real game opens the slot first. Rows are worked out once, as they are asked for.
 */
export function censored<G extends Game>(
  setting: Setting<G>,
  censor: Censor<G>,
  sight: Sight,
  inTurn: boolean,
): State<G["tables"]> {
  const play = new Play(setting);
  if (inTurn) openSlot(play);
  const { state } = play;

  const readers: Record<string, (id: string) => unknown> = {
    actors(id) {
      const row = state.get("actors", id);
      return row && sight.sees(id) ? censor.actor(row, id, sight) : undefined;
    },
    seats(id) {
      const real = sight.sees(id) ? state.get("seats", id) : undefined;
      if (!real || sight.knows(id)) return real;
      const seat = { ...setting.rules.newSeat(), ...picked(real, ["slot", "ended", "idle"]) };
      censor.seat?.(seat, real);
      return seat;
    },
    pending(id) {
      const row = state.get("pending", id);
      return row && sight.seesPending(id) && sight.sees(row.target) ? row : undefined;
    },
  };
  const tables = new Map<string, { rows: Map<string, unknown>; ids?: string[] }>();
  const tableOf = (name: string): { rows: Map<string, unknown>; ids?: string[] } => {
    const table = tables.get(name) ?? { rows: new Map<string, unknown>() };
    tables.set(name, table);
    return table;
  };

  function get<K extends TableName<G["tables"]>>(table: K, id: string): Row<G, K> | undefined {
    const { rows } = tableOf(table);
    if (!rows.has(id)) {
      const shown = table !== "items" || censor.showsItem(state, id, sight);
      const reader = readers[table];
      rows.set(id, reader ? reader(id) : shown ? state.get(table, id) : undefined);
    }
    // Each reader gives rows of its own table.
    return rows.get(id) as Row<G, K> | undefined;
  }
  return { get, ids: (table) => (tableOf(table).ids ??= state.ids(table).filter((id) => get(table, id))) };
}
