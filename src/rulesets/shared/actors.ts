import { refuse } from "../../engine/refusal.ts";
import type { State } from "../../engine/state.ts";
import { memoized } from "./memo.ts";
import type { BookTables } from "./model.ts";

export function actorOf<T extends BookTables>(state: State<T>, id: string): Readonly<T["actors"]> {
  return state.get("actors", id) ?? refuse("unknownActor", { detail: id });
}

/** An item with its key in `items`, by which it is edited and named on a card. */
export type Held<T extends BookTables> = Readonly<T["items"]> & { key: string };

export function itemsOf<T extends BookTables>(state: State<T>, holder: string, kind: string): Held<T>[] {
  const held: Held<T>[] = [];
  for (const key of actorOf(state, holder).items) {
    const item = state.get("items", key);
    if (item?.kind === kind) held.push({ key, ...item });
  }
  return held;
}

/** The holder's item with this id, which must exist; or with no id its first of the kind, if it has any. */
export function itemOf<T extends BookTables>(
  state: State<T>,
  holder: string,
  kind: string,
  id?: string,
): Held<T> | undefined {
  for (const key of actorOf(state, holder).items) {
    const item = state.get("items", key);
    if (item?.kind === kind && item.id === (id ?? item.id)) return { key, ...item };
  }
  return id === undefined ? undefined : refuse("lacksItem", { actor: holder });
}

/** The form in which names that people type are compared. */
export const plainName = memoized((name) => name.normalize("NFKC").trim().toLowerCase());

/** The key under which an open group has this name, however it was typed. */
export function keyIn(group: Readonly<Record<string, unknown>>, name: string): string | undefined {
  if (Object.hasOwn(group, name)) return name;
  return choiceOf(Object.keys(group), name);
}

/** The number that an open group, such as an actor's skills, has under this name. */
export function scoreIn(group: Readonly<Record<string, number>>, name: string): number | undefined {
  const key = keyIn(group, name);
  return key === undefined ? undefined : group[key];
}

/** The choice that a stored text stands for, however it was typed. */
export function choiceOf<T extends string>(choices: readonly T[], stored = ""): T | undefined {
  const exact = choices.find((choice) => choice === stored);
  if (exact !== undefined) return exact;
  const plain = plainName(stored);
  return choices.find((choice) => plainName(choice) === plain);
}

/** What an actor does unasked: its standing answer if that is legal, or else the first, which is the best. */
export function usualAnswer<T extends string>(legal: readonly T[], standing?: string): T | "none" {
  return choiceOf(legal, standing) ?? legal[0] ?? "none";
}
