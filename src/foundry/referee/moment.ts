import { fightOf, rowsOf, type State, type Tables } from "../../engine/state.ts";
import { rulesetOf, worldRuleset } from "../rulesets.ts";
import { actorByKey } from "../world/keys.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { venueFor } from "../world/venue.ts";
import { actorsOf, stepsOf, type Request } from "./request.ts";

// Two GMs who both press "next" mean one step, so a request that moves the order says where it found it.

const MOVES_ORDER = new Set(["next-slot", "end-round", "end-turn"]);

export function momentOf(combat: Combat.Implementation | undefined): string | undefined {
  return combat?.isOurs() ? [combat.round, combat.system.pass, combat.system.slot].join() : undefined;
}

export function momentSeen(intent: Request["intent"], combat: string): string | undefined {
  if (!("rewind" in intent) && !stepsOf(intent).some((step) => MOVES_ORDER.has(step.do))) return undefined;
  const actors = actorsOf(intent);
  const { id } = rulesetOf(actorByKey(actors[0] ?? "")) ?? worldRuleset();
  return momentOf(game.combats.get(combat) ?? venueFor(id, sceneInPlay(), actors).combat);
}

/** Foundry's `turn`. Finished slots sort first, so their number of members is the place of the current slot's first. */
export function turnIndex(state: State<Tables>): number | null {
  const fight = fightOf(state);
  const slots = rowsOf(state, "seats").map(({ slot }) => slot);
  const finished = slots.filter((slot) => slot > 0 && slot < (fight?.slot ?? 0)).length;
  // Foundry takes an index past the end for a new round.
  return fight && slots.length > 0 ? Math.min(finished, slots.length - 1) : null;
}
