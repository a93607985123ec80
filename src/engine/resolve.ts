import { undoWithDependents } from "./cascade.ts";
import { edit, type Edit } from "./edit.ts";
import { ask, decline, landAll, landDue } from "./landing.ts";
import { Play, type Setting } from "./play.ts";
import type { GameRecord } from "./record.ts";
import { refusalOf, refuse, type Refusal } from "./refusal.ts";
import { endFight, endRound, startFight, welcome } from "./rounds.ts";
import type { Game, Step } from "./ruleset.ts";
import { nextSlot, settle } from "./settle.ts";
import { fightOf, rowsOf } from "./state.ts";
import { endTurn, interrupt, openSlot } from "./turns.ts";
import { resume, rewind } from "./undo.ts";

/** What a user asks for: steps that go on one card, taking something back, or changing a number. */
export type Intent<G extends Game> =
  | { steps: Step<G>[] }
  | { undo: string; cascade?: boolean }
  | { rewind: "slot" | "round" }
  | { resume: string }
  | Edit;

/** The record of what was done, and the reason for each step that was not. */
export interface Resolution {
  record?: GameRecord;
  refusals: Refusal[];
}

type Command = <G extends Game>(play: Play<G>, step: Step<G>) => void;

/** Steps that run the fight. They have no actor. */
const COMMANDS = new Map<string, Command>([
  [
    "start-combat",
    (play, step) => (fightOf(play.state) ? refuse("fightRunning") : startFight(play, step.targets ?? [])),
  ],
  ["next-slot", nextSlot],
  ["end-round", (play, step) => endRound(play, step.with)],
  ["end-combat", (play) => endFight(play, "end-combat")],
  ["dismiss-combat", (play) => endFight(play, "dismiss-combat")],
  // Only moves the order on, after the GM has added, removed or felled somebody.
  ["settle", welcome],
]);

/**
 * Resolves one request. It reads `setting.state` and changes nothing: the caller commits the record.
 * Of several steps, those that are legal go ahead.
 */
export function resolve<G extends Game>(
  setting: Setting<G>,
  intent: Intent<G>,
  history: () => readonly GameRecord[] = () => [],
): Resolution {
  const play = new Play(setting);
  const resolution: Resolution = { refusals: [] };
  if ("steps" in intent) {
    intent.steps.forEach((step, line) =>
      attempt(resolution, () => play.allOrNothing(() => take(play, step, line))),
    );
    if (setting.trial || resolution.refusals.length === intent.steps.length) return resolution;
    attempt(resolution, () => {
      settle(play);
      resolution.record = play.record();
    });
  } else {
    attempt(resolution, () => {
      if ("undo" in intent)
        resolution.record = undoWithDependents(play, history(), intent.undo, intent.cascade);
      else if ("edit" in intent) resolution.record = edit(play, intent);
      else if ("rewind" in intent) resolution.record = rewind(play, history(), intent.rewind);
      else resolution.record = resume(play, history(), intent.resume);
    });
  }
  return resolution;
}

function attempt({ refusals }: Resolution, body: () => void): void {
  const refusal = refusalOf(body);
  if (refusal) refusals.push(refusal);
}

function take<G extends Game>(play: Play<G>, step: Step<G>, line: number): void {
  const { by } = step;
  if (by === undefined) {
    const command = COMMANDS.get(step.do);
    if (command) return command(play, step);
    if (!play.rules.command) refuse("unknownAction", { detail: step.do });
    play.beat("act", play.setting.id, () => play.rules.command?.(play, step, line));
    return landDue(play);
  }
  if (!play.state.get("actors", by)) refuse("unknownActor", { detail: by });
  play.rules.admit?.(play, { ...step, by });
  if (step.do === "end-turn") return endTurn(play, by);
  const answered = play.rules.answers(play.state, step);
  if (step.do === "decline") decline(play, by);
  else {
    if (play.rules.cutsIn?.(step)) interrupt(play, by);
    else if (play.rules.takesTurn(step, play)) openSlot(play, by);
    play.beat("act", answered ?? play.setting.id, () => play.rules.act(play, { ...step, by }, line));
    landDue(play);
    if (answered === undefined) return;
  }
  const waiting = rowsOf(play.state, "pending").filter(({ held, target }) => !held && target === by);
  landAll(play, ask(play, waiting));
}
