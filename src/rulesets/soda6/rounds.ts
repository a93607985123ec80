import type { Note, Offer } from "../../engine/record.ts";
import { actorOf, isDead, isOut, shift } from "./actors.ts";
import { grantExtraAction, rollCheck } from "./check.ts";
import { noteDeath, reckon } from "./damage.ts";
import { attempt } from "./declare.ts";
import {
  clearEffects,
  editEffect,
  EFFECT_RULES,
  effectOf,
  effectsOf,
  hasEffects,
  kindsWith,
  LASTING,
  placeEffect,
  removeEffect,
  type Effect,
} from "./effects.ts";
import { approachFor } from "./gates.ts";
import { aside } from "./hits.ts";
import type { At, Soda6Play, Turn } from "./model.ts";
import { flagNote, totalNote } from "../../engine/notes.ts";
import type { Ending, Options } from "./options.ts";
import { perform } from "./primitives.ts";
import { NOT_CHARM } from "./rows/shared.ts";
import { withScript } from "./script.ts";
import { fall, touchDown } from "./special/air.ts";
import { coast } from "./special/driving.ts";
import { interrupt, offerPunishment } from "./triggers.ts";

const UPKEPT = kindsWith("upkeep");

/** The combatants that have any effect. The others have nothing to do between rounds. */
function affected(play: Soda6Play): string[] {
  return play.state
    .ids("seats")
    .filter((id) => play.state.get("actors", id) && hasEffects(actorOf(play.state, id)));
}

/** Runs `body` for each of these actors, and gives each that it says something about a place on the card. */
export function forEachActor(
  play: Soda6Play,
  line: number,
  ids: readonly string[],
  body: (id: string, notes: Note[]) => void,
): void {
  let index = 0;
  for (const target of ids) {
    if (!play.state.get("actors", target)) continue;
    const notes: Note[] = [];
    body(target, notes);
    if (notes.length > 0) play.report({ line, index: index++, target, notes });
  }
}

export function expire(play: Soda6Play, id: string, ...endings: Ending[]): void {
  for (const [key, { ends }] of Object.entries(actorOf(play.state, id).effects)) {
    if (endings.includes(ends)) removeEffect(play, id, key);
  }
}

/** One round's worth of a lasting effect. */
export function tick(play: Soda6Play, at: At, target: string, effect: Effect, notes: Note[]): void {
  const { kind, value, by = target, pin, secret } = effect;
  const { ticks } = EFFECT_RULES[kind];
  if (!ticks) return;
  notes.push(totalNote(kind, value));
  perform(
    play,
    ticks,
    {
      ...at,
      by,
      target,
      size: value,
      secret,
      key: play.newKey(),
      with: { ...effect.with, second: undefined, pin },
    },
    notes,
    [],
  );
}

/** S-R16: lasting harm, lasting healing, falls, inertia, deaths, and then what lasts a round expires. */
export function closeRound(play: Soda6Play): void {
  const at = { deed: play.deed, line: 0 };
  const ids = affected(play);
  const hurtCharging: string[] = [];
  // Deaths come last, so whoever is alive now still feels the ground.
  const alive = ids.filter((id) => !isDead(actorOf(play.state, id)));
  const before = play.reported;
  forEachActor(play, 0, alive, (id, notes) => {
    const actor = actorOf(play.state, id);
    if (effectOf(actor, "lastingDamage") && effectOf(actor, "charge")?.ends === "nextRound")
      hurtCharging.push(id);
    const lasting = [
      ...effectsOf(actor, "lastingDamage", "lastingHindrance"),
      ...effectsOf(actor, "lastingHealing"),
    ];
    const secret: Note[] = [];
    noteDeath(play, id, notes, () =>
      lasting.forEach(([, effect]) => tick(play, at, id, effect, effect.secret ? secret : notes)),
    );
    if (secret.length > 0) aside(play, at, id, secret, true);
  });
  // Vehicles have no seats, and a bystander may be falling too.
  const moving = play.state.ids("actors").filter((id) => {
    const actor = actorOf(play.state, id);
    return actor.speed || effectOf(actor, "fallSpeed");
  });
  for (const id of moving) fall(play, at, id, alive.includes(id));
  for (const id of moving) coast(play, at, id);
  for (const id of ids) reckon(play, at, id);
  for (const id of ids) expire(play, id, "round");
  for (const id of hurtCharging) offerPunishment(play, at, id);
  if (play.reported > before) play.tell({ line: 0, action: "end-round", riders: [], notes: [] });
}

/** A debt takes the actions that a round brings (S-10). */
export function refill(turn: Turn): void {
  const actions = 1 + turn.carry;
  Object.assign(turn, {
    actions: Math.max(0, actions),
    carry: Math.min(0, actions),
    taken: 0,
    maxRolled: false,
    used: {},
  });
}

/** S-R16: upkeep, holding ground, delayed actions, and then the chance to repeat what is sustained. */
export function openRound(play: Soda6Play, options: Options = {}): void {
  const at = { deed: play.deed, line: 1 };
  const before = play.reported;
  const ids = affected(play);
  const each = (body: (id: string) => void): void => ids.forEach((id) => isOut(play.state, id) || body(id));
  withScript(play, options.react, () => {
    each((id) => ready(play, at, id));
    each((id) => holdGround(play, at, id));
    each((id) => countDown(play, at, id));
    each(
      (id) => effectOf(actorOf(play.state, id), "sustaining") && interrupt(play, at, "roundStart", id, []),
    );
  });
  if (play.reported > before) play.tell({ line: 1, action: "start-round", riders: [], notes: [] });
}

function ready(play: Soda6Play, at: At, id: string): void {
  for (const [key, { kind, ends }] of Object.entries(actorOf(play.state, id).effects)) {
    if (ends === "nextRound") Object.assign(editEffect(play, id, key) ?? {}, { ends: "round" });
    if (kind !== "headStart") continue;
    removeEffect(play, id, key);
    grantExtraAction(play, id, []);
  }
  for (const [key, { kind, secret }] of effectsOf(actorOf(play.state, id), ...UPKEPT)) {
    const { upkeep = 0 } = EFFECT_RULES[kind];
    const notes: Note[] = [flagNote(kind)];
    if (actorOf(play.state, id).energy.value >= upkeep) shift(play, id, "energy", -upkeep, notes);
    else {
      removeEffect(play, id, key);
      notes.push(flagNote("lapses"));
    }
    aside(play, at, id, notes, secret);
  }
  reckon(play, at, id);
}

function holdGround(play: Soda6Play, at: At, by: string): void {
  for (const [key] of effectsOf(actorOf(play.state, by), "holdGround")) {
    const effect = editEffect(play, by, key);
    if (!effect) continue;
    if (--effect.value <= 0) effect.ends = "round";
    const actor = actorOf(play.state, by);
    const notes: Note[] = [flagNote("hold-ground")];
    const named = NOT_CHARM.find((approach) => approach === effect.with?.approach);
    const approach = approachFor(play, actor, "hold-ground", { approaches: NOT_CHARM }, named);
    const { result: value } = rollCheck(
      play,
      { by, approach, divide: [{ term: "hold-ground", value: 2 }] },
      notes,
    );
    const { secret } = effect;
    aside(play, at, by, notes, secret);
    const old = effectsOf(actor, "preventHarm");
    if (old.some(([, held]) => held.value >= value)) continue;
    for (const [oldKey] of old) removeEffect(play, by, oldKey);
    placeEffect(play, by, { kind: "preventHarm", value, ends: "combat", by, ...(secret && { secret }) });
    notes.push(totalNote("preventHarm", value));
  }
}

function countDown(play: Soda6Play, at: At, by: string): void {
  for (const [key] of effectsOf(actorOf(play.state, by), "delayed")) {
    const effect = editEffect(play, by, key);
    if (!effect || --effect.value > 0) continue;
    removeEffect(play, by, key);
    const { action } = effect.with ?? {};
    if (action) attempt(play, { ...action, by }, { ...at, via: "delayed-action" });
  }
}

/** S-13, S-R3 and S-R10: most effects end, survivors refill their energy, and overflow clears. */
export function closeFight(play: Soda6Play): void {
  const ids = play.state.ids("seats");
  // Vehicles and passengers may have escaped without a seat.
  for (const id of play.state.ids("actors")) clearEffects(play, id, "escaped");
  for (const id of affected(play)) touchDown(play, { deed: play.deed, line: 0 }, id);
  forEachActor(play, 0, ids, (id, notes) => {
    expire(play, id, "round", "nextRound", "combat");
    const actor = actorOf(play.state, id);
    if (!isDead(actor)) shift(play, id, "energy", actor.energy.max, notes);
    shift(play, id, "overflow", -actor.overflow, notes);
  });
  // With no more rounds, it is for the GM to say what becomes of a lasting effect.
  for (const target of ids.filter((id) => !isOut(play.state, id))) {
    for (const [effect, { kind, value, secret }] of effectsOf(actorOf(play.state, target), ...LASTING)) {
      const offers = ["remove-effect", "tick-effect"].map((action): Offer => ({
        action,
        with: { effect },
        gm: true,
      }));
      play.report({
        line: 0,
        index: play.newIndex(),
        target,
        notes: [totalNote(kind, value)],
        offers,
        ...(secret && { secret }),
      });
    }
  }
}
