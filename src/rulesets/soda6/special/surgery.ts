import type { Note } from "../../../engine/record.ts";
import { actorOf, alter, editActor } from "../actors.ts";
import { effectsOf, placeEffect, removeEffect } from "../effects.ts";
import type { Soda6Play } from "../model.ts";
import { changeNote, flagNote } from "../../../engine/notes.ts";
import { horrify, type Later, type Stroke } from "../primitives.ts";

/** S-R7: it fails if the target has gained armor by now, and the horror comes only once the organ is out. */
export function harvest(play: Soda6Play, stroke: Stroke, notes: Note[], later: Later): void {
  const {
    target,
    key,
    with: { organ = "blood" },
  } = stroke;
  if (actorOf(play.state, target).armor.value > 0) {
    notes.push(flagNote("fizzles"));
    return;
  }
  placeEffect(play, target, { kind: "missingOrgan", value: 0, ends: "never", with: { organ } }, key);
  editActor(play, target).slain = true;
  notes.push(changeNote(organ, -1));
  later.push(() => horrify(play, { do: "sanity", dice: [3, 2], on: "witnesses" }, stroke));
}

export function transplant(
  play: Soda6Play,
  { target, with: { organ = "blood" } }: Stroke,
  notes: Note[],
): void {
  const of = (kind: "createdOrgan" | "missingOrgan"): string[] =>
    effectsOf(actorOf(play.state, target), kind).flatMap(([key, effect]) =>
      effect.with?.organ === organ ? key : [],
    );
  for (const key of [...of("createdOrgan").slice(0, 1), ...of("missingOrgan")])
    removeEffect(play, target, key);
  notes.push(changeNote(organ, 1));
}

export function revive(play: Soda6Play, target: string, notes: Note[]): void {
  const patient = editActor(play, target);
  if (patient.life.max < 1) alter(play, target, "life", 1);
  notes.push(changeNote("life", 1 - patient.life.value));
  patient.life.value = 1;
  patient.slain = false;
  patient.deadHours = 0;
}
