import { flagNote, totalNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { MOST_DICE } from "../shared/dice.ts";
import { remember } from "../shared/rules.ts";
import { requireStat, statChoices } from "./checks.ts";
import type { HexAction, HexPlay } from "./model.ts";
import { EXTREME, REGULAR, beats, rollStat } from "./percentile.ts";
import { chanceOf, movOf, pilotOf, requireAble } from "./sheet.ts";

/** HX-37. On foot it is CON, and in a vehicle its driver's skill, unless `stat` names another. */
function rollSpeed(play: HexPlay, id: string, stat: string | undefined, notes: Note[]): number {
  const actor = actorOf(play.state, id);
  const level = rollStat(
    play,
    pilotOf(play.state, id),
    stat ?? (actor.kind === "vehicle" ? actor.skill : "con"),
    notes,
  );
  const mov = movOf(actor) + Number(level >= REGULAR) + Number(level >= EXTREME);
  notes.push(totalNote("mov", mov));
  return mov;
}

export const chase: HexAction = {
  icon: "flag-checkered",
  category: "movement",
  targets: [1, 1],
  inputs: [
    { name: "stat", kind: "choice", choices: ({ state }, { by }) => statChoices(state, by) },
    {
      name: "quarryStat",
      kind: "choice",
      choices: ({ state }, { targets: [quarry = ""] }) => statChoices(state, quarry),
    },
  ],
  play(play, { by, targets: [quarry = ""], options: { stat, quarryStat }, line, notes }) {
    const { state } = play;
    const [hunter, runner] = [pilotOf(state, by), pilotOf(state, quarry)];
    requireAble(state, by);
    requireAble(state, quarry);
    if (hunter === runner) refuse("notSelf", { action: "chase" });
    if (stat !== undefined) requireStat(state, hunter, stat);
    if (quarryStat !== undefined) requireStat(state, runner, quarryStat);
    const fleeing: Note[] = [];
    const lead = rollSpeed(play, by, stat, notes) - rollSpeed(play, quarry, quarryStat, fleeing);
    const dexOf = (id: string): number => chanceOf(state.get("actors", id), "dex");
    // HX-38, HX-R17.
    const caught =
      lead >= 0 &&
      beats(
        rollStat(play, hunter, "dex", notes, lead, MOST_DICE - 1),
        rollStat(play, runner, "dex", fleeing),
        dexOf(hunter) > dexOf(runner),
      );
    if (lead < 0) notes.push(flagNote("outrun"));
    if (caught) state.edit("actors", quarry).escaped = "";
    for (const id of [by, quarry]) remember(play, id, { caught: caught && id === quarry });
    play.report({
      line,
      index: 0,
      target: quarry,
      notes: [...fleeing, flagNote(caught ? "caught" : "escaped")],
    });
  },
};
