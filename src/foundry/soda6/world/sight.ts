import type { Beat } from "../../../engine/record.ts";
import type { Effect } from "../../../rulesets/soda6/effects.ts";
import { knowledgeOf, notices } from "../../../rulesets/soda6/secrets.ts";
import { actorKey } from "../../world/keys.ts";
import { owns } from "../../world/sight.ts";
import { effectsIn } from "./rows.ts";
import { viewedState, type Soda6Documents } from "./state.ts";

const watching = new WeakMap<Soda6Documents, string[]>();

function watchers(state: Soda6Documents): string[] {
  let keys = watching.get(state);
  if (!keys) {
    const { character } = game.user;
    keys = [...state.ids("actors"), ...(character ? [actorKey(character)] : [])];
    keys = keys.filter((key) => owns(key) && state.get("actors", key)?.kind === "character");
    watching.set(state, keys);
  }
  return keys;
}

export function isHiding(effects: Readonly<Record<string, Effect>>): boolean {
  return Object.values(effects).some(({ kind, value }) => kind === "hidden" && value > 0);
}

/** False for an actor who hides from all of the user's characters. */
export function isNoticed(key: string): boolean {
  const state = viewedState();
  if (!isHiding(state.get("actors", key)?.effects ?? {})) return true;
  return watchers(state).some((watcher) => notices(state, watcher, key));
}

/** Its dice, life, energy and aspects are known if it is an ally or a scouted foe. */
export function isScouted(key: string): boolean {
  const state = viewedState();
  return (
    state.get("actors", key) !== undefined &&
    watchers(state).some((watcher) => knowledgeOf(state, watcher, key).numbers)
  );
}

/** The poses that the user's characters have predicted. */
export function predictedPoses(key: string): string[] {
  const state = viewedState();
  if (owns(key) || !state.get("actors", key)) return [];
  return [...new Set(watchers(state).flatMap((watcher) => knowledgeOf(state, watcher, key).poses ?? []))];
}

export function seesEffect({ secret, by }: Effect, bearer: string): boolean {
  return !secret || owns(by ?? bearer);
}

function endsHiding(beats: readonly Beat[], by: string): boolean {
  return beats.some(({ changes }) =>
    changes.some(
      ({ id, path, from, to }) => id === by && path[0] === "effects" && !to && isHiding(effectsIn({ from })),
    ),
  );
}

/** An attack gives a hider away, so its card may name them. */
export function staysHidden(actor: Actor.Implementation, beats: readonly Beat[]): boolean {
  return (
    actor.isOfType("character") &&
    isHiding(effectsIn(actor.system.effects)) &&
    !endsHiding(beats, actorKey(actor))
  );
}
