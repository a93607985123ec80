import type { Effect } from "../../rulesets/soda6/effects.ts";
import { knowledgeOf, notices } from "../../rulesets/soda6/secrets.ts";
import { actorByKey, actorKey } from "./keys.ts";
import { viewedProgress } from "./progress.ts";
import type { DocumentState } from "./state.ts";

// What this user may know: all that any of their characters knows. The GM owns everybody.

const watching = new WeakMap<DocumentState, string[]>();

function watchers(state: DocumentState): string[] {
  let keys = watching.get(state);
  if (!keys) {
    const { character } = game.user;
    keys = [...state.ids("actors"), ...(character ? [actorKey(character)] : [])];
    keys = keys.filter((key) => owns(key) && state.get("actors", key)?.kind === "character");
    watching.set(state, keys);
  }
  return keys;
}

export function owns(key: string | undefined): boolean {
  return game.user.isGM || (key !== undefined && actorByKey(key)?.isOwner === true);
}

export function isHiding(effects: Readonly<Record<string, Effect>>): boolean {
  return Object.values(effects).some(({ kind, value }) => kind === "hidden" && value > 0);
}

/** False for an actor who hides from all of the user's characters. */
export function perceives(key: string): boolean {
  if (owns(key)) return true;
  const { state } = viewedProgress();
  if (!isHiding(state.get("actors", key)?.effects ?? {})) return true;
  return watchers(state).some((watcher) => notices(state, watcher, key));
}

/** Its dice, life, energy and aspects: an ally's, a scouted foe's, or those of a sheet that the user may read. */
export function knowsNumbers(key: string): boolean {
  if (game.user.isGM || actorByKey(key)?.testUserPermission(game.user, "OBSERVER")) return true;
  const { state } = viewedProgress();
  return (
    state.get("actors", key) !== undefined &&
    watchers(state).some((watcher) => knowledgeOf(state, watcher, key).numbers)
  );
}

/** The poses that the user's characters have predicted. */
export function predictedPoses(key: string): string[] {
  const { state } = viewedProgress();
  if (owns(key) || !state.get("actors", key)) return [];
  return [...new Set(watchers(state).flatMap((watcher) => knowledgeOf(state, watcher, key).poses ?? []))];
}

export function seesEffect({ secret, by }: Effect, bearer: string): boolean {
  return !secret || owns(by ?? bearer);
}
