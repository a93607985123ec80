import { flagNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { actorOf, bound, livingCharacters } from "./actors.ts";
import { isAction, isPrompted, REACTIONS, rowOf } from "./catalogue.ts";
import { declare } from "./declare.ts";
import { weigh } from "./defence.ts";
import { formOf } from "./forms.ts";
import { answerCall, foreseeCall } from "./gm/calls.ts";
import { command, commandOf } from "./gm/commands.ts";
import type { ActorStep, Soda6, Soda6Play, Stage } from "./model.ts";
import type { Nested } from "./options.ts";
import { ORDER } from "./order.ts";
import { land, landingPhase } from "./outcomes.ts";
import { answer, offersFor } from "./reactions.ts";
import { closeFight, closeRound, openRound, refill } from "./rounds.ts";
import { answerMotion, offersOn } from "./special/driving.ts";
import { answerQuestion, offersAt } from "./triggers.ts";

function act(play: Soda6Play, step: ActorStep, line: number): void {
  if (commandOf(step.do)) return command(play, step, line);
  const { hit: id } = step.with ?? {};
  const played = rowOf(play.stage, step.do);
  if (id === undefined && !(played && isPrompted(played)))
    return void declare(play, step, { deed: play.deed, line });
  const row = play.state.get("pending", id ?? "");
  const reaction = REACTIONS.get(step.do);
  if (id === undefined || row?.target !== step.by) refuse("nothingToAnswer", { actor: step.by });
  if (row.question) answerQuestion(play, row, row.question, step);
  else if (row.call) answerCall(play, row, step);
  else if (row.motion) answerMotion(play, row, row.motion, step);
  else answer(play, id, reaction ?? refuse("nothingToAnswer", { actor: step.by }), step.with ?? {});
}

function isSecret({ do: id, with: options }: Nested, stage: Stage): boolean {
  const row = rowOf(stage, id);
  const own = options?.secret ?? (row !== undefined && isAction(row) && row.secret === true);
  return own || (options?.action !== undefined && isSecret(options.action, stage));
}

export const soda6: Ruleset<Soda6> = {
  id: "soda6",
  ...ORDER,
  refill,

  takesTurn({ by = "", do: id, targets, with: options = {} }, { state, stage }) {
    const row = rowOf(stage, id);
    if (!row || !isAction(row) || options.reserve || options.hit !== undefined) return false;
    return (row.free ? formOf(row, actorOf(state, by), options, targets?.[0]) : row).time === "standard";
  },
  isSecret,
  act,
  command,
  answers: (state, { do: id, with: { hit } = {} }) =>
    hit === undefined || commandOf(id) ? undefined : state.get("pending", hit)?.deed,

  asks: (state, target) => state.get("actors", target)?.reaction === "ask",
  foresee(play, hit) {
    const { question, call, motion, secret, target } = hit;
    const hidden = secret && { secret };
    if (call) return foreseeCall(call);
    const offers = question
      ? offersAt(play, hit, question, target)
      : motion && offersOn(play, motion, target);
    if (offers) return { notes: [flagNote(hit.action)], offers, ...hidden };
    const weighed = weigh(hit);
    const choosing = !hit.answered && soda6.asks(play.state, target);
    return { notes: weighed.notes, offers: choosing ? offersFor(play, hit, weighed) : [], ...hidden };
  },
  landingPhase,
  land,

  drawnIn({ state, stage }, actors) {
    const zones = new Set(actors.map((id) => state.get("actors", id)?.zone));
    return livingCharacters(state).filter((id) => stage.oneBattlefield || zones.has(actorOf(state, id).zone));
  },
  closeRound,
  openRound,
  closeFight,
  bound,
};
