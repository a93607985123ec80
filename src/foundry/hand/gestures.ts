import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import { startAiming, stopAiming } from "../canvas/aiming.ts";
import { selectedActors } from "../canvas/selection.ts";
import { submit } from "../referee/channel.ts";
import { showRefusals } from "../referee/refusals.ts";
import { rulesetOf, worldRuleset } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { inputName, notify, t, turnDown } from "../text.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { disarm, press } from "./arming.ts";
import type { Aim, CardRef } from "./card.ts";

/** Whose cards the hand shows: the selected tokens', else the user's next to act, else their character's. */
export function handActors(): Actor.Implementation[] {
  const plays = (actor: Actor.Implementation | null | undefined): actor is Actor.Implementation =>
    actor?.isOwner === true && rulesetOf(actor)?.dealing.holdsCards(actor) === true;
  const selected = selectedActors().filter(plays);
  if (selected.length > 0) return selected.filter((actor) => rulesetOf(actor) === rulesetOf(selected[0]));
  const awaited = [...viewedProgress(game.combat?.ruleset ?? worldRuleset().id).awaited]
    .map(actorByKey)
    .filter(plays);
  const { character, isGM } = game.user;
  const next =
    awaited.find((actor) => actor === character) ?? awaited.find((actor) => !isGM || !actor.hasPlayerOwner);
  return [next ?? character].filter(plays);
}

/** Has these actors, who are of one ruleset, play a card. */
export async function play(
  card: CardRef,
  actors: readonly Actor.Implementation[],
  aim: Aim,
): Promise<boolean> {
  const [first] = actors;
  const binding = rulesetOf(first);
  const stranger = aim.targets?.find((target) => rulesetOf(target) !== binding);
  if (!first || !binding) notify("warn", t("Hand.SelectToken"));
  else if (
    typeof card !== "string" &&
    (card.isOfType("action") ? card.system.ruleset : SYSTEM) !== binding.id
  )
    notify("warn", t("Hand.OtherRuleset", { card: card.name, actor: first.name }));
  else if (stranger)
    showRefusals(
      [{ reason: "otherRuleset", actor: actorKey(first), target: actorKey(stranger) }],
      sceneInPlay(),
    );
  else {
    const [issue] = v.safeParse(binding.options, aim.options ?? {}).issues ?? [];
    if (!issue)
      return Hooks.call("soda6.prePlay", card, actors, aim) && binding.dealing.play(card, actors, aim);
    notify(
      "warn",
      t("Options.OutOfRange", { field: inputName(String(issue.path?.[0]?.key), [], binding.id) }),
    );
  }
  return false;
}

export async function endTurn(actors: readonly Actor.Implementation[]): Promise<boolean> {
  if (actors.length === 0) return turnDown(t("Hand.SelectToken"));
  return submit({ steps: actors.map((actor) => ({ by: actorKey(actor), do: "end-turn" })) });
}

/** Makes the `action-card` elements under `root` playable by click, key and drag. */
export function bindCards(root: HTMLElement, actors: Actor.Implementation[]): void {
  const [first] = actors;
  for (const element of root.querySelectorAll<HTMLElement>("[data-card]")) {
    const card = element.dataset.card ?? "";
    element.querySelector<HTMLElement>(".soda6-play")?.addEventListener("click", (event) => {
      void press(card, actors, { ask: event.shiftKey }, event.detail === 0);
    });
    element
      .querySelector("button.soda6-card-die")
      ?.addEventListener("click", () => void rulesetOf(first)?.dealing.turnDie?.(card, actors));
    element.addEventListener("dragstart", (event) => {
      const uuid = first?.items.get(card)?.uuid;
      // A card that is an Item can also be dropped on a sheet, to copy it.
      const data = { type: uuid ? "Item" : "Soda6Card", uuid, card, actors: actors.map(actorKey) };
      event.dataTransfer?.setData("text/plain", JSON.stringify(data));
      event.stopPropagation();
      disarm();
      if (first) startAiming(card, first);
      // The card may be drawn again before the drag ends, and then reports to nobody but itself.
      element.addEventListener("dragend", stopAiming, { once: true });
    });
  }
}

/** The uuid of the Item in a drop, if it is of one of these types. A compendium's index knows the type at once. */
export function droppedItem(data: unknown, ...types: string[]): string | undefined {
  if (!isBranch(data) || data.type !== "Item" || typeof data.uuid !== "string") return undefined;
  const entry: unknown = foundry.utils.fromUuidSync(data.uuid, { strict: false });
  return isBranch(entry) && types.includes(String(entry.type)) ? data.uuid : undefined;
}

export async function loadItem(uuid: string): Promise<Item.Implementation | undefined> {
  const item: unknown = await foundry.utils.fromUuid(uuid);
  return item instanceof CONFIG.Item.documentClass ? item : undefined;
}

/** The card in a drop, if it was dragged from a hand or a sheet. */
export function droppedCard(data: unknown): { card: string; actors: Actor.Implementation[] } | undefined {
  if (!isBranch(data) || !Array.isArray(data.actors)) return undefined;
  return { card: String(data.card), actors: data.actors.flatMap((key) => actorByKey(String(key)) ?? []) };
}

/** Plays the card in a drop: one of ours, or an Item that the hand's actors play. Returns whether there was one. */
export function dropCard(data: unknown, aim: Aim): boolean {
  stopAiming();
  const dragged = droppedCard(data);
  if (dragged) {
    void play(dragged.card, dragged.actors, aim);
    return true;
  }
  const uuid = droppedItem(data, "action", "house");
  if (uuid) void loadItem(uuid).then((item) => item && play(item, handActors(), aim));
  return uuid !== undefined;
}
