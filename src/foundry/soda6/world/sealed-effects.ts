import { isBranch, type Change } from "../../../engine/change.ts";
import type { GameRecord } from "../../../engine/record.ts";
import { SHARED_KINDS } from "../../../rulesets/soda6/secrets.ts";
import { changed } from "../../referee/patch.ts";
import { circleOf, lockFor, seal, unseal } from "../../secrets/vault.ts";

/** How a secret effect is stored. It has no kind, so whoever cannot read it passes it over. */
interface SealedEffect {
  kind: "";
  sealed: string;
  /** Who declared it and the energy that this cost, both of which the table sees anyway. They are for a refund. */
  by: string;
  paid: number;
}

export function isSealed(effect: unknown): effect is SealedEffect {
  return isBranch(effect) && typeof effect.sealed === "string" && effect.sealed !== "";
}

/** The stored effects, with those opened that this browser has the key to. */
export function openEffects(stored: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(stored).map(([key, effect]) => [
      key,
      (isSealed(effect) && unseal(effect.sealed)) || effect,
    ]),
  );
}

export function unreadEffects(actor: Actor.Implementation): [key: string, effect: SealedEffect][] {
  const stored = actor.isOfType("character") || actor.isOfType("vehicle") ? actor.system.effects : {};
  return Object.entries(stored).flatMap(([key, effect]) =>
    isSealed(effect) && !unseal(effect.sealed) ? [[key, effect]] : [],
  );
}

function energyPaid({ beats }: GameRecord, by: string): number {
  const payments = beats.flatMap(({ kind, changes }) => (kind === "act" ? changes : []));
  return -payments.reduce(
    (sum, { id, path, by: amount = 0 }) =>
      sum + (id === by && path[0] === "energy" ? Math.min(0, amount) : 0),
    0,
  );
}

/** An actor's stored `system` after a record's changes, which are made to its effects in the clear. */
export function changedSystem(
  bearer: string,
  before: Record<string, unknown>,
  changes: Change[],
  record: GameRecord,
): Record<string, unknown> {
  const stored = isBranch(before.effects) ? before.effects : {};
  const touched = new Set(changes.flatMap(({ path: [field, key = ""] }) => (field === "effects" ? key : [])));
  if (touched.size === 0) return changed(before, changes) ?? before;
  const after = changed({ ...before, effects: openEffects(stored) }, changes) ?? { effects: {} };
  const effects = Object.entries(after.effects).map(([key, effect]) => {
    const old = stored[key];
    if (!touched.has(key)) return [key, old];
    if (!isBranch(effect) || effect.secret !== true || SHARED_KINDS.some((kind) => kind === effect.kind)) {
      // A token's delta cannot delete what its base actor has.
      return [
        key,
        isSealed(old) && isBranch(effect) && !isSealed(effect) ? { ...effect, sealed: "" } : effect,
      ];
    }
    const by = String(effect.by ?? bearer);
    const paid = isSealed(old) ? old.paid : energyPaid(record, by);
    return [key, { kind: "", sealed: seal(effect, lockFor(circleOf(by))), by, paid } satisfies SealedEffect];
  });
  return { ...after, effects: Object.fromEntries(effects) };
}
