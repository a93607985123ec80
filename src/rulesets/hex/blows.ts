import { send } from "../../engine/landing.ts";
import { flagNote, nameNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Landed } from "../../engine/ruleset.ts";
import { pendingId } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import { provoke, rowOf } from "../shared/rules.ts";
import { clash } from "./clash.ts";
import type { Blow, HexBoard, HexPlay, Row, Victim, Way } from "./model.ts";
import { askersIn, coverersOf, siblingsOf } from "./reactions.ts";
import { buildOf, isAble, isPresent } from "./sheet.ts";
import { requireReach } from "./targeting.ts";
import { isLoaded, spendRound, wield } from "./weapons.ts";

/** HX-B4. */
export function manoeuvreOf(board: HexBoard, by: string, target: string, goal: Blow["goal"]): Blow {
  const { state } = board;
  const shortfall = buildOf(actorOf(state, target)) - buildOf(actorOf(state, by));
  requireReach(board, by, target);
  if (shortfall >= 3) refuse("tooBig", { actor: by, target });
  return { arm: wield(state, by), goal, bonus: shortfall > 0 ? -shortfall : 0 };
}

/** Sends one attack roll to its targets. It is made once they have all answered (HX-R4). */
export function sendBlow(
  play: HexPlay,
  from: { by: string; line: number },
  blow: Blow,
  targets: readonly string[],
  way?: Way,
): void {
  const { by } = from;
  const roll = play.newIndex();
  const rowFor = (target: string, index: number): Row =>
    rowOf(play, from, index, { target, roll, blow, ...(way && { way }) });
  spendRound(play, blow.arm);
  if (targets.length === 0) return void clash(play, rowFor(by, roll), blow, []);
  provoke(play, by, ...targets);
  const askers = play.setting.assisted ? askersIn(play) : [];
  for (const target of targets) {
    const row = rowFor(target, play.newIndex());
    // Somebody who is never asked still waits for a neighbour who may want to cover them.
    if (coverersOf(play, row, askers).length > 0) row.audience = "target";
    send(play, row);
  }
}

function victimOf({ index, target, answer, covered, doubled }: Victim): Victim {
  return { index, target, answer, covered, doubled };
}

/** What a target's line shows until the roll is made. */
export function waitingNotes({ covered, answer }: Victim): Note[] {
  return [
    ...(covered === undefined ? [] : [flagNote("cover"), nameNote("cover", covered)]),
    ...(answer ? [flagNote(answer.as)] : []),
  ];
}

/** HX-33, HX-R16. It ends early with the shooter's senses or its ammunition, and at a table with the target's life. */
function nextShot(play: HexPlay, row: Readonly<Row>, blow: Blow): void {
  const { state } = play;
  if (!blow.volley?.left) return;
  const { left, target } = blow.volley;
  if (
    isAble(state.get("actors", row.by)) &&
    (!play.setting.assisted || isPresent(state, state.get("actors", target))) &&
    isLoaded(state, blow.arm)
  )
    sendBlow(play, row, { ...blow, volley: { left: left - 1, target } }, [target]);
}

/** `goOn` resumes the move that the blow interrupted. */
export function landBlow(play: HexPlay, row: Readonly<Row>, blow: Blow, goOn: () => void): Landed {
  const { state, setting } = play;
  const siblings = siblingsOf(state, row);
  const done = [row, ...siblings.filter(({ asked }) => !asked)];
  for (const each of done) state.remove("pending", pendingId(each));
  const victims: Victim[] = [];
  for (const each of done) victims.push(victimOf(each), ...(each.waiting ?? []));
  const open = siblings.filter(({ asked }) => asked);
  const [next] = open;
  if (next) state.edit("pending", pendingId(next)).waiting = [...(next.waiting ?? []), ...victims];
  // At a table nobody may see the roll before declaring, so whoever answers last carries the others' answers.
  // In a scenario nobody sees it, and each answer resolves at once.
  if (next && setting.assisted) {
    const notes = (each: Victim): Note[] => [...waitingNotes(each), flagNote("waiting")];
    for (const each of done.slice(1))
      play.report({ line: each.line, index: each.index, target: each.target, notes: notes(each) });
    return { notes: notes(row) };
  }
  const unmet = (row.made ? done : victims).toSorted((a, b) => a.index - b.index);
  const { hit, notes } = clash(play, row, blow, unmet, open);
  // HX-8.
  if (hit && blow.goal === "block") return { notes };
  return { notes, after: row.way ? goOn : () => nextShot(play, row, blow) };
}
