import type { Note } from "../../engine/record.ts";
import type { Report } from "../../engine/ruleset.ts";
import { actorOf, isDead } from "./actors.ts";
import { ACTIONS, isHostile } from "./catalogue.ts";
import { dealDamage, wound } from "./damage.ts";
import { isLasting, wearGuards, weigh } from "./defence.ts";
import { EFFECT_RULES, effectsOf, placeEffect, removeEffect } from "./effects.ts";
import { heal } from "./healing.ts";
import type { Hit, Soda6Play } from "./model.ts";
import type { Primitive } from "./row.ts";

/** Who does a primitive to whom, and how much of it. */
export interface Stroke {
  by: string | undefined;
  target: string;
  size: number;
  with: Hit["with"];
}

/** A shared slot lands hits, then healing, then new effects and moves (S-R11). */
const PHASES: Record<Primitive["do"], number> = { damage: 0, heal: 1, effect: 2, clear: 2, relocate: 2 };

function primitivesOf(hit: Readonly<Hit>): readonly Primitive[] {
  const row = ACTIONS.get(hit.action);
  return row?.lastsAs && isLasting(hit)
    ? [{ do: "effect", kind: row.lastsAs, ends: "never" }]
    : (row?.does ?? []);
}

export function landingPhase(hit: Readonly<Hit>): number {
  return Math.min(...primitivesOf(hit).map((primitive) => PHASES[primitive.do]));
}

export function land(play: Soda6Play, hit: Readonly<Hit>): Report {
  const { by, target } = hit;
  if (!play.state.get("actors", target)) return { notes: [{ kind: "flag", term: "gone" }] };
  const weighed = weigh(hit);
  const { row, notes } = weighed;
  const size = row.trait === "attack" ? weighed.damage : weighed.effect;
  wearGuards(play, hit, weighed);
  noteDeath(play, target, notes, () => {
    if (hit.backfires) wound(play, undefined, target, 1, notes);
    else
      for (const primitive of primitivesOf(hit))
        perform(play, primitive, { by, target, size, with: hit.with }, notes);
  });
  // The attacker is revealed as the hit lands, so that a shared slot's members all see it alike.
  const attacker = isHostile(row) && play.state.get("actors", by);
  if (attacker) for (const [key] of effectsOf(attacker, "hidden")) removeEffect(play, by, key);
  if (isHostile(row) && size > 0 && by !== target) play.provoked.push(by, target);
  return { notes };
}

/** Runs `body`, and notes whether it felled the actor or brought it back from the brink. */
export function noteDeath(play: Soda6Play, id: string, notes: Note[], body: () => void): void {
  const wasDead = isDead(actorOf(play.state, id));
  body();
  const actor = actorOf(play.state, id);
  if (isDead(actor) === wasDead) return;
  notes.push({ kind: "flag", term: wasDead ? "rescued" : actor.kind === "vehicle" ? "wrecked" : "dead" });
}

export function perform(play: Soda6Play, primitive: Primitive, stroke: Stroke, notes: Note[]): void {
  const { by, target, size } = stroke;
  switch (primitive.do) {
    case "damage":
      return dealDamage(play, by, target, size, notes);
    case "heal":
      return heal(play, target, size, primitive.stats, stroke.with.split, notes);
    case "effect": {
      const { kind, ends } = primitive;
      if (size <= 0 && !EFFECT_RULES[kind].keptAtZero) return;
      // A lasting hindrance hands its pin on to what it lays each round.
      const pin = stroke.with.pin && (kind === "hindrance" || kind === "lastingHindrance");
      placeEffect(play, target, {
        kind,
        ends,
        value: size,
        ...(by !== undefined && { by }),
        ...(pin && { pin }),
      });
      notes.push({ kind: "change", term: kind, value: size });
      return;
    }
    case "clear":
      for (const [key, { kind, value }] of effectsOf(actorOf(play.state, target), ...primitive.kinds).slice(
        0,
        1,
      )) {
        removeEffect(play, target, key);
        notes.push({ kind: "change", term: kind, value: -value });
      }
      return;
    case "relocate": {
      const actor = play.state.edit("actors", target);
      actor.zone = stroke.with.to ?? actor.zone;
      actor.spot = stroke.with.spot ?? actor.spot;
      notes.push({ kind: "flag", term: "moved" });
    }
  }
}
