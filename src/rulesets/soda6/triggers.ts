import { copyOf } from "../../engine/change.ts";
import { deliver, ownView } from "../../engine/landing.ts";
import type { Offer } from "../../engine/record.ts";
import { refusalOf, refuse, Refused } from "../../engine/refusal.ts";
import type { Landed } from "../../engine/ruleset.ts";
import { pendingId } from "../../engine/state.ts";
import { actorOf, areAllies, isOut, livingCharacters, turnOf } from "./actors.ts";
import { admit } from "./admit.ts";
import { isAction, ROWS } from "./catalogue.ts";
import { carryOut } from "./declare.ts";
import { pierceOf, weigh, type Weighed } from "./defence.ts";
import { effectsOf } from "./effects.ts";
import { speaksForGm } from "./gates.ts";
import { meet, newHit, send } from "./hits.ts";
import type { ActorStep, At, Hit, Interruption, Soda6Play, Trigger } from "./model.ts";
import { flagNote } from "../../engine/notes.ts";
import { takeGiven } from "./script.ts";
import { prepareCatch, prepareRace, prepareRedirect } from "./special/throwing.ts";

/** The steps that can answer each trigger. */
const ANSWERS: Record<Trigger, readonly string[]> = {
  provoked: ["opportunity-attack", "pick-up"],
  exposed: ["punish"],
  thrown: ["catch", "redirect"],
  ambush: ["confirm-ambush"],
  roundStart: ["sustain"],
};

/** Plays an answer that has been judged. Returns the id of a hit of its own that has to be answered in turn. */
export type Answer = () => string | undefined | void;

/** Judges an answer without changing anything. */
function prepare(play: Soda6Play, at: At, moment: Interruption, step: ActorStep): Answer {
  const { trigger, about, hits } = moment;
  const { by } = step;
  const misfit = (): never => refuse("nothingToAnswer", { actor: by });
  if (!ANSWERS[trigger].includes(step.do)) misfit();
  const origin = { deed: at.deed, line: at.line, via: step.do };
  if (trigger === "thrown")
    return (step.do === "catch" ? prepareCatch : prepareRedirect)(play, origin, moment, step);
  if (trigger === "ambush") {
    const { unwary = false, misplaced = false } = step.with ?? {};
    return () => hits.forEach((hit) => Object.assign(hit.with, { unwary, misplaced }));
  }
  if (step.do === "pick-up") return prepareRace(play, origin, moment, step);
  const own = trigger === "roundStart";
  if (own ? by !== about : areAllies(play.state, by, about) || step.targets?.some((id) => id !== about))
    misfit();
  const aimed = own ? { ...step, with: { ...step.with, free: true } } : { ...step, targets: [about] };
  const declared = admit(play, aimed, { ...origin, quiet: trigger === "exposed" });
  return () => carryOut(play, declared).waiting;
}

/** What this actor could answer, one offer for each way of doing it. */
export function offersAt(play: Soda6Play, at: At, moment: Interruption, by: string): Offer[] {
  if (moment.trigger === "ambush") {
    const conditions = [{ unwary: true }, { misplaced: true }, { unwary: true, misplaced: true }];
    return conditions.map((met) => ({ action: "confirm-ambush", with: met, gm: true }));
  }
  if (isOut(play.state, by)) return [];
  const offers = ANSWERS[moment.trigger].flatMap((action): (Offer & Pick<ActorStep, "with">)[] => {
    const row = ROWS.get(action);
    const { modes, freeWhile } = row && isAction(row) ? row : {};
    if (freeWhile)
      return effectsOf(actorOf(play.state, by), freeWhile).map(([, { about = by }]) => ({
        action,
        targets: [about],
      }));
    return modes ? modes.map((mode) => ({ action, with: { mode } })) : [{ action }];
  });
  return offers.filter(
    (offer) => !refusalOf(() => prepare(play, at, moment, { ...offer, by, do: offer.action })),
  );
}

function stepsIn(play: Soda6Play, id: string, trigger: Trigger): boolean {
  const { reaction } = actorOf(play.state, id);
  return reaction === "ask" || ANSWERS[trigger].includes(reaction);
}

/** Lets others step in, then sends the hits. Returns the id of a pending row that waits for an answer. */
export function interrupt(
  play: Soda6Play,
  at: At,
  trigger: Trigger,
  about: string,
  hits: Hit[],
): string | undefined {
  let queue: string[] = [];
  if (trigger === "ambush") {
    // A player's word does not settle the conditions.
    if (!speaksForGm(play)) {
      for (const hit of hits) hit.with = {};
      queue = [about];
    }
  } else if (trigger === "roundStart") queue = [about].filter((id) => stepsIn(play, id, trigger));
  // Outside combat nobody is on guard, unless a scenario says so.
  else if (trigger !== "provoked" || turnOf(play.state, about))
    queue = livingCharacters(play.state).filter((id) => id !== about && stepsIn(play, id, trigger));
  const moment: Interruption = { trigger, about, queue, hits };
  const suits = (step: ActorStep): boolean =>
    trigger !== "exposed" &&
    ANSWERS[trigger].includes(step.do) &&
    (trigger !== "roundStart" || step.by === about);
  for (let given = takeGiven(play, suits); given; given = takeGiven(play, suits)) {
    const { by } = given;
    moment.queue = moment.queue.filter((id) => id !== by);
    // Once the trigger's actor has fallen, there is nothing left to answer.
    if (!isOut(play.state, about)) prepare(play, at, moment, given)();
  }
  return proceed(play, at, moment);
}

/** Goes on down the queue, one at a time, since each answer may change what the next one can do. */
export function proceed(play: Soda6Play, at: At, moment: Interruption): string | undefined {
  const { trigger, about } = moment;
  for (
    let id = moment.queue.shift();
    id !== undefined && !isOut(play.state, about);
    id = moment.queue.shift()
  ) {
    const offers = offersAt(play, at, moment, id);
    if (offers.length === 0) continue;
    const { reaction } = actorOf(play.state, id);
    if (trigger === "ambush" || reaction === "ask") {
      const question = newHit(play, at, about, id, trigger, {
        question: moment,
        audience: trigger === "ambush" ? "gm" : "target",
      });
      if (trigger === "ambush") question.secret = true;
      deliver(play, question)?.();
      return pendingId(question);
    }
    const standing = offers.find(({ action }) => action === reaction);
    if (standing)
      return goOn(play, at, moment, prepare(play, at, moment, { ...standing, by: id, do: reaction }));
  }
  if (trigger === "provoked" && isOut(play.state, about)) return undefined;
  if (trigger === "thrown") {
    const wear = new Map<string, number>();
    const { state } = ownView(play, about);
    for (const hit of moment.hits)
      if (hit.trait && play.state.get("actors", hit.target)) meet(play, state, hit, wear);
  }
  return send(play, moment.hits);
}

/** Plays an answer. If it has to be answered in turn, the rest waits until it has landed. */
function goOn(play: Soda6Play, at: At, moment: Interruption, answer: Answer): string | undefined {
  const waiting = answer();
  if (!waiting || !play.state.get("pending", waiting)) return proceed(play, at, moment);
  play.state.edit("pending", waiting).sequel = { ...moment, deed: at.deed, line: at.line };
  return waiting;
}

export function answerQuestion(
  play: Soda6Play,
  row: Readonly<Hit>,
  question: Interruption,
  step: ActorStep,
): void {
  if (row.audience === "gm" && !speaksForGm(play)) refuse("gmOnly");
  const moment = copyOf(question);
  const answer = prepare(play, row, moment, step);
  const { line, index, target, secret } = row;
  play.state.remove("pending", pendingId(row));
  play.report({
    line,
    index,
    target,
    notes: [flagNote(row.action)],
    ...(secret && { secret }),
  });
  goOn(play, row, moment, answer);
}

/** A question that was declined goes to the next in the queue. One that the GM has cut short goes to nobody. */
export function letPass(play: Soda6Play, row: Readonly<Hit>, question: Interruption): Landed {
  const after = (): void => {
    const moment = copyOf(question);
    if (!row.answered && offersAt(play, row, moment, row.target).length > 0) {
      moment.queue = [];
      for (const hit of moment.hits) Object.assign(hit, { held: false, answered: true });
    }
    proceed(play, row, moment);
  };
  return {
    notes: [flagNote(row.action), flagNote("passes")],
    secret: row.secret,
    after,
  };
}

/** The chargers that this hit lays open: one that it damages, and one whose blow falls short of a prevention. */
export function exposedBy(hit: Readonly<Hit>, { damage }: Weighed): string[] {
  const hurt = hit.charging && hit.does[0]?.do === "damage" && damage + pierceOf(hit) > 0;
  const short =
    hit.charged &&
    !hit.quiet &&
    hit.guards.some(({ term, value }) => term === "preventHarm" && hit.result < value);
  return [...(hurt ? [hit.target] : []), ...(short ? [hit.by] : [])];
}

function exposure(about: string): Interruption {
  return { trigger: "exposed", about, queue: [], hits: [] };
}

/** Punishments given in advance are judged at once, though the hit may land only when its slot closes. */
export function takePunishers(play: Soda6Play, hit: Hit): void {
  if (!hit.charging && !hit.charged) return;
  for (const charger of exposedBy(hit, weigh(hit))) {
    const suits = (step: ActorStep): boolean =>
      step.do === "punish" &&
      !areAllies(play.state, step.by, charger) &&
      !hit.punishers?.some(({ by }) => by === step.by);
    for (let given = takeGiven(play, suits); given; given = takeGiven(play, suits)) {
      // A hidden charger has given itself away by the time that the punishment falls.
      const refusal = refusalOf(() => given && prepare(play, hit, exposure(charger), given));
      if (refusal && !(refusal.reason === "unnoticed" && charger === hit.by)) throw new Refused(refusal);
      hit.punishers = [...(hit.punishers ?? []), { ...given, targets: [charger] }];
    }
  }
}

export function offerPunishment(play: Soda6Play, hit: At & Pick<Hit, "punishers">, charger: string): void {
  const given = (hit.punishers ?? []).filter(({ targets }) => targets?.[0] === charger);
  if (given.length === 0) interrupt(play, hit, "exposed", charger, []);
  for (const step of given) {
    const judge = (): Answer => prepare(play, hit, exposure(charger), step);
    if (!refusalOf(judge)) judge()();
  }
}
