import { restate } from "../../engine/landing.ts";
import type { Note, Offer } from "../../engine/record.ts";
import { refusalOf, refuse } from "../../engine/refusal.ts";
import { actorOf, areAllies, turnOf } from "./actors.ts";
import { fits, REACTIONS, takesAmount } from "./catalogue.ts";
import { rollCheck } from "./check.ts";
import { pay, price, requireMeans, type Bill } from "./costs.ts";
import { reckon } from "./damage.ts";
import { addGuard, forecast, weigh, type Weighed } from "./defence.ts";
import { placeEffect } from "./effects.ts";
import { approachFor, requireAble, requireUnique } from "./gates.ts";
import { chooseInputs } from "./inputs.ts";
import type { Hit, Soda6Play } from "./model.ts";
import { flagNote } from "../../engine/notes.ts";
import type { Options } from "./options.ts";
import type { ReactionRow } from "./row.ts";
import { hasScript, takeGiven } from "./script.ts";

/** A defence needs a check to lower. A backfire has happened before the patient can say no. */
function suits(row: ReactionRow, hit: Readonly<Hit>): boolean {
  if (!fits(row, hit) || hit.guards.some(({ term }) => term === row.id)) return false;
  return row.declines ? !hit.backfires && !hit.declined : hit.approach !== undefined;
}

function admit(play: Soda6Play, hit: Readonly<Hit>, row: ReactionRow, given: Options): [Bill, Options] {
  const { state, stage } = play;
  const by = hit.target;
  const actor = actorOf(state, by);
  if (!suits(row, hit)) refuse("nothingToAnswer", { actor: by });
  requireAble(state, by);
  const options = chooseInputs(
    { state, stage, by, target: by, trusting: false },
    [row],
    given,
    play.setting.assisted,
  );
  const asker = { state, stage, by, actor, options };
  requireUnique(asker, row);
  const bill = price(asker, [row]);
  requireMeans(actor, by, bill);
  return [bill, options];
}

/** The target pays for a reaction, and its result joins the hit's guards. */
function react(play: Soda6Play, hit: Hit, row: ReactionRow, given: Options): void {
  const by = hit.target;
  const [bill, { amount = 0 }] = admit(play, hit, row, given);
  const approach = row.check && approachFor(play, actorOf(play.state, by), row.id, row.check, given.approach);
  const notes: Note[] = (hit.notes = [...hit.notes, flagNote(row.id)]);
  pay(play, by, bill, row.id, notes);
  reckon(play, hit, by);

  const divide = hit.calm && row.divideWhenCalm ? [{ term: "calm", value: row.divideWhenCalm }] : [];
  const fixed = hit.misled ? "misled" : undefined;
  const value = approach
    ? rollCheck(play, { by, approach, divide, fixed, defensive: true }, notes).result
    : amount;
  if (row.declines) hit.declined = true;
  else addGuard(hit, { term: row.id, value });
  // Outside combat there is no round or fight for it to last.
  if (row.leaves && !hit.calm && turnOf(play.state, by)) placeEffect(play, by, { ...row.leaves, value: 0 });
  hit.answered = true;
  hit.asked = false;
  hit.forecast = forecast(hit);
}

/** A reaction to a hit that is pending. */
export function answer(play: Soda6Play, id: string, row: ReactionRow, options: Options): void {
  const hit = play.state.edit("pending", id);
  react(play, hit, row, options);
  restate(play, hit);
}

/** The reactions that would still change what this hit does. */
export function offersFor(play: Soda6Play, hit: Readonly<Hit>, { effect }: Weighed): Offer[] {
  const { trait, by, target, with: terms } = hit;
  // Nobody is asked about their own healing, or about an ally's that has no catch.
  const unasked = (): boolean =>
    by === target ||
    ((!play.state.get("actors", by) || areAllies(play.state, by, target)) && !terms.drains && !terms.saps);
  if (trait === "heal" ? unasked() : effect <= 0) return [];
  const offers: Offer[] = [];
  for (const reaction of REACTIONS.values()) {
    if (!suits(reaction, hit) || refusalOf(() => admit(play, hit, reaction, { amount: 1 }))) continue;
    // A contest is lost as soon as the effect falls below the resister's result.
    const enough = effect - Math.max(0, (hit.against ?? 0) - 1);
    const most = Math.min(enough, actorOf(play.state, target).energy.value);
    offers.push(takesAmount(reaction) ? { action: reaction.id, most } : { action: reaction.id });
  }
  return offers;
}

/** Reactions that nobody has to be asked about: those given in advance, and standing answers. */
export function reactAtOnce(play: Soda6Play, hit: Hit): void {
  for (const row of hasScript(play) ? REACTIONS.values() : []) {
    const given = takeGiven(play, (step) => step.by === hit.target && step.do === row.id && suits(row, hit));
    if (given) react(play, hit, row, given.with ?? {});
  }
  const row = REACTIONS.get(play.state.get("actors", hit.target)?.reaction ?? "");
  const offer = row && offersFor(play, hit, weigh(hit)).find(({ action }) => action === row.id);
  if (offer) react(play, hit, row, { amount: offer.most });
}
