import type { Game, Step } from "../../engine/ruleset.ts";
import type { Aim, CardRef } from "../hand/card.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey, actorKey } from "../world/keys.ts";

/** A step, and the key of the actor under its card. */
export interface Query {
  step: Step<Game>;
  aimed?: string;
}

export function queryOf(card: CardRef, actor: Actor.Implementation, aim: Aim): Query | undefined {
  // The actor may be deleted while its card is held.
  const plays = actorByKey(actorKey(actor))?.isOwner;
  const step = plays ? rulesetOf(actor)?.dealing.step(card, actor, aim) : undefined;
  const [target] = aim.targets ?? [];
  return step && { step, aimed: target && actorKey(target) };
}
