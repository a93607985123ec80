import type { Beat, GameRecord } from "./record.ts";

/** A beat that still stands, and where it is recorded. */
export interface Standing {
  seq: number;
  place: number;
  beat: Beat;
}

/** The beats of these records, oldest first, that have not been taken back. */
export function standingBeats(history: readonly GameRecord[]): Standing[] {
  const reversed = new Set(history.flatMap(({ reverses = [] }) => reverses.map(String)));
  return history.flatMap(({ seq, beats }) =>
    beats.flatMap((beat, place) =>
      beat.kind === "undo" || beat.kind === "edit" || reversed.has(String([seq, place]))
        ? []
        : { seq, place, beat },
    ),
  );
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
