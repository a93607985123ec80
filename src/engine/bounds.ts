import { diffRow, type Change } from "./change.ts";
import { standingBeats, type Standing } from "./history.ts";
import type { Play } from "./play.ts";
import type { GameRecord } from "./record.ts";
import type { Game } from "./ruleset.ts";

/**
 * Pulls the numbers that a reversal moved back into range. The correction is booked to the deeds that it makes
 * void: once a hit is undone, the heal that mended it did nothing, and undoing that heal must not wound.
 */
export function keepInBounds<G extends Game>(
  play: Play<G>,
  history: readonly GameRecord[],
  reversed: readonly Standing[],
): void {
  const gone = new Set(reversed.map(({ beat }) => beat));
  const moved = [...gone].flatMap(({ changes }) => changes).filter(({ table }) => table === "actors");
  const corrections: Change[] = [];
  for (const id of new Set(moved.map((change) => change.id))) {
    if (!play.state.get("actors", id)) continue;
    const actor = play.scratch().state.edit("actors", id);
    play.rules.bound(actor);
    diffRow(corrections, "actors", id, play.state.get("actors", id), actor);
  }

  if (corrections.length === 0) return;
  const standing = standingBeats(history).filter(({ beat }) => !gone.has(beat));
  for (const correction of corrections) {
    // Any other value that is out of range was put there by the GM.
    if (!moved.some((change) => sameValue(change, correction))) continue;
    let left = correction.by ?? 0;
    for (const [deed, share] of sharesOf(standing, correction)) {
      if (share * left >= 0) continue;
      const by = Math.abs(share) < Math.abs(left) ? -share : left;
      play.beat("flow", deed, () => play.state.apply({ ...correction, by }));
      left -= by;
    }
    if (left !== 0) play.beat("undo", undefined, () => play.state.apply({ ...correction, by: left }));
  }
}

/** How far each deed has moved one number in all, newest deed first. */
function sharesOf(beats: readonly Standing[], number: Change): Map<string, number> {
  const shares = new Map<string, number>();
  for (const { beat } of beats.toReversed()) {
    const by = beat.changes.find((change) => sameValue(change, number))?.by;
    if (beat.deed !== undefined && by !== undefined) shares.set(beat.deed, (shares.get(beat.deed) ?? 0) + by);
  }
  return shares;
}

function sameValue(a: Change, b: Change): boolean {
  return a.table === b.table && a.id === b.id && String(a.path) === String(b.path);
}
