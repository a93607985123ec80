import { inOpenSlot, sharesOpenSlot } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { refusalOf } from "../../engine/refusal.ts";
import { actorOf, neighbours, turnOf } from "./actors.ts";
import { admit, type Declaration, type Origin } from "./admit.ts";
import { isAggressive, isHostile } from "./catalogue.ts";
import { NO_BILL, pay } from "./costs.ts";
import { reckon } from "./damage.ts";
import { effectOf, effectsOf, hasEffects, kindsWith, placeEffect, type EffectKind } from "./effects.ts";
import { aside, meet, newHit, send } from "./hits.ts";
import type { ActorStep, Hit, Soda6Play } from "./model.ts";
import { flagNote, totalNote } from "../../engine/notes.ts";
import type { Carried } from "./options.ts";
import { ORDER } from "./order.ts";
import { perform } from "./primitives.ts";
import { resistApproach, roll, type Roll, type Using } from "./roll.ts";
import type { Primitive } from "./row.ts";
import { withScript } from "./script.ts";
import { cardHits } from "./special/cards.ts";
import { drivingTerms } from "./special/driving.ts";
import { thresholdOf } from "./special/pursuit.ts";
import { countUse, spendTime } from "./spending.ts";
import { interrupt } from "./triggers.ts";

export interface Played {
  /** Its first check. */
  rolled: Roll;
  /** The id of one of its hits that waits for an answer. */
  waiting?: string;
}

/** Takes one action: gate, pay, roll, then send a hit to each target. */
export function declare(play: Soda6Play, step: ActorStep, origin: Origin): Played {
  const declared = admit(play, step, origin);
  return carryOut(play, declared, declared.inTurn || buildsOnHeld(play, step, declared));
}

/** S-R11: a free action that needs what its actor has done in a shared slot can only land after that. */
function buildsOnHeld(
  play: Soda6Play,
  step: ActorStep,
  { by, actor, row, aim, origin }: Declaration,
): boolean {
  if (row.time !== "free" || !inOpenSlot(play.state, by)) return false;
  if (!play.state.get("actors", aim.centre)) return true;
  const [first] = row.does;
  const kind = first?.do === "special" ? first.rule : first?.do;
  // Any other does the same whether the held actions have landed or not.
  if (!["item", "clear", "relocate", "shelter", "station"].includes(kind ?? "")) return false;
  return (
    actor.zone !== actorOf(play.state, by).zone ||
    refusalOf(() => admit(play, step, origin, true)) !== undefined
  );
}

/** Takes an action that was planned earlier. If it is no longer legal, it comes to nothing, and a secret plan stays secret. */
export function attempt(play: Soda6Play, step: ActorStep, origin: Origin & { via: string }): void {
  if (!refusalOf(() => admit(play, step, origin))) declare(play, step, origin);
  else
    aside(
      play,
      origin,
      step.by,
      [flagNote(origin.via), flagNote("fizzles")],
      origin.via === "delayed-action" || origin.via === "counter",
    );
}

/** With `waits`, it is held until a shared slot closes. */
export function carryOut(play: Soda6Play, declared: Declaration, waits = declared.inTurn): Played {
  return withScript(play, declared.options.react, () => {
    const { by, row, aim, origin } = declared;
    const notes = announce(play, declared);
    const held = waits && turnOf(play.state, by) !== undefined && sharesOpenSlot(play.state, by);
    const paidUp = spendTime(play, declared, notes);
    const uses = countUse(play, declared);
    const bill = paidUp ? declared.bill : NO_BILL;
    /** What the action does to its own actor, which the others in a shared slot must not see yet. */
    const own: Primitive[] = [];
    for (const stat of held ? (["life", "armor"] as const) : [])
      if (bill[stat] > 0) own.push({ do: "shift", stat, size: -bill[stat] });
    // The ledger names a purchase by what was bought.
    const why = (row.cost?.xp === "listed" && declared.inputs.stat) || row.id;
    pay(play, by, held ? { ...bill, life: 0, armor: 0 } : bill, why, notes, declared.inputs.text);

    const using: Using = { spent: new Set(), wear: new Map() };
    const hits: Hit[] = [];
    const key = play.newKey();
    const add = (target: string, parts: Partial<Hit>): Hit => {
      const index = origin.via === undefined ? hits.length : play.newIndex();
      const hit = newHit(play, origin, by, target, row.id, parts, index, `${key}_${hits.length}`);
      hit.held ||= held;
      if (declared.options.secret ?? row.secret) hit.secret = true;
      hits.push(hit);
      return hit;
    };
    const rolls = (paidUp ? aim.checks : []).map((targets, check) => {
      const rolled = roll(play, declared, targets, using, notes);
      if (rolled.failed && rolled.resolve) own.push({ do: "damage", size: rolled.resolve.stake });
      if (row.card) cardHits(play, declared, notes, add);
      else if (row.does.length > 0) {
        for (const [target, parts] of hitsOf(play, declared, rolled, check)) {
          // Those who share one pool share its key.
          const hit = add(target, row.targets === "many" ? { ...parts, key } : parts);
          // A throw may yet be caught, or hit somebody else.
          if (row.interrupt?.trigger !== "thrown") meet(play, declared.state, hit, using.wear);
        }
      }
      if (aim.area === "all" && row.trait === "attack" && play.state.ids("items").length > 0)
        own.push({ do: "special", rule: "scatter", size: rolled.result });
      return rolled;
    });

    const kinds = hasEffects(declared.actor) ? spentBy(play, declared, using.spent) : [];
    if (kinds.length > 0) own.push({ do: "clear", kinds, all: true });
    const to = { to: actorOf(declared.state, aim.centre).zone };
    if (!held) {
      for (const primitive of own)
        perform(play, primitive, { ...origin, by, target: by, size: 0, key, with: to }, notes, []);
      reckon(play, origin, by);
    } else {
      for (const primitive of own) add(by, { does: [primitive], with: to, secret: primitive.do === "clear" });
      if (bill.energy > 0 && effectOf(declared.actor, "summoner")) add(by, {});
    }
    const { trigger, afterFirst } = row.interrupt ?? {};
    const waiting =
      trigger && (!afterFirst || uses > 1) ? interrupt(play, origin, trigger, by, hits) : send(play, hits);
    return { rolled: rolls[0] ?? { result: 0, plain: 0, ones: false }, waiting };
  });
}

/** Gives the action its place on the card, and returns the notes that go there. */
function announce(play: Soda6Play, { by, row, riders, origin, options, inputs }: Declaration): Note[] {
  const notes: Note[] = [];
  const ids = riders.map(({ id }) => id);
  const secret = options.secret ?? row.secret;
  if (origin.via === undefined)
    play.tell({ line: origin.line, by, action: row.id, riders: ids, notes, ...(secret && { secret }) });
  else {
    for (const term of new Set([origin.via, row.id, ...ids])) notes.push(flagNote(term));
    aside(play, origin, by, notes, secret);
  }
  if (options.force) notes.push(flagNote("forced"));
  if (row.time === "great") notes.push(totalNote("greatRounds", (row.span ?? 1) * (inputs.time ?? 1)));
  return notes;
}

/** The kinds of the actor's own effects that end with this action. */
function spentBy(
  play: Soda6Play,
  { by, actor, row, options }: Declaration,
  spent: Set<EffectKind>,
): EffectKind[] {
  if (options.reserve) spent.add("reserve");
  if (isAggressive(row)) spent.add("hidden");
  if (row.trait === "attack" || row.trait === "assault" || row.trait === "move") spent.add("focus");
  if (row.time === "standard" || isHostile(row)) spent.add("ambush");
  if (row.time === "standard") {
    spent.add("resolve");
    if (!row.does.some((primitive) => primitive.do === "effect" && primitive.kind === "snipe"))
      spent.add("snipe");
  }
  const ambush = spent.has("ambush") ? effectOf(actor, "ambush") : undefined;
  // S-R10: what an ambush outside combat has earned is kept for the round that it starts.
  if (ambush && isHostile(row) && !turnOf(play.state, by)) {
    if (ambush.value > 0) placeEffect(play, by, { kind: "initiative", value: ambush.value, ends: "round" });
    if (ambush.with?.unwary && row.check)
      placeEffect(play, by, { kind: "headStart", value: 0, ends: "round" });
  }
  return [...spent].filter((kind) => effectOf(actor, kind));
}

/** What one check sends to each of its targets. */
function hitsOf(
  play: Soda6Play,
  declared: Declaration,
  rolled: Roll,
  check: number,
): [string, Partial<Hit>][] {
  const { row, riders, inputs, options, aim, bill, origin } = declared;
  const lasts = riders.some(({ lasting }) => lasting) ? row.lastsAs : undefined;
  const does: readonly Primitive[] = lasts
    ? [{ do: "effect", kind: lasts, ends: "never" }, ...row.does.slice(1)]
    : row.does;
  const hits = (aim.checks[check] ?? []).map((target, place): [string, Partial<Hit>] => {
    const parts: Partial<Hit> = {
      riders: riders.map(({ id }) => id),
      does,
      result: rolled.result,
      extra: check === 0 && riders.some(({ energyToDamage }) => energyToDamage) ? bill.rest : 0,
      backfires: row.trait === "heal" && rolled.ones,
      with: carried(declared, target),
    };
    if (row.trait) parts.trait = row.trait;
    if (row.fails) parts.fails = row.fails;
    if (row.check) parts.approach = options.approach;
    if (aim.area) parts.area = true;
    if (origin.quiet) parts.quiet = true;
    if (rolled.failed) parts.failed = true;
    if (rolled.charged) parts.charged = rolled.charged;
    if (inputs.spare?.includes(target)) parts.spared = inputs.lower ?? Number.MAX_SAFE_INTEGER;
    if (row.lag && turnOf(play.state, declared.by)) {
      const [initiative = 0, quick = 0] = ORDER.rank(play.state, declared.by);
      const value = initiative - row.lag;
      parts.until = [value, quick];
      parts.notes = [totalNote("initiative", value)];
      parts.held = parts.answered = true;
    }
    const resist = resistApproach(play, declared, target);
    if (resist) parts.resist = resist;
    if (resist && rolled.resolve) parts.resolve = { ...rolled.resolve, ...(place > 0 && { stake: 0 }) };
    return [target, parts];
  });
  const [first] = hits;
  if (!first || aim.second === undefined || row.targets === "second") return hits;
  // A two-faced doctor diverts part of the healing.
  const asked = options.divert ?? (inputs.amount === undefined ? options.amount : undefined);
  const part = Math.min(rolled.result, Math.max(0, Math.floor(asked ?? rolled.result / 2)));
  return [
    [first[0], { ...first[1], result: rolled.result - part }],
    [aim.second, { ...first[1], result: part, backfires: false, with: { ...first[1].with, split: {} } }],
  ];
}

function carried(declared: Declaration, target: string): Carried {
  const { by, actor, row, riders, inputs, options, aim, state } = declared;
  const victim = actorOf(state, target);
  const terms: Carried = Object.assign({}, inputs);
  if (options.aspects) terms.aspects = options.aspects;
  if (row.targets === "second" && aim.second !== undefined) terms.second = aim.second;
  if (row.pierce && (!aim.area || !row.needs?.includes("weakPoint") || effectOf(victim, "weakPoint")))
    terms.pierce = row.pierce;
  if (riders.some(({ converts }) => converts) && victim.armor.value <= 0) terms.converted = inputs.amount;
  // A pursuer who falls in the same shared slot still counts (S-R11).
  if (row.id === "flee") terms.difficulty = thresholdOf(state, by);
  if (row.downs) terms.downs = row.downs;
  if (row.needs?.includes("driver")) Object.assign(terms, drivingTerms(declared));
  if (row.trait === "heal" && effectOf(actor, "killerMedic")) terms.drains = true;
  if (row.trait === "heal" && effectOf(actor, "sideEffect")) terms.saps = true;
  if (row.does.some((primitive) => primitive.do === "special" && primitive.rule === "harvest")) {
    terms.witnesses = neighbours(declared, by).filter(
      (id) => id !== target && effectsOf(actorOf(state, id), ...kindsWith("prevention")).length === 0,
    );
  }
  return terms;
}
