import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import type { Vocabulary } from "../../engine/scenario/format.ts";
import { vocabularyOf } from "../shared/vocabulary.ts";
import { phases } from "./book.ts";
import type { PhasesGame } from "./model.ts";
import { isHolding, isOnFullDefense, scoreOf } from "./order.ts";
import { incapacityOf, isBleeding, isDead } from "./stats.ts";

export const phasesVocabulary: Vocabulary<PhasesGame> = vocabularyOf(phases, {
  // A shell is synthetic whatever this says.
  actorFields: { synth: v.optional(v.boolean()) },
  faceOf: (written, size) => (size !== 100 ? written : written > 99 ? undefined : written || 100),
  actor(row, written) {
    // A new sheet lists a few skills to fill in. A case has only those that it names.
    const named = isBranch(written.skills) ? written.skills : {};
    row.skills = Object.fromEntries(
      Object.entries(row.skills).filter(([name]) => Object.hasOwn(named, name)),
    );
    if (written.moxieMax === undefined) row.moxieMax = row.moxie.value;
  },
  read(state, id, path) {
    const actor = state.get("actors", id);
    if (!actor) return undefined;
    switch (path) {
      case "score":
        return scoreOf(state, id) ?? null;
      case "held":
        return isHolding(state, id);
      case "fullDefense":
        return isOnFullDefense(state, id);
      case "state":
        return isDead(actor) ? "dead" : incapacityOf(actor) ? "out" : "ok";
      case "bleeding":
        return isBleeding(actor);
      case "surprised":
        return state.get("seats", id)?.turn.surprised ?? false;
    }
    const derived = phases.actors[actor.kind]?.derived?.(actor) ?? {};
    return Object.hasOwn(derived, path) ? derived[path] : undefined;
  },
});
