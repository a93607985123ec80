import { actionsLeft, turnOf } from "../../rulesets/soda6/actors.ts";
import type { Dealing } from "../binding.ts";
import { markedActors, type Aim, type CardRef, type Held } from "../hand/card.ts";
import { droppedItem, loadItem } from "../hand/gestures.ts";
import { rulesetOf } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import { actorKey } from "../world/keys.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { cardControls, cardUpdate } from "./applications/card-form.ts";
import { optionControls } from "./applications/option-fields.ts";
import { catalogue, catalogueCard, drawnCards, isCard, itemCard, ownCards, type Card } from "./hand/cards.ts";
import { faceOf } from "./hand/face.ts";
import { approachesOf, approachOn, rememberApproach } from "./hand/habits.ts";
import { dropItem } from "./hand/items.ts";
import { cardsOn, PAGES } from "./hand/pages.ts";
import { planOf } from "./hand/plan.ts";
import { playCard, reachOf, stepFor } from "./hand/play.ts";
import { dragToken, rotateToken } from "./map/moving.ts";
import { actionRow } from "./world/house.ts";
import { boardFor, stageOf } from "./world/stage.ts";
import { ours, viewedState } from "./world/state.ts";

function cardOf(actor: Actor.Implementation | undefined, card: CardRef): Card {
  if (typeof card !== "string")
    return card.isOfType("action") ? itemCard(card) : catalogueCard(`house-${card.id}`);
  const row = actor && viewedState().get("actors", actorKey(actor));
  const item = row && actor.items.get(card);
  if (item && isCard(item)) return itemCard(item);
  return (row && drawnCards(row).find(({ id }) => id === card)) ?? catalogueCard(card);
}

function chosen(card: Card, { options }: Pick<Aim, "options">): Card {
  return { ...card, options: { ...card.options, ...options } };
}

export const dealing: Dealing = {
  holdsCards: ({ type }) => type === "character",
  pages: () => PAGES,

  faces(actor, page) {
    const board = { state: viewedState(), stage: stageOf(sceneInPlay()) };
    return cardsOn(page, actor, board).map((card) => faceOf(card, actor, board));
  },

  cards(actor) {
    const board = { state: viewedState(), stage: stageOf(sceneInPlay()) };
    const row = dealing.holdsCards(actor) && board.state.get("actors", actorKey(actor));
    if (!row) return [];
    // An attack uses whatever is in hand, so a weapon's name stands for it.
    const weapons = actor.items.filter((item) => item.isOfType("weapon") && item.system.place === "hand");
    const held = (card: Card, term?: string): Held => ({
      ...{ id: card.id, name: card.name, action: card.action, term, terms: [] },
      things: term === "attack" ? weapons.map(({ name }) => name) : [],
      face: () => faceOf(card, actor, board),
    });
    return [
      ...[...drawnCards(row), ...ownCards(actor)].map((card) => held(card)),
      ...catalogue().map(({ id }) => held(catalogueCard(id), id)),
    ];
  },

  reach: (card, actor, options) => reachOf(chosen(cardOf(actor, card), { options })),

  controls(ref, actor, aim) {
    const card = chosen(cardOf(actor, ref), aim);
    const [row, by] = [actionRow(card.action), actorKey(actor)];
    if (!row) return [];
    const plan = planOf(card, row, actor, { ...aim, targets: aim.targets ?? markedActors() });
    return optionControls({ ...plan, board: boardFor([by]), row, by, prefix: "" });
  },

  turn({ state, acting }, key) {
    const actions = acting.has(key) ? actionsLeft(ours(state), key) : 0;
    const text = t(actions > 0 ? "Hand.Actions" : "Hand.FreeOnly", { actions });
    return turnOf(ours(state), key) && { text, waiting: actions < 1 };
  },

  play: (card, actors, aim) => playCard(chosen(cardOf(actors[0], card), aim), actors, aim),

  step(ref, actor, aim) {
    const card = chosen(cardOf(actor, ref), aim);
    const row = actionRow(card.action);
    return (
      row && stepFor(card, actorKey(actor), planOf(card, row, actor, { ...aim, targets: aim.targets ?? [] }))
    );
  },

  async turnDie(id, actors) {
    const card = cardOf(actors[0], id);
    const allowed = approachesOf(card);
    const current = actors[0] && approachOn(card, actors[0]);
    const next = allowed[(allowed.findIndex((approach) => approach === current) + 1) % allowed.length];
    if (next) await rememberApproach(card, actors, next);
  },

  recipe: (item) => ({ face: faceOf(itemCard(item), item.actor), controls: cardControls(item) }),
  revise: cardUpdate,
  drag: dragToken,
  rotate: rotateToken,

  drop(data, target, point) {
    const uuid =
      !target || rulesetOf(target)?.id === SYSTEM ? droppedItem(data, "weapon", "gear") : undefined;
    if (uuid) void loadItem(uuid).then((item) => item && dropItem(item, target, point));
    return uuid !== undefined;
  },
};
