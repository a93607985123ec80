import { flagNote, totalNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Report } from "../../engine/ruleset.ts";
import { DRAIN, SOAK } from "./damage.ts";
import { DEFENCE, defenceOffers, defend } from "./defence.ts";
import { COMMAND, ENTRY, SCRUB, SPOOF } from "./hacking.ts";
import { BINDING, SPELL, SUMMONING } from "./magic.ts";
import type { Action, Faces, Game, Question } from "./model.ts";
import { EDGE_USES } from "./options.ts";
import { afterEdge, readFaces, requireEdge, rollNotes } from "./pool.ts";
import { edgeLeft, sheetOf } from "./sheet.ts";
import { CHECK } from "./skills.ts";
import { SUPPRESSION } from "./suppression.ts";
import { ATTACK } from "./weapons.ts";

/** A waiting roll finds its sequel here, by its term. */
const SEQUELS = [
  ATTACK,
  SUPPRESSION,
  DEFENCE,
  SOAK,
  DRAIN,
  SPELL,
  SUMMONING,
  BINDING,
  ENTRY,
  SCRUB,
  COMMAND,
  SPOOF,
  CHECK,
];

/** The uses of Edge that would change this roll (PS-B8). */
function edgeUses({ state }: Game, by: string, rolled: Faces): string[] {
  const { faces, hits, glitch } = readFaces(...rolled);
  const helps = { after: true, reroll: hits < faces.length, unglitch: glitch !== "none" };
  const able = edgeLeft(sheetOf(state, by)) > 0;
  return EDGE_USES.filter((use) => use === "keep" || (able && helps[use]));
}

export function foresee(play: Game, { target, blow, rolled }: Readonly<Question>): Report {
  if (!play.state.get("actors", target)) return { notes: [flagNote("gone")] };
  if (blow) return { notes: [totalNote("incoming", blow.hits)], offers: defenceOffers(play, target, blow) };
  if (!rolled) return { notes: [] };
  return {
    notes: rollNotes(rolled.term, readFaces(...rolled.faces)),
    offers: edgeUses(play, target, rolled.faces).map((use) => ({
      action: "spend-edge",
      with: { use },
      terms: [use],
      usual: use === "keep",
    })),
  };
}

export function land(play: Game, question: Readonly<Question>): Report {
  const { target, blow, rolled } = question;
  const exists = (id: string): boolean => play.state.get("actors", id) !== undefined;
  const notes: Note[] = [];
  if (!exists(target)) return { notes: [flagNote("gone")] };
  if (blow) defend(play, question, blow, notes);
  if (!rolled) return { notes };
  const { term, test, faces } = rolled;
  // A blow copes with each missing target by itself.
  if (!test.blow && !test.targets.every(exists)) return { notes: [flagNote("gone")] };
  const roll = afterEdge(play, question, faces, notes);
  notes.push(...rollNotes(term, roll));
  SEQUELS.find((sequel) => sequel.term === term)?.finish(play, test, roll, notes);
  return { notes };
}

export const spendEdgeAfter: Action = {
  icon: "clover",
  category: "boost",
  answers: ({ by }) => by,
  play(play, { by, question, options: { use = "keep" } }) {
    if (use !== "keep") requireEdge(play, by);
    if (!question?.rolled || !edgeUses(play, by, question.rolled.faces).includes(use))
      refuse("badChoice", { action: "spend-edge" });
    question.answer = { use };
  },
};
