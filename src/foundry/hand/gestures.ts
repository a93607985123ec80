import { isBranch } from "../../engine/change.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { viewedProgress } from "../world/progress.ts";
import {
  approachesOf,
  approachOn,
  cardsOf,
  catalogueCards,
  itemCard,
  rememberApproach,
  type Card,
} from "./cards.ts";
import { markedTargets, playCard, type Aim } from "./play.ts";

/** A card on its way to a token, and who plays it. */
export interface Held {
  card: Card;
  actors: Actor.Implementation[];
}

/** Whose cards the hand shows: the selected tokens', else the user's next to act, else their character's. */
export function handActors(): Actor.Implementation[] {
  const plays = (actor: Actor.Implementation | null | undefined): actor is Actor.Implementation =>
    actor?.type === "character" && actor.isOwner;
  const selected = (canvas.ready ? (canvas.tokens?.controlled ?? []) : [])
    .map(({ actor }) => actor)
    .filter(plays);
  if (selected.length > 0) return [...new Set(selected)];
  const awaited = [...viewedProgress().awaited].map(actorByKey).filter(plays);
  const { character, isGM } = game.user;
  const next =
    awaited.find((actor) => actor === character) ?? awaited.find((actor) => !isGM || !actor.hasPlayerOwner);
  return [next ?? character].filter(plays);
}

function cardIn(actors: readonly Actor.Implementation[], id: unknown): Card | undefined {
  return [...cardsOf(actors[0]), ...catalogueCards()].find((card) => card.id === id);
}

/** Makes the `action-card` elements under `root` playable by click, key and drag. */
export function bindCards(root: HTMLElement, actors: Actor.Implementation[]): void {
  for (const element of root.querySelectorAll<HTMLElement>("[data-card]")) {
    const card = cardIn(actors, element.dataset.card);
    if (!card) continue;
    element.querySelector(".soda6-play")?.addEventListener("click", (event) => {
      const ask = event instanceof MouseEvent && event.shiftKey;
      void playCard(card, actors, { targets: markedTargets(card), ask });
    });
    element
      .querySelector("button.soda6-card-die")
      ?.addEventListener("click", () => void nextApproach(card, actors));
    element.addEventListener("dragstart", (event) => {
      // A card that is an Item can also be dropped on a sheet, to copy it.
      const data = {
        type: card.uuid ? "Item" : "Soda6Card",
        uuid: card.uuid,
        card: card.id,
        actors: actors.map(actorKey),
      };
      event.dataTransfer?.setData("text/plain", JSON.stringify(data));
      event.stopPropagation();
    });
  }
}

async function nextApproach(card: Card, actors: Actor.Implementation[]): Promise<void> {
  const allowed = approachesOf(card);
  const current = actors[0] && approachOn(card, actors[0]);
  const next = allowed[(allowed.findIndex((approach) => approach === current) + 1) % allowed.length];
  if (next) await rememberApproach(card, actors, next);
}

/** The card in a drop: one of ours, or an action Item from a directory, which the hand's actors play. */
export function heldIn(data: unknown): Held | undefined {
  if (!isBranch(data)) return undefined;
  if (Array.isArray(data.actors)) {
    const actors = data.actors.flatMap((key) => actorByKey(String(key)) ?? []);
    const card = cardIn(actors, data.card);
    return card && { card, actors };
  }
  const item =
    data.type === "Item" && typeof data.uuid === "string"
      ? game.items.get(data.uuid.replace("Item.", ""))
      : undefined;
  return item?.isOfType("action") ? { card: itemCard(item), actors: handActors() } : undefined;
}

export function dropCard({ card, actors }: Held, aim: Aim): void {
  void playCard(card, actors, aim);
}
