import { inOpenSlot } from "../../engine/order.ts";
import { refuse } from "../../engine/refusal.ts";
import { isDead, largestApproach } from "./actors.ts";
import { fits, RIDERS } from "./catalogue.ts";
import { EFFECT_RULES, effectsOf } from "./effects.ts";
import type { Actor, Approach, Soda6Play, Turn } from "./model.ts";
import type { ActionRow, Check, ReactionRow, RiderRow } from "./row.ts";

export function requireAble(actor: Readonly<Actor>, id: string): void {
  if (actor.kind === "vehicle") refuse("vehicleCannotAct", { actor: id });
  if (isDead(actor)) refuse("dead", { actor: id });
}

export function requireTurn(play: Soda6Play, id: string, turn: Readonly<Turn>): void {
  if (!inOpenSlot(play.state, id)) refuse("outOfTurn", { actor: id });
  if (turn.ended) refuse("turnEnded", { actor: id });
  if (turn.actions < 1) refuse("noActionLeft", { actor: id });
}

export function requireUnique(actor: Readonly<Actor>, id: string, row: ActionRow | ReactionRow): void {
  if (row.unique && effectsOf(actor, row.unique).length > 0)
    refuse("stillHeld", { actor: id, action: row.id, term: row.unique });
}

/** Refuses an action that the actor has not learnt, or that one of its effects bars. */
export function requireAllowed(actor: Readonly<Actor>, id: string, row: ActionRow): void {
  const { trait } = row;
  if (trait === "heal" && !actor.healer) refuse("notHealer", { actor: id });
  requireUnique(actor, id, row);
  if (!trait) return;
  for (const key in actor.effects) {
    const effect = actor.effects[key];
    if (
      effect &&
      (EFFECT_RULES[effect.kind].bans?.includes(trait) ||
        (effect.pin && effect.kind === "hindrance" && trait === "move"))
    ) {
      refuse("banned", { actor: id, action: row.id, term: effect.kind });
    }
  }
}

export function ridersFor(row: ActionRow, ids: readonly string[] = []): RiderRow[] {
  const riders = ids.map((id) => RIDERS.get(id) ?? refuse("unknownAction", { detail: id }));
  riders.forEach((rider, place) => {
    const clashes = riders.slice(0, place).some((other) => other === rider || (other.area && rider.area));
    if (clashes || !fits(rider, row)) refuse("riderUnfit", { action: row.id, term: rider.id });
  });
  return riders;
}

/** The approach named, or else the largest allowed; in a scenario, the first allowed. */
export function approachFor(
  play: Soda6Play,
  actor: Readonly<Actor>,
  action: string,
  { approaches }: Check,
  named: Approach | undefined,
): Approach {
  const approach =
    named ?? largestApproach(actor.approaches, play.setting.assisted ? approaches : approaches.slice(0, 1));
  return approaches.includes(approach) ? approach : refuse("wrongApproach", { action, term: approach });
}
