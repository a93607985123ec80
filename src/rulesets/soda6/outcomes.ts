import { copyOf } from "../../engine/change.ts";
import type { Landed } from "../../engine/ruleset.ts";
import { fightOf } from "../../engine/state.ts";
import { actorOf, isOut, shift } from "./actors.ts";
import { isAction, isHostile, rowOf } from "./catalogue.ts";
import { dealDamage, noteDeath, reckon, toughnessOf, wound } from "./damage.ts";
import { attempt } from "./declare.ts";
import { pierceOf, wearGuards, weigh } from "./defence.ts";
import { effectOf, effectsOf, removeEffect } from "./effects.ts";
import { aside } from "./hits.ts";
import type { Hit, Soda6Play } from "./model.ts";
import { flagNote } from "../../engine/notes.ts";
import { perform, type Later, type Stroke } from "./primitives.ts";
import type { Primitive } from "./row.ts";
import { plummet } from "./special/air.ts";
import { letRoll } from "./special/driving.ts";
import { flyOn } from "./special/throwing.ts";
import { closeCall } from "./gm/calls.ts";
import { exposedBy, letPass, offerPunishment, proceed } from "./triggers.ts";

/** A shared slot lands costs, hits, healing, then new effects and moves (S-R11). */
const PHASES: Partial<Record<Primitive["do"], number>> = {
  damage: 1,
  sanity: 1,
  heal: 2,
  restore: 2,
  treat: 2,
};

export function landingPhase(hit: Readonly<Hit>): number {
  const [first] = hit.does;
  if (first?.do === "treat" && first.kind) return 3;
  if (first?.do === "shift") return first.overflows ? ((first.size ?? 0) < 0 ? 1 : 2) : 0;
  // A flight is judged before the slot's new preventions and pursuit, and a drive comes after everything.
  if (first?.do === "special") return first.rule === "flee" ? 2.5 : first.rule === "drive" ? 4 : 3;
  // What is knocked from a hand or thrown falls where its target stood, so it comes before any move.
  return (first && PHASES[first.do]) ?? (isHostile(hit) ? 2.75 : 3);
}

export function land(play: Soda6Play, hit: Readonly<Hit>): Landed {
  const { by, target, secret, question, sequel } = hit;
  if (question) return letPass(play, hit, question);
  if (hit.call) return closeCall(play, hit, hit.call);
  if (hit.motion) return letRoll(play, hit, hit.motion);
  if (!play.state.get("actors", target) || (hit.trait !== "attack" && !play.state.get("actors", by)))
    return { notes: [flagNote("gone")] };
  const weighed = weigh(hit);
  const { notes, size, failed } = weighed;
  const later: Later = [];
  const pierce = pierceOf(hit);
  const { deed, line, key, action } = hit;
  const stroke: Stroke = {
    deed,
    line,
    by,
    target,
    key,
    action,
    secret,
    size,
    with: hit.with.pierce ? { ...hit.with, pierce } : hit.with,
  };
  const surplus =
    hit.with.second !== undefined && hit.does[0]?.do === "damage" ? size - toughnessOf(play, target) : 0;
  wearGuards(play, hit, weighed, later);
  noteDeath(play, target, notes, () => {
    if (hit.backfires) wound(play, undefined, target, 1, notes);
    else if (!hit.declined) {
      (failed ? (hit.fails ?? []) : hit.does).forEach((primitive, place) => {
        perform(
          play,
          primitive,
          place === 0 ? stroke : { ...stroke, key: `${hit.key}_${place}` },
          notes,
          later,
        );
      });
    }
    if (hit.with.saps && !hit.backfires) shift(play, target, "energy", -1, notes);
  });
  const unwanted = isHostile(hit) ? size + pierce > 0 : hit.with.card?.gain === false || hit.with.drains;
  if (
    unwanted &&
    by !== target &&
    (isHostile(hit) || actorOf(play.state, by).side !== actorOf(play.state, target).side)
  )
    play.provoked.push(by, target);

  const victim = actorOf(play.state, target);
  // With no round to end, and none about to open, a fall is over at once.
  if (effectOf(victim, "fallSpeed") && !fightOf(play.state) && play.provoked.length === 0)
    later.push(() => plummet(play, hit, target));
  if (surplus > 0) later.push(() => flyOn(play, hit, surplus));
  if (failed && hit.resolve?.stake) later.push(() => payStake(play, hit, hit.resolve?.stake ?? 0));
  if (effectsOf(victim, "summoner", "saving", "saved").length > 0)
    later.push(() => reckon(play, hit, target));
  if (hit.counter !== undefined) later.push(() => counter(play, hit, hit.counter ?? ""));
  for (const charger of exposedBy(hit, weighed)) later.push(() => offerPunishment(play, hit, charger));
  if (sequel) later.push(() => proceed(play, sequel, copyOf(sequel)));
  const landed: Landed = secret ? { notes, secret } : { notes };
  if (later.length > 0) landed.after = () => later.forEach((step) => step());
  return landed;
}

/** Resolve that was not enough hurts its owner. */
function payStake(play: Soda6Play, hit: Readonly<Hit>, stake: number): void {
  const notes: Landed["notes"] = [flagNote("resolve")];
  noteDeath(play, hit.by, notes, () => dealDamage(play, undefined, hit.by, stake, notes));
  aside(play, hit, hit.by, notes);
  reckon(play, hit, hit.by);
}

function counter(play: Soda6Play, { deed, line, by, target }: Readonly<Hit>, key: string): void {
  const action = actorOf(play.state, target).effects[key]?.with?.action;
  if (!action || isOut(play.state, target)) return;
  removeEffect(play, target, key);
  const row = rowOf(play.stage, action.do);
  const aimed = row && isAction(row) && (row.target === "other" || row.target === "anyone");
  attempt(
    play,
    { ...action, by: target, ...(aimed && { targets: [by] }) },
    { deed, line, via: "counter", granted: true, quiet: true },
  );
}
