import type { Note } from "../../../engine/record.ts";
import { actorOf, areAllies, neighbours, shift } from "../actors.ts";
import { reckon } from "../damage.ts";
import { EFFECT_RULES, effectsOf, kindsWith, placeEffect, removeEffect } from "../effects.ts";
import { aside } from "../hits.ts";
import type { Soda6Play } from "../model.ts";
import { flagNote } from "../../../engine/notes.ts";
import { leaveEffect, type Later, type Stroke } from "../primitives.ts";
import { effect } from "../rows/shared.ts";
import { posesOf } from "../secrets.ts";

const RIGHT_GUESS = 2;
const WRONG_GUESS = -4;

/** Initiative +1 for each condition. A new ambush takes the place of one that has not been sprung. */
export function ambush(play: Soda6Play, stroke: Stroke, notes: Note[]): void {
  const {
    by,
    target,
    with: { unwary, misplaced },
  } = stroke;
  const around = neighbours(play, target);
  const friends = around.filter((id) => areAllies(play.state, by, id)).length;
  const outnumbered = friends >= 2 && around.length - friends === 1;
  const met = Object.entries({ unwary, misplaced, outnumbered }).filter(([, holds]) => holds);
  for (const [term] of met) notes.push(flagNote(term));
  for (const [key] of effectsOf(actorOf(play.state, by), "ambush")) removeEffect(play, by, key);
  const primitive = { ...effect("ambush", "combat", "self"), ...(misplaced && { twin: "misled" as const }) };
  leaveEffect(play, primitive, { ...stroke, size: met.length }, notes);
}

export function predict(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const poses = posesOf(actorOf(play.state, stroke.target));
  const learnt = { ...stroke, secret: true, with: { poses } };
  leaveEffect(play, { ...effect("predicted", "round", "self"), replaces: true }, learnt, notes);
  const seen: Note[] = ["predicted", ...poses].map(flagNote);
  later.push(() => aside(play, stroke, stroke.by, seen, true));
}

/** A guess is right if it names a pose, or a delayed action's kind or, as second target, its aim. */
export function seeThrough(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const {
    by,
    target,
    with: { effect: guess, second },
  } = stroke;
  const found = effectsOf(actorOf(play.state, target), "delayed", ...kindsWith("pose")).find(
    ([, { kind, with: plan }]) => {
      if (kind !== "delayed") return EFFECT_RULES[kind].pose === guess;
      return (
        plan?.action?.do === guess ||
        (second !== undefined && (plan?.action?.targets ?? [target]).includes(second))
      );
    },
  );
  notes.push(flagNote(found ? "success" : "failure"));
  if (found) {
    removeEffect(play, target, found[0]);
    notes.push({ kind: "change", term: found[1].kind, value: -1 });
  } else placeEffect(play, by, { kind: "baffled", value: 0, ends: "round" });
  later.push(() => {
    const own: Note[] = [];
    shift(play, by, "energy", found ? RIGHT_GUESS : WRONG_GUESS, own);
    aside(play, stroke, by, own);
    reckon(play, stroke, by);
  });
}
