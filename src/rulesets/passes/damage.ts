import { burdenNote, flagNote, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import type { Blow, Game, Test } from "./model.ts";
import { attempt, type Sequel } from "./pool.ts";
import { isDead, isDown, fighterOf, trackOf } from "./sheet.ts";

/** Ten minutes of three-second rounds. */
const NAUSEA_ROUNDS = 200;

/** PS-B7 */
function harm({ state }: Game, id: string, blow: Blow, boxes: number, notes: Note[]): void {
  if (boxes <= 0) return void notes.push(flagNote("unhurt"));
  const actor = state.edit("actors", id);
  const { bod = 3, wil, stun, physical } = actor;
  const stunned = blow.stun && stun ? Math.max(0, Math.min(boxes, trackOf(wil) - stun.value)) : 0;
  if (stun && stunned > 0) {
    stun.value += stunned;
    notes.push(burdenNote("stun", stunned));
  }
  if (physical && boxes > stunned) {
    physical.value += boxes - stunned;
    notes.push(burdenNote("physical", boxes - stunned));
  }
  if (isDown(actor)) notes.push(flagNote(isDead(actor) ? "dead" : "out"));
  if (actor.kind === "vehicle" || blow.kind === "drain") return;
  if (boxes >= bod) {
    actor.prone = true;
    notes.push(flagNote("prone"));
  }
  // PS-22, PS-R10
  if (blow.sound && boxes > bod) {
    Object.assign(actor, { retching: 3, nausea: NAUSEA_ROUNDS });
    notes.push(flagNote("nauseous"));
  }
}

export const SOAK: Sequel = {
  term: "soak",
  finish(play, { by, blow }, { hits }, notes) {
    if (blow) harm(play, by, blow, blow.dv - hits, notes);
  },
};

export const DRAIN: Sequel = { ...SOAK, term: "drain" };

/** A blow has got past its target's defence, with any net hits in its `dv` (PS-B6, PS-R8). */
export function strike(play: Game, { by, line }: Test, hit: Blow, notes: Note[]): void {
  const { kind, bod, armor: worn } = fighterOf(play.state, by);
  const spell = hit.kind === "spell";
  const rated = spell
    ? Math.ceil(worn.impact / 2)
    : (hit.impact ? worn.impact : worn.ballistic) + (hit.ap ?? 0);
  const armor = Math.max(0, rated);
  const blow = { ...hit, dv: hit.dv + (hit.bonus ?? 0), stun: hit.stun || (!spell && hit.dv <= armor) };
  notes.push(totalNote("dv", blow.dv));
  if (blow.stun && !hit.stun) notes.push(flagNote("blunted"));
  // PS-B10
  if (blow.stun && kind === "vehicle") return void notes.push(flagNote("unhurt"));
  if (spell && !hit.indirect) return harm(play, by, blow, blow.dv, notes);
  if (armor > 0) notes.push(veiled(totalNote("armor", armor)));
  attempt(play, SOAK, { by, line, targets: [], options: {}, blow }, { base: bod + armor }, notes);
}
