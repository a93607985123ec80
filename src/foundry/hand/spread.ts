import { rulesetOf } from "../rulesets.ts";
import { t } from "../text.ts";
import type { Face, Held } from "./card.ts";
import { arranged, pinsOf } from "./layout.ts";
import { actionNames, readings, termNames } from "./lexicon.ts";
import { search } from "./matching.ts";
import { targetsOf } from "./targets.ts";

/** The page of every card that can be played now. */
export const READY = "ready";

export function heldBy(actor: Actor.Implementation): Held[] {
  return rulesetOf(actor)?.dealing.cards(actor) ?? [];
}

/** The face, barred too if it needs somebody and there is nobody. This tries every actor, so the first page does without. */
export function judged(actor: Actor.Implementation, face: Face): Face {
  const reach = face.barred ? undefined : rulesetOf(actor)?.dealing.reach(face.id, actor);
  if (!reach?.needed || reach.at !== "actor" || targetsOf(face.id, actor).length > 0) return face;
  const reason = t("Hand.NoTarget");
  return { ...face, barred: true, reason, hint: `${face.hint} ${reason}` };
}

export function pageOf(actor: Actor.Implementation, page: string): Face[] {
  if (page === READY)
    return heldBy(actor)
      .map((card) => judged(actor, card.face()))
      .filter(({ barred }) => !barred);
  const faces = rulesetOf(actor)?.dealing.faces(actor, page) ?? [];
  if (page !== "usual")
    return arranged(
      actor,
      page,
      faces.map((face) => judged(actor, face)),
    );
  const pins = pinsOf(actor).filter((pin) => !faces.some(({ id }) => id === pin));
  const pinned = pins.length > 0 ? heldBy(actor).filter(({ id }) => pins.includes(id)) : [];
  return arranged(actor, page, [...pinned.map((card) => card.face()), ...faces]);
}

/** The cards that a search finds, best first. */
export function found(actor: Actor.Implementation, query: string): Face[] {
  const rules = rulesetOf(actor)?.id ?? "";
  const cards = heldBy(actor).map(({ name, term, action, things, terms, face }) => ({
    face,
    names: [
      name,
      ...things,
      ...actionNames(rules, term ?? action),
      ...terms.flatMap((id) => termNames(rules, id)),
    ],
  }));
  return search(query, cards, readings).map(({ face }) => judged(actor, face()));
}
