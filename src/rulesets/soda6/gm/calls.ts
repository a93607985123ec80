import { copyOf } from "../../../engine/change.ts";
import { deliver, restate } from "../../../engine/landing.ts";
import type { Note } from "../../../engine/record.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { Landed, Report } from "../../../engine/ruleset.ts";
import { pendingId, rowsOf } from "../../../engine/state.ts";
import { declare } from "../declare.ts";
import { aside, newHit } from "../hits.ts";
import type { ActorStep, At, CheckCall, Hit, Soda6Play } from "../model.ts";
import { flagNote, totalNote } from "../../../engine/notes.ts";
import type { Options } from "../options.ts";
import { takeGiven, withScript } from "../script.ts";

/** The GM asks for a check: against a difficulty, into a pool, or with neither as a contest among the targets. */
export function callForCheck(
  play: Soda6Play,
  at: At,
  targets: readonly string[],
  options: Options,
  notes: Note[],
): void {
  const { difficulty, pool, approach, matter } = options;
  if (pool === 0 || (pool !== undefined && difficulty !== undefined))
    refuse("badChoice", { action: "check", detail: "pool" });
  const call: CheckCall = { ...(approach && { approach }) };
  if (difficulty !== undefined) notes.push(totalNote("difficulty", (call.difficulty = difficulty)));
  else if (pool !== undefined) notes.push(totalNote("pool", (call.pool = pool)));
  else if (targets.length > 1) {
    call.contest = { by: "", result: -1, place: 0 };
    notes.push(flagNote("contest"));
  }
  const rows = targets.map((id, index) =>
    newHit(play, at, id, id, "check", {
      index,
      audience: "target",
      call: copyOf(call),
      with: matter ? { matter } : {},
    }),
  );
  for (const row of rows) deliver(play, row);
  if (!options.react) return;
  // Answers given in advance are all the answers: whoever has none declines.
  withScript(play, options.react, () => {
    const suits = (step: ActorStep): boolean =>
      step.do === "check" && siblings(play, at).some(({ target }) => target === step.by);
    for (let step = takeGiven(play, suits); step; step = takeGiven(play, suits)) {
      const { by } = step;
      for (const row of siblings(play, at).filter(({ target }) => target === by)) answerCall(play, row, step);
    }
  });
  for (const row of siblings(play, at)) dismiss(play, row);
}

function siblings(play: Soda6Play, { deed, line }: At): Readonly<Hit>[] {
  return rowsOf(play.state, "pending").filter((row) => row.call && row.deed === deed && row.line === line);
}

function dismiss(play: Soda6Play, row: Readonly<Hit>, call: CheckCall = row.call ?? {}): void {
  const { line, index, target } = row;
  play.state.remove("pending", pendingId(row));
  const { notes, after } = closeCall(play, row, call);
  play.report({ line, index, target, notes });
  after?.();
}

export function foreseeCall({ pool, approach }: CheckCall): Report {
  return {
    notes: pool === undefined ? [] : [totalNote("pool", pool)],
    offers: [{ action: "check", ...(approach && { with: { approach } }) }],
  };
}

export function answerCall(play: Soda6Play, row: Readonly<Hit>, step: ActorStep): void {
  const { deed, line, index: place, target: by, call: asked = {} } = row;
  const { difficulty, approach = step.with?.approach } = asked;
  if (step.do !== "check") refuse("nothingToAnswer", { actor: by });
  const options = { ...step.with, approach, difficulty, matter: row.with.matter };
  const { result } = declare(play, { by, do: step.do, with: options }, { deed, line, via: "check" }).rolled;
  const rows = siblings(play, row).map((sibling) => play.state.edit("pending", pendingId(sibling)));
  for (const { call, target } of rows) {
    if (!call) continue;
    if (target === by) call.rolled = true;
    if (call.pool !== undefined) call.pool = Math.max(0, call.pool - result);
    const best = call.contest;
    if (best && (result > best.result || (result === best.result && place < best.place)))
      call.contest = { by, result, place };
  }
  for (const sibling of rows) {
    // A pool stays open to everybody until it is gone.
    if (sibling.call?.pool) restate(play, sibling);
    else if (sibling.target === by || sibling.call?.pool === 0) dismiss(play, sibling);
  }
}

/** A check that is declined fails (S-9). The last row of a contest names its winner. */
export function closeCall(play: Soda6Play, row: Readonly<Hit>, { rolled, pool, contest }: CheckCall): Landed {
  const flags = pool === 0 ? ["success"] : rolled && pool === undefined ? ["rolled"] : ["passes", "failure"];
  const notes = flags.map(flagNote);
  if (!contest?.by || siblings(play, row).length > 0) return { notes };
  return {
    notes,
    after: () => aside(play, row, contest.by, [totalNote("winner", contest.result)]),
  };
}
