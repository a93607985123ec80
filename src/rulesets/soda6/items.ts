import { actorOf, areAllies, distance, editActor } from "./actors.ts";
import type { Board, Item, Place, Soda6Play, Soda6State } from "./model.ts";
import type { ItemSource } from "./row.ts";

export const HANDS = 2;

export function itemsWhere(state: Soda6State, test: (item: Readonly<Item>) => boolean): string[] {
  return state.ids("items").filter((id) => {
    const item = state.get("items", id);
    return item !== undefined && test(item);
  });
}

export function inHands(state: Soda6State, id: string): string[] {
  return itemsWhere(state, ({ holder, place }) => holder === id && place === "hand");
}

export function hasFreeHand(state: Soda6State, id: string): boolean {
  return inHands(state, id).length < HANDS;
}

/** Whether the item is one that `by` may name. With `trusting`, whatever an ally holds counts as offered. */
export function isAmong(
  board: Board,
  item: Readonly<Item>,
  source: ItemSource,
  by: string,
  target: string,
  trusting: boolean,
): boolean {
  const { state } = board;
  const { holder, place } = item;
  const actor = actorOf(state, by);
  const loose = place === "ground" && item.zone === actor.zone && actor.altitude === 0;
  switch (source) {
    case "pack":
    case "hand":
      return holder === by && place === source;
    case "carried":
      return holder === by && place !== "worn";
    case "stowable":
      return holder === by && place !== "pack";
    case "targetHand":
      return holder === target && place === "hand";
    case "loose":
      return loose;
    case "throwable":
      return holder === by || loose;
    case "offered": {
      const giver = place === "hand" && holder !== by ? state.get("actors", holder) : undefined;
      if (!giver || distance(board, actor, giver) > 0) return false;
      return item.offeredTo === by || (trusting && areAllies(state, by, holder));
    }
  }
}

/** The one way that an item changes place: to the actor, or to the ground at its feet. */
export function moveItem(play: Soda6Play, id: string, actor: string, place: Place): void {
  const item = play.state.edit("items", id);
  if (item.place === "worn" && play.state.get("actors", item.holder)) {
    const wearer = editActor(play, item.holder);
    wearer.worn = wearer.worn.filter((worn) => worn !== id);
  }
  item.place = place;
  item.offeredTo = "";
  item.holder = place === "ground" ? "" : actor;
  item.zone = place === "ground" ? actorOf(play.state, actor).zone : "";
  if (place === "worn") editActor(play, actor).worn.push(id);
}
