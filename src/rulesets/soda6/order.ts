import type { OrderRules } from "../../engine/ruleset.ts";
import { actorOf, isOut, newTurn } from "./actors.ts";
import type { Tables } from "./model.ts";

/** S-3: initiative, then the quick die. */
export const ORDER: OrderRules<Tables> = {
  newSeat: () => newTurn(),
  rank(state, id) {
    const actor = actorOf(state, id);
    let [initiative, quick] = [actor.initiative, actor.approaches.quick];
    for (const key in actor.effects) {
      const effect = actor.effects[key];
      if (effect?.kind === "haste") quick += effect.value;
      else if (effect?.kind === "initiative" || effect?.kind === "ambush") initiative += effect.value;
    }
    return [initiative, quick];
  },
  isOut: (state, id) => isOut(state, id),
  hasActions: ({ actions }) => actions > 0,
};
