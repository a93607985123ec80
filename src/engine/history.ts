import type { Beat, GameRecord } from "./record.ts";
import { automaticId } from "./rounds.ts";

/** A beat that still stands, and where it is recorded. */
export interface Standing {
  seq: number;
  place: number;
  beat: Beat;
}

/** The beats of these records, oldest first, that have not been taken back. */
export function standingBeats(history: readonly GameRecord[]): Standing[] {
  const reversed = new Map<number, Set<number>>();
  for (const { reverses = [] } of history)
    for (const [seq, place] of reverses)
      reversed.set(seq, (reversed.get(seq) ?? new Set<number>()).add(place));
  const standing: Standing[] = [];
  for (const { seq, beats } of history)
    beats.forEach((beat, place) => {
      if (beat.kind !== "undo" && beat.kind !== "edit" && !reversed.get(seq)?.has(place))
        standing.push({ seq, place, beat });
    });
  return standing;
}

/** The beats that stand from the record in which the oldest of these deeds began. Nothing earlier is theirs. */
export function standingSince(history: readonly GameRecord[], deeds: Iterable<string>): Standing[] {
  let start = history.length;
  for (const deed of deeds) {
    const origin = history.findLastIndex(
      ({ id, beats }) =>
        (id === deed || automaticId(id) === deed) && beats.some((beat) => beat.deed === deed),
    );
    start = Math.min(start, Math.max(0, origin));
  }
  return standingBeats(history.slice(start));
}

/** Where the newest record's closing run of flow begins: what followed by itself from its last act. */
export function startOfFlow(beats: readonly Standing[], end: number): number {
  const seq = beats[end]?.seq;
  let start = end + 1;
  while (beats[start - 1]?.seq === seq && beats[start - 1]?.beat.kind === "flow") start--;
  return start;
}

/** The beats that going back a slot or a round would reverse. Empty if there is none to go back to. */
export function rewound(history: readonly GameRecord[], fight: string, span: "slot" | "round"): Standing[] {
  const beats = standingBeats(history).filter(({ beat }) => beat.at?.[0] === fight);
  const last = beats.findLastIndex(({ beat }) => (span === "slot" ? beat.advances : beat.advances === span));
  return last < 0 ? [] : beats.slice(startOfFlow(beats, last));
}

/** The deeds that were declared in these beats. */
export function declaredIn(beats: readonly Standing[]): string[] {
  return [...new Set(beats.flatMap(({ beat }) => (beat.lines.length > 0 ? (beat.deed ?? []) : [])))];
}
