import { restate } from "../../engine/landing.ts";
import type { Offer } from "../../engine/record.ts";
import { refusalOf, refuse } from "../../engine/refusal.ts";
import { actorOf, turnOf } from "./actors.ts";
import { fits, REACTIONS, ROWS, takesAmount } from "./catalogue.ts";
import { rollCheck } from "./check.ts";
import { pay, price, type Bill } from "./costs.ts";
import { addGuard, forecast, weigh, type Weighed } from "./defence.ts";
import { placeEffect } from "./effects.ts";
import { approachFor, requireAble, requireUnique } from "./gates.ts";
import type { Hit, Soda6Play, Soda6Step } from "./model.ts";
import type { Options } from "./options.ts";
import type { ReactionRow } from "./row.ts";

function admit(play: Soda6Play, hit: Readonly<Hit>, row: ReactionRow, amount: number | undefined): Bill {
  const actor = actorOf(play.state, hit.target);
  if (!fits(row, weigh(hit).row)) refuse("nothingToAnswer", { actor: hit.target });
  requireAble(actor, hit.target);
  requireUnique(actor, hit.target, row);
  return price(actor, hit.target, [row], amount);
}

/** The target pays for a reaction, and its result joins the hit's guards. */
function react(play: Soda6Play, hit: Hit, row: ReactionRow, options: Options): void {
  const by = hit.target;
  const bill = admit(play, hit, row, options.amount);
  const approach =
    row.check && approachFor(play, actorOf(play.state, by), row.id, row.check, options.approach);
  const notes = (hit.notes = [...hit.notes, { kind: "flag", term: row.id }]);
  pay(play, by, bill, notes);

  const divide = hit.calm && row.divideWhenCalm ? [{ term: "calm", value: row.divideWhenCalm }] : [];
  const value = approach
    ? rollCheck(play, { by, approach, divide, defensive: true }, notes).result
    : (options.amount ?? 0);
  addGuard(hit, { term: row.id, value });
  // Outside combat there is no round or fight for it to last.
  if (!hit.calm && turnOf(play.state, by)) placeEffect(play, by, { ...row.leaves, value: 0 });
  hit.answered = true;
  hit.asked = false;
  hit.forecast = forecast(hit);
}

/** A reaction to a hit that is pending. */
export function answer(play: Soda6Play, step: Soda6Step & { by: string }, row: ReactionRow): void {
  const { hit: id = "" } = step.with ?? {};
  if (play.state.get("pending", id)?.target !== step.by) refuse("nothingToAnswer", { actor: step.by });
  const hit = play.state.edit("pending", id);
  react(play, hit, row, step.with ?? {});
  restate(play, hit);
}

/** The reactions that would still change what this hit does. */
export function offersFor(play: Soda6Play, hit: Readonly<Hit>, { row, effect }: Weighed): Offer[] {
  if (effect <= 0) return [];
  const offers: Offer[] = [];
  for (const reaction of REACTIONS.values()) {
    if (!fits(reaction, row) || refusalOf(() => admit(play, hit, reaction, 1))) continue;
    // A contest is lost as soon as the effect falls below the resister's result.
    const enough = effect - Math.max(0, (hit.against ?? 0) - 1);
    const most = Math.min(enough, actorOf(play.state, hit.target).energy.value);
    offers.push(takesAmount(reaction) ? { action: reaction.id, most } : { action: reaction.id });
  }
  return offers;
}

/** Reactions that nobody has to be asked about: those given in advance, and standing answers. */
export function reactAtOnce(play: Soda6Play, hits: Hit[], given: NonNullable<Options["react"]>): void {
  for (const step of given) {
    actorOf(play.state, step.by);
    if (!ROWS.has(step.do)) refuse("unknownAction", { detail: step.do });
    const hit = hits.find(({ target }) => target === step.by);
    const row = REACTIONS.get(step.do);
    if (!hit || !row) refuse("nothingToAnswer", { actor: step.by });
    react(play, hit, row, step.with ?? {});
  }
  for (const hit of hits) {
    const row = REACTIONS.get(actorOf(play.state, hit.target).reaction);
    const offer = row && offersFor(play, hit, weigh(hit)).find(({ action }) => action === row.id);
    if (offer) react(play, hit, row, { amount: offer.most });
  }
}
