import { actorOf, areAllies, canAct, livingCharacters } from "./actors.ts";
import { total } from "./check.ts";
import type { Soda6State } from "./model.ts";
import type { Asker } from "./needs.ts";

/** How many of the actor's side can act in each zone that holds none of its enemies. */
export function flanksOf(state: Soda6State, by: string): Map<string, number> {
  const flanks = new Map<string, number>();
  const contested: string[] = [];
  for (const id of livingCharacters(state)) {
    const { zone } = actorOf(state, id);
    if (!areAllies(state, by, id)) contested.push(zone);
    else if (canAct(state, id)) flanks.set(zone, (flanks.get(zone) ?? 0) + 1);
  }
  for (const zone of contested) flanks.delete(zone);
  return flanks;
}

/** The allies in such zones next to the target, or 0 if they hold fewer than two. */
export function surrounders(
  { state, stage, by, flanks = flanksOf(state, by) }: Asker,
  target: string,
): number {
  const held = stage.around(actorOf(state, target).zone).flatMap((zone) => flanks.get(zone) ?? []);
  return held.length < 2 ? 0 : total(held);
}
