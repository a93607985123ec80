import { largestApproach } from "../../rulesets/soda6/actors.ts";
import { ACTIONS, fits, RIDERS } from "../../rulesets/soda6/catalogue.ts";
import { APPROACHES, type Approach } from "../../rulesets/soda6/model.ts";
import { SYSTEM } from "../system.ts";
import { actionName, t } from "../text.ts";

/** Something to play: a catalogue action, perhaps with choices already made. */
export interface Card {
  /** A catalogue id, or the id of the Item that it comes from. */
  id: string;
  name: string;
  hint: string;
  action: string;
  riders: string[];
  approach?: Approach;
  amount?: number;
  uuid?: string;
}

function catalogueCard(id: string, action: string, riders: string[]): Card {
  return { id, name: actionName(id), hint: t(`Action.${id}.hint`), action, riders };
}

export function fittingRiders(action: string): string[] {
  const row = ACTIONS.get(action);
  return [...RIDERS.values()].filter((rider) => row && fits(rider, row)).map(({ id }) => id);
}

/** Every action, and after the attack each of its riders, so that those too take one gesture. */
export function catalogueCards(): Card[] {
  return [...ACTIONS.values()].flatMap((row) => {
    const riders = row.id === "attack" ? fittingRiders(row.id) : [];
    return [catalogueCard(row.id, row.id, []), ...riders.map((id) => catalogueCard(id, row.id, [id]))];
  });
}

export function itemCard(item: Item.OfType<"action">): Card {
  const { action, riders, amount, notes } = item.system;
  return {
    id: item.id ?? "",
    name: item.name,
    hint: notes || (ACTIONS.has(action) ? t(`Action.${action}.hint`) : ""),
    action,
    riders: [...riders],
    approach: APPROACHES.find((approach) => approach === item.system.approach),
    amount,
    uuid: item.uuid,
  };
}

/** The actor's own moves, then the catalogue's that it can use. */
export function cardsOf(actor: Actor.Implementation | undefined): Card[] {
  if (!actor?.isOfType("character")) return [];
  const own = actor.items.contents
    .flatMap((item) => (item.isOfType("action") ? [item] : []))
    .sort((a, b) => a.sort - b.sort);
  const usable = catalogueCards().filter(
    ({ action }) => actor.system.healer || ACTIONS.get(action)?.trait !== "heal",
  );
  return [...own.map(itemCard), ...usable];
}

export function approachesOf({ action }: Card): readonly Approach[] {
  return ACTIONS.get(action)?.check?.approaches ?? [];
}

/** Copies of one unlinked actor share their habits. */
function habitKey(actor: Actor.Implementation, card: Card): string {
  return `${actor.id}_${card.id}`;
}

/** The approach that the card would roll: its own, else the one last used, else the largest allowed. */
export function approachOn(card: Card, actor: Actor.Implementation): Approach | undefined {
  const allowed = approachesOf(card);
  if (allowed.length === 0 || !actor.isOfType("character")) return undefined;
  const last = game.settings.get(SYSTEM, "lastApproach")[habitKey(actor, card)];
  return (
    card.approach ??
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
