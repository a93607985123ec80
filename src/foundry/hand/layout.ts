import { SYSTEM } from "../system.ts";

// An actor's flag `hand` lists card ids: those that are pinned, and for each page that was rearranged, its order.

/** Copies of an unlinked actor share its layout, unless the user owns only the copy. */
function keeper(actor: Actor.Implementation): Actor.Implementation {
  const base = game.actors.get(actor.id ?? "");
  return base?.isOwner ? base : actor;
}

function listed(actor: Actor.Implementation, list: string): unknown[] {
  const ids: unknown = foundry.utils.getProperty(keeper(actor), `flags.${SYSTEM}.hand.${list}`);
  return Array.isArray(ids) ? ids : [];
}

export function pinsOf(actor: Actor.Implementation): unknown[] {
  return listed(actor, "pins");
}

/** A page's cards in the user's order. Those that it does not know, such as one just drawn, come first. */
export function arranged<T extends { id: string }>(
  actor: Actor.Implementation,
  page: string,
  cards: T[],
): T[] {
  const order = listed(actor, page);
  return cards.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
}

let saving: Promise<unknown> = Promise.resolve();

/** One change at a time, so that quick key presses build on each other. */
function save(actor: Actor.Implementation, change: () => Record<string, unknown[]>): void {
  const write = (): Promise<unknown> =>
    keeper(actor).update(Object.fromEntries([[`flags.${SYSTEM}.hand`, change()]]));
  saving = saving.then(write, write);
}

/** Pins a card to the front of the first page, whose cards `usual` gives, or unpins it. */
export function setPinned(
  actor: Actor.Implementation,
  id: string,
  pinned: boolean,
  usual: () => string[],
): void {
  const others = (ids: unknown[]): unknown[] => ids.filter((other) => other !== id);
  save(actor, () => ({
    pins: [...others(pinsOf(actor)), ...(pinned ? [id] : [])],
    ...(pinned && { usual: [id, ...others(usual())] }),
  }));
}

/** Moves a card of a page by some places, or to the place of another card. */
export function moveCard(
  actor: Actor.Implementation,
  page: string,
  id: string,
  to: number | string,
  cards: () => string[],
): void {
  save(actor, () => {
    const order = cards();
    const from = order.indexOf(id);
    const place = typeof to === "number" ? from + to : order.indexOf(to);
    return from < 0 || place < 0 ? {} : { [page]: order.toSpliced(from, 1).toSpliced(place, 0, id) };
  });
}
