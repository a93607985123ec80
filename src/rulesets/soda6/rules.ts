import { refuse } from "../../engine/refusal.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { actorOf, bound, isDead } from "./actors.ts";
import { ACTIONS, REACTIONS, RIDERS } from "./catalogue.ts";
import { declare } from "./declare.ts";
import { weigh } from "./defence.ts";
import { effectTotal } from "./effects.ts";
import type { Soda6, Soda6State } from "./model.ts";
import { land, landingPhase } from "./outcomes.ts";
import { answer, offersFor } from "./reactions.ts";
import { closeFight, closeRound } from "./rounds.ts";

function isOut(state: Soda6State, id: string): boolean {
  const actor = state.get("actors", id);
  return !actor || actor.kind === "vehicle" || isDead(actor);
}

export const soda6: Ruleset<Soda6> = {
  id: "soda6",

  newSeat: () => ({
    slot: 0,
    ended: false,
    lingers: false,
    actions: 1,
    taken: 0,
    carry: 0,
    maxRolled: false,
  }),
  rank(state, id) {
    const actor = actorOf(state, id);
    return [actor.initiative, actor.approaches.quick + effectTotal(actor, "haste")];
  },
  isOut,
  hasActions: ({ actions }) => actions > 0,
  refill(turn) {
    Object.assign(turn, { actions: 1 + turn.carry, taken: 0, carry: 0, maxRolled: false });
  },

  takesTurn: (step) => ACTIONS.get(step.do)?.time === "standard",
  act(play, step, line) {
    const reaction = REACTIONS.get(step.do);
    if (reaction) answer(play, step, reaction);
    else if (RIDERS.has(step.do)) refuse("riderAlone", { action: step.do });
    else declare(play, step, line);
  },
  answers: (state, step) =>
    REACTIONS.has(step.do) ? state.get("pending", step.with?.hit ?? "")?.deed : undefined,

  asks: (state, target) => state.get("actors", target)?.reaction === "ask",
  foresee(play, hit) {
    const weighed = weigh(hit);
    const choosing = !hit.answered && soda6.asks(play.state, hit.target);
    return { notes: weighed.notes, offers: choosing ? offersFor(play, hit, weighed) : [] };
  },
  landingPhase,
  land,

  drawnIn({ state, stage }, actors) {
    const zones = new Set(actors.map((id) => state.get("actors", id)?.zone));
    return state
      .ids("actors")
      .filter((id) => !isOut(state, id) && (stage.oneBattlefield || zones.has(actorOf(state, id).zone)));
  },
  closeRound,
  closeFight,
  bound,
};
