import { actorOf } from "./actors.ts";
import { EFFECT_RULES, effectOf, effectsOf, effectTotal, kindsWith } from "./effects.ts";
import type { Actor, Soda6State } from "./model.ts";

/** Every client works out the order, and whose token to draw, so even a secret effect of these kinds is stored in the clear. */
export const SHARED_KINDS = ["hidden", "ambush", "initiative", "haste", "escaped"] as const;

/** S-R14: how well hidden somebody must be to escape this watcher. */
export function noticeOf(watcher: Readonly<Actor>, hider: string): number {
  let notice =
    watcher.approaches.sense + effectTotal(watcher, "preventStealth") + effectTotal(watcher, "openGround");
  for (const [, { about, value }] of effectsOf(watcher, "pointedOut")) if (about === hider) notice += value;
  return notice;
}

/** Whether `watcher` can see `hider` and single it out. Allies always can. */
export function notices(state: Soda6State, watcher: string, hider: string): boolean {
  const [seer, seen] = [actorOf(state, watcher), actorOf(state, hider)];
  const hidden = effectTotal(seen, "hidden");
  if (hidden === 0 || seer.side === seen.side) return true;
  if (effectsOf(seen, "hidden").some(([, effect]) => effect.with?.seenBy?.includes(watcher))) return true;
  return noticeOf(seer, hider) >= (effectOf(seen, "exposed", watcher) ? Math.floor(hidden / 2) : hidden);
}

/** The ids of the actions whose poses the actor holds. */
export function posesOf(actor: Readonly<Actor>): string[] {
  return effectsOf(actor, ...kindsWith("pose")).flatMap(([, { kind }]) => EFFECT_RULES[kind].pose ?? []);
}

export interface Knowledge {
  noticed: boolean;
  /** Its aspects, approaches, life and energy are known. */
  numbers: boolean;
  /** Its poses when it was predicted, or `undefined` if they are not known. */
  poses: string[] | undefined;
}

/** What one actor knows of another. Allies know each other's numbers, but not each other's secrets. */
export function knowledgeOf(state: Soda6State, learner: string, subject: string): Knowledge {
  const [knower, known] = [actorOf(state, learner), actorOf(state, subject)];
  return {
    noticed: notices(state, learner, subject),
    numbers: knower.side === known.side || effectOf(knower, "scouted", subject) !== undefined,
    poses: learner === subject ? posesOf(known) : effectOf(knower, "predicted", subject)?.with?.poses,
  };
}
