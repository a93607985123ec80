import type { GameRecord, Note } from "../../../engine/record.ts";
import { actorOf, editActor, isDead, shift } from "../actors.ts";
import { reckon } from "../damage.ts";
import { wearPool } from "../effects.ts";
import type { At, Soda6Play } from "../model.ts";
import { changeNote, flagNote } from "../../../engine/notes.ts";
import { HOURS_A_DAY } from "../roll.ts";
import { expire, forEachActor } from "../rounds.ts";
import { settingOf } from "../settings.ts";

export const GREAT_ROUND_HOURS = 4;

export function rest(play: Soda6Play, id: string, notes: Note[]): void {
  const actor = editActor(play, id);
  actor.awake = 0;
  notes.push(flagNote("rested"));
  const heals = settingOf(play.stage, "restHeals");
  for (const stat of heals ? (["energy", "armor", "life"] as const) : (["energy", "armor"] as const))
    shift(play, id, stat, actor[stat].max - actor[stat].value, notes);
  if (heals) shift(play, id, "weakness", -actor.weakness, notes);
}

/** Lets great rounds pass for everybody. Those who do not rest tire (S-14). */
export function passTime(
  play: Soda6Play,
  at: At,
  rounds: number,
  resting: readonly string[],
  told: Note[],
): void {
  told.push(changeNote("hours", rounds * GREAT_ROUND_HOURS));
  const ids = play.state.ids("actors");
  forEachActor(play, at.line, ids, (id, notes) => {
    expire(play, id, "round", "nextRound", "greatRound");
    for (const [key, { ends }] of Object.entries(actorOf(play.state, id).effects))
      if (ends === "day") wearPool(play, id, key, rounds * GREAT_ROUND_HOURS);
    if (actorOf(play.state, id).kind === "vehicle") return;
    const actor = editActor(play, id);
    actor.deadHours = isDead(actor) ? actor.deadHours + rounds * GREAT_ROUND_HOURS : 0;
    if (isDead(actor)) return;
    if (resting.includes(id)) return rest(play, id, notes);
    for (let round = 0; round < rounds; round++) {
      actor.awake += GREAT_ROUND_HOURS;
      if (actor.awake > HOURS_A_DAY) shift(play, id, "energy", -Math.floor(actor.awake / HOURS_A_DAY), notes);
    }
  });
  for (const id of ids) reckon(play, at, id);
}

/** The hours by which a record moves the clock. To take it back, subtract those of the record reversed. */
export function hoursPassed({ beats }: GameRecord): number {
  const notes = beats.flatMap(({ lines }) => lines.flatMap((line) => line.notes));
  return notes.reduce(
    (hours, note) => hours + (note.kind === "change" && note.term === "hours" ? note.value : 0),
    0,
  );
}
