import { actorOf } from "../shared/actors.ts";
import { vocabularyOf } from "../shared/vocabulary.ts";
import { hex } from "./book.ts";
import { leftOf } from "./budget.ts";
import type { Actor, HexState } from "./model.ts";
import { standingOf } from "./order.ts";
import { buildOf, chanceOf, conditionOf, damageBonusOf, hasEscaped, maxHpOf, movOf } from "./sheet.ts";

type Reader = (actor: Readonly<Actor>, state: HexState, id: string) => unknown;

const PATHS = new Map<string, Reader>(
  Object.entries({
    state: conditionOf,
    maxHp: maxHpOf,
    mov: movOf,
    build: buildOf,
    damageBonus: (actor) => (actor.kind === "character" ? damageBonusOf(actor) : undefined),
    dodge: (actor) => chanceOf(actor, "dodge"),
    caught: (actor) => actor.latest?.caught ?? false,
    escaped: (actor, state) => hasEscaped(state, actor),
    initiative: (_actor, state, id) => standingOf(state, id)[0],
    activesLeft: (_actor, state, id) => leftOf(state, id).actives,
    passivesLeft: (_actor, state, id) => leftOf(state, id).passives,
  } satisfies Record<string, Reader>),
);

export const hexVocabulary = vocabularyOf(hex, {
  // A tens die is written 0, 10 … 90, and its tenth face is the 00.
  faceOf(written, _size, use) {
    if (use !== "tens") return written;
    return written % 10 === 0 && written < 100 ? written / 10 || 10 : undefined;
  },
  actor(row, written) {
    if (written.at === undefined) row.at = [0, 0];
    if (written.hp === undefined) row.hp.value = maxHpOf(row);
  },
  item(row, written) {
    if (written.ammo === undefined) row.ammo.value = row.capacity;
  },
  read: (state, id, path) => PATHS.get(path)?.(actorOf(state, id), state, id),
});
