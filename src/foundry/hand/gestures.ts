import { isBranch } from "../../engine/change.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";
import { catalogueCard, drawnCards, itemCard, ownCards, type Card } from "./cards.ts";
import { approachesOf, approachOn, rememberApproach } from "./habits.ts";
import { markedTargets, playCard } from "./play.ts";
import type { Aim } from "./plan.ts";
import { aim as lightUp, stopAiming } from "../canvas/aiming.ts";
import { selectedActors } from "../canvas/selection.ts";

/** Whose cards the hand shows: the selected tokens', else the user's next to act, else their character's. */
export function handActors(): Actor.Implementation[] {
  const plays = (actor: Actor.Implementation | null | undefined): actor is Actor.Implementation =>
    actor?.type === "character" && actor.isOwner;
  const selected = selectedActors().filter(plays);
  if (selected.length > 0) return selected;
  const awaited = [...viewedProgress().awaited].map(actorByKey).filter(plays);
  const { character, isGM } = game.user;
  const next =
    awaited.find((actor) => actor === character) ?? awaited.find((actor) => !isGM || !actor.hasPlayerOwner);
  return [next ?? character].filter(plays);
}

function cardOf(actor: Actor.Implementation | undefined, id: string): Card {
  const row = actor && viewedProgress().state.get("actors", actorKey(actor));
  const own = actor && row ? [...drawnCards(row), ...ownCards(actor)] : [];
  return own.find((card) => card.id === id) ?? catalogueCard(id);
}

/** Makes the `action-card` elements under `root` playable by click, key and drag. */
export function bindCards(root: HTMLElement, actors: Actor.Implementation[]): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-card]")) {
    const card = (): Card => cardOf(actors[0], element.dataset.card ?? "");
    element.querySelector(".soda6-play")?.addEventListener("click", (event) => {
      const ask = event instanceof MouseEvent && event.shiftKey;
      void playCard(card(), actors, { targets: markedTargets(card()), ask });
    });
    element
      .querySelector("button.soda6-card-die")
      ?.addEventListener("click", () => void nextApproach(card(), actors));
    element.addEventListener("dragstart", (event) => {
      const { id, uuid } = card();
      // A card that is an Item can also be dropped on a sheet, to copy it.
      const data = { type: uuid ? "Item" : "Soda6Card", uuid, card: id, actors: actors.map(actorKey) };
      event.dataTransfer?.setData("text/plain", JSON.stringify(data));
      event.stopPropagation();
      lightUp(data.actors[0], card());
      // The card may be drawn again before the drag ends, and then reports to nobody but itself.
      element.addEventListener("dragend", stopAiming, { once: true });
    });
  }
}

async function nextApproach(card: Card, actors: Actor.Implementation[]): Promise<void> {
  const allowed = approachesOf(card);
  const current = actors[0] && approachOn(card, actors[0]);
  const next = allowed[(allowed.findIndex((approach) => approach === current) + 1) % allowed.length];
  if (next) await rememberApproach(card, actors, next);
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

/** Plays the card in a drop: one of ours, or an Item that the hand's actors play. Returns whether there was one. */
export function dropCard(data: unknown, aim: Aim): boolean {
  stopAiming();
  if (isBranch(data) && Array.isArray(data.actors)) {
    const actors = data.actors.flatMap((key) => actorByKey(String(key)) ?? []);
    void playCard(cardOf(actors[0], String(data.card)), actors, aim);
    return true;
  }
  const uuid = droppedItem(data, "action", "house");
  if (uuid) {
    void loadItem(uuid).then(
      (item) =>
        item &&
        playCard(
          item.isOfType("action") ? itemCard(item) : catalogueCard(`house-${item.id}`),
          handActors(),
          aim,
        ),
    );
  }
  return uuid !== undefined;
}
