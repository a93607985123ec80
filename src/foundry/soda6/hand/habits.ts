import { largestApproach } from "../../../rulesets/soda6/actors.ts";
import { checkOf, RIDERS } from "../../../rulesets/soda6/catalogue.ts";
import type { Approach } from "../../../rulesets/soda6/model.ts";
import { SYSTEM } from "../../system.ts";
import { actionRow } from "../world/house.ts";
import type { Card } from "./cards.ts";

/** The approaches that the card may roll, in the mode that it is set to. */
export function approachesOf({ action, options }: Pick<Card, "action" | "options">): readonly Approach[] {
  const row = actionRow(action);
  const base = row?.modes && actionRow(options.mode ?? row.modes[0] ?? "");
  const riders = (options.riders ?? []).flatMap((id) => RIDERS.get(id) ?? []);
  return ((row && checkOf(row, riders)) ?? base?.check)?.approaches ?? [];
}

/** Copies of one unlinked actor share their habits. */
function habitKey(actor: Actor.Implementation, card: Card): string {
  return `${actor.id}_${card.drawn ? card.action : card.id}`;
}

/** The approach that the card would roll: its own, else the one last used, else the largest allowed. */
export function approachOn(card: Card, actor: Actor.Implementation): Approach | undefined {
  const allowed = approachesOf(card);
  if (allowed.length === 0 || !actor.isOfType("character")) return undefined;
  const last = game.settings.get(SYSTEM, "lastApproach")[habitKey(actor, card)];
  return (
    card.options.approach ??
    allowed.find((approach) => approach === last) ??
    largestApproach(actor.system.approaches, allowed)
  );
}

/** Kept in this browser, so that remembering it costs no write to the world. */
export async function rememberApproach(
  card: Card,
  actors: readonly Actor.Implementation[],
  approach: Approach,
): Promise<void> {
  const habits = { ...game.settings.get(SYSTEM, "lastApproach") };
  for (const actor of actors) habits[habitKey(actor, card)] = approach;
  await game.settings.set(SYSTEM, "lastApproach", habits);
}
