import type { Point } from "../world/tokens.ts";

/** A card, by the id that its face has in an actor's hand, or as the Item that it is. */
export type CardRef = string | Item.Implementation;

/** Where a card was played: on actors, on a point of the map, or both. */
export interface Aim {
  /** Left out for a click, which aims at the user's marked tokens if the card can mean them. */
  targets?: Actor.Implementation[];
  point?: Point;
  /** Shift was held, so the options open first. */
  ask: boolean;
  /** Choices to make over the card's own, as a chat command or a macro gives them. */
  options?: object;
}

/** A card as the `action-card` partial draws it. */
export interface Face {
  id: string;
  name: string;
  hint: string;
  icon: string;
  category: string;
  /** It cannot be played just now, and its hint says why. */
  barred: boolean;
  reason?: string;
  /** The strip along its foot, such as "Free". */
  foot?: string;
  free?: boolean;
  drawn?: boolean;
  energy?: string;
  die?: { approach: string; label: string; size: number; fixed: boolean };
}

/** One of all the cards that an actor has, with what it is known by. */
export interface Held {
  id: string;
  name: string;
  detail?: string;
  action: string;
  /** The id that its name is translated under. An actor's own card has none. */
  term?: string;
  /** The names of the items that it uses, and the terms that tell it from other cards of its action. */
  things: string[];
  terms: string[];
  /** Judging a card costs more than naming it, so this waits until it is wanted. */
  face(): Face;
}

/** What a card can be aimed at, and whether it has to be. A card for a place also takes an actor. */
export interface Reach {
  at?: "actor" | "place";
  needed: boolean;
}

/** One of the few numbers that stand beside an actor's name. */
export interface Stat {
  /** Its colour. */
  id: string;
  icon: string;
  label: string;
  value: number | string;
}

export function markedActors(): Actor.Implementation[] {
  return [...game.user.targets].flatMap((token) => token.actor ?? []);
}

const FLOW_ICONS = new Map([
  ["start-combat", "flag"],
  ["join-combat", "door-open"],
  ["start-round", "hourglass-start"],
  ["end-round", "hourglass-end"],

  ["end-combat", "flag-checkered"],
  ["dismiss-combat", "dove"],
]);

/** The classes of an action's icon. `own` is its ruleset's Font Awesome name for it. */
export function iconClass(action: string, own?: string): string {
  return `fa-solid fa-${own ?? FLOW_ICONS.get(action) ?? "star"}`;
}
