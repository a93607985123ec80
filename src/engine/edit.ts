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

/** How far an edit really moves its number. */
export function differenceOf<G extends Game>(play: Play<G>, { edit: id, path, by, bounded }: Edit): number {
  const read = (row: unknown): unknown =>
    path.reduce((inner, key) => (isBranch(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), row);
  const before = read(play.state.get("actors", id) ?? refuse("unknownActor", { detail: id }));
  if (typeof before !== "number") refuse("malformed", { detail: "path" });
  if (!bounded) return by;
  const { state } = play.scratch();
  state.apply({ table: "actors", id, path, by });
  play.rules.bound(state.edit("actors", id));
  return Number(read(state.get("actors", id))) - before;
}

export function edit<G extends Game>(play: Play<G>, typed: Edit): GameRecord {
  const change = { table: "actors", id: typed.edit, path: typed.path, by: differenceOf(play, typed) };
  play.beat("edit", undefined, () => play.state.apply(change));
  // It may have felled the one whom the slot was waiting for.
  settle(play);
  return play.record();
}
