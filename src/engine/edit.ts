import { isBranch } from "./change.ts";
import { Play } from "./play.ts";
import type { GameRecord } from "./record.ts";
import { refuse } from "./refusal.ts";
import type { Game } from "./ruleset.ts";
import { settle } from "./settle.ts";

/** A change to one of an actor's numbers, typed on a sheet or a token's bar. With `bounded`, it stays in range. */
export interface Edit {
  edit: string;
  path: string[];
  by: number;
  bounded?: boolean;
}

export function edit<G extends Game>(play: Play<G>, { edit: id, path, by, bounded }: Edit): GameRecord {
  const read = (row: unknown): unknown =>
    path.reduce((inner, key) => (isBranch(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), row);
  const before = read(play.state.get("actors", id) ?? refuse("unknownActor", { detail: id }));
  if (typeof before !== "number") refuse("malformed", { detail: "path" });
  const change = { table: "actors", id, path, by };
  if (bounded) {
    const { state } = play.scratch();
    state.apply(change);
    play.rules.bound(state.edit("actors", id));
    change.by = Number(read(state.get("actors", id))) - before;
  }
  play.beat("edit", undefined, () => play.state.apply(change));
  // It may have felled the one whom the slot was waiting for.
  settle(play);
  return play.record();
}
