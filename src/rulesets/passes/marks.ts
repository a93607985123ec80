import type { Mark } from "../shared/book.ts";
import { countMarks, marksFor } from "../shared/marks.ts";
import { intrusionsOf } from "./detection.ts";
import type { Board } from "./model.ts";
import { edgeLeft, filled, isDead, isDown, skillLimit, woundsOf } from "./sheet.ts";
import { scoreOf } from "./turn.ts";

export function marks({ state }: Board, id: string): Mark[] {
  const actor = state.get("actors", id);
  if (!actor) return [];
  const sheet = filled(actor);
  const seat = state.get("seats", id);
  const shown = marksFor({
    out: isDown(actor) && !isDead(actor),
    prone: sheet.prone,
    retching: Math.max(0, sheet.retching),
    nauseous: sheet.nausea > 0,
    passes: seat && seat.passes > 1 && seat.passes,
    belowZero: (scoreOf(state, id) ?? 0) < 0,
    dodging: seat?.dodging,
    "full-defense": seat?.fullDefense,
    covered: seat?.turn.covered,
    owed: seat?.owed,
    delayed: seat?.delayed,
    aimed: seat?.aimed,
    running: seat && seat.moved > Math.max(0, sheet.walk) * 100,
  });
  const secret = {
    wounds: -woundsOf(actor),
    defences: -Math.max(0, seat?.defences ?? 0),
    services: sheet.services,
    // PS-1, for ratings typed on the sheet.
    overLimit:
      actor.kind === "character" &&
      Object.entries(sheet.skills).filter(([skill, value]) => value > skillLimit(sheet, skill)).length,
  };
  const hackers = intrusionsOf(actor).flatMap(([about, { detection, ...rest }]) =>
    state.get("actors", about)
      ? [
          { term: "detection", value: detection, about, veiled: true },
          ...marksFor(rest, { about, veiled: true }),
        ]
      : [],
  );
  return [...shown, ...marksFor(secret, { veiled: true }), ...hackers];
}

export function budget({ state }: Board, id: string): Mark[] {
  const [actor, seat] = [state.get("actors", id), state.get("seats", id)];
  if (!actor) return [];
  const sheet = filled(actor);
  const left = {
    ...(seat?.rolled && {
      free: seat.turn.free,
      simple: seat.turn.simple,
      attack: Number(!seat.turn.attacked),
      metres: Math.max(0, Math.floor(sheet.run - seat.moved / 100)),
    }),
    ...(actor.edge !== undefined && { edge: edgeLeft(sheet) }),
  };
  return countMarks(left);
}
