import * as v from "valibot";
import { effectsOf, type Effect } from "../../../rulesets/soda6/effects.ts";
import type { Actor as ActorRow } from "../../../rulesets/soda6/model.ts";
import { OptionsSchema, type Options } from "../../../rulesets/soda6/options.ts";
import { PRESETS } from "../../../rulesets/soda6/presets.ts";
import { SYSTEM } from "../../system.ts";
import { actionHint, actionName, listOf, t, termName } from "../../text.ts";
import { houseRows } from "../world/house.ts";

/** Something to play: an action, perhaps with choices already made. */
export interface Card {
  /** A catalogue id, the id of the Item that it comes from, or the key of a card that was drawn. */
  id: string;
  name: string;
  hint: string;
  action: string;
  options: Options;
  uuid?: string;
  /** A drawn action card is played through `play-card`, and so as a free action. */
  drawn?: boolean;
  /** It leaves a choice open, so its options always come up. */
  ask?: boolean;
  /** It is for one ally or enemy, though its action could do without a target. */
  aimed?: boolean;
}

export function catalogueCard(id: string): Card {
  const { action = id, riders = [] } = PRESETS.find((preset) => preset.id === id) ?? {};
  return { id, name: actionName(id), hint: actionHint(id), action, options: { riders } };
}

/** The ids of all cards that the rulebook and the GM's house actions give, with their categories. */
export function catalogue(): { id: string; category: string }[] {
  return [...PRESETS, ...houseRows().values()];
}

/** An action card's stored choices. Any that the rules could not read are left out, so the card still opens. */
export function savedOptions(item: Item.OfType<"action">): Options {
  return Object.fromEntries(
    Object.entries(item.system.options).filter(([name, value]) => v.is(OptionsSchema, { [name]: value })),
  );
}

export function itemCard(item: Item.OfType<"action">): Card {
  const { action, notes } = item.system;
  const options = savedOptions(item);
  const hint = `${listOf([action, ...(options.riders ?? [])].map((id) => actionName(id)))} · ${notes || actionHint(action)}`;
  return { id: item.id ?? "", name: item.name, hint, action, options, uuid: item.uuid };
}

export function isCard(item: Item.Implementation): item is Item.OfType<"action"> {
  return item.isOfType("action") && item.system.ruleset === SYSTEM;
}

export function ownCards(actor: Actor.Implementation): Card[] {
  const items = actor.items.contents.filter(isCard);
  return items.sort((a, b) => a.sort - b.sort).map(itemCard);
}

/** What a drawn card does, in a few words. */
export function drawnName({ with: { card, action } = {} }: Effect): string {
  if (!card) return actionName(action?.do ?? "");
  return t("Hand.Drawn", {
    sign: card.gain ? "+" : "−",
    stat: termName(card.stat),
    scope: termName(card.scope),
  });
}

export function drawnCards(row: Readonly<ActorRow>): Card[] {
  return effectsOf(row, "card", "actionCard").map(([id, effect]) => {
    const action = effect.with?.action?.do;
    const card = { id, name: drawnName(effect), hint: actionHint(action ?? "play-card"), drawn: true };
    return action
      ? { ...card, action, options: {} }
      : {
          ...card,
          action: "play-card",
          options: { effect: id },
          ask: effect.with?.card?.stat === "approach",
          aimed: ["ally", "enemy"].includes(effect.with?.card?.scope ?? ""),
        };
  });
}
