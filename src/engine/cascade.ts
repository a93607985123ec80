import { Play } from "./play.ts";
import type { GameRecord } from "./record.ts";
import { refusalOf, refuse } from "./refusal.ts";
import type { Game } from "./ruleset.ts";
import { undo, undoSince } from "./undo.ts";
import { declaredIn, standingBeats } from "./history.ts";

/** The deeds that stand in the way of an undo: none if only the order's moving on does, and `undefined` if nothing. */
function blockersOf<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  deed: string,
): string[] | undefined {
  const refusal = refusalOf(() => undo(play.scratch(), history, deed));
  if (refusal && refusal.reason !== "dependedOn") refuse(refusal.reason);
  const declared = declaredIn(standingBeats(history));
  return refusal?.deeds?.filter((other) => declared.includes(other));
}

function cascade<G extends Game>(play: Play<G>, history: readonly GameRecord[], deed: string): GameRecord {
  const [reverses, undoes]: [NonNullable<GameRecord["reverses"]>, string[]] = [[], []];
  const soFar = (): GameRecord => ({ ...play.record(), reverses, undoes });
  for (const wanted = [deed]; wanted.length > 0;) {
    const next = wanted.at(-1) ?? deed;
    if (undoes.includes(next)) {
      wanted.pop();
      continue;
    }
    const records = [...history, soFar()];
    const blockers = blockersOf(play, records, next);
    const newest = blockers?.findLast((other) => !wanted.includes(other));
    if (newest !== undefined) wanted.push(newest);
    else {
      const record = (blockers ? undoSince : undo)(play, records, next);
      reverses.push(...(record.reverses ?? []));
      undoes.push(...new Set([next, ...(record.undoes ?? [])]));
    }
  }
  return soFar();
}

/** Takes back a deed. If later ones depend on it, it names them all, or `withDependents` takes them back too. */
export function undoWithDependents<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  deed: string,
  withDependents = false,
): GameRecord {
  if (withDependents) return cascade(play, history, deed);
  let record: GameRecord | undefined;
  const refusal = refusalOf(() => play.allOrNothing(() => (record = undo(play, history, deed))));
  if (record) return record;
  if (refusal?.reason !== "dependedOn") return refuse(refusal?.reason ?? "tooOld");
  const { undoes = [] } = cascade(play.scratch(), history, deed);
  return refuse("dependedOn", { deeds: undoes.filter((other) => other !== deed).reverse() });
}
