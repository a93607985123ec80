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
  /** The strip along its foot, such as "Free". */
  foot?: string;
  free?: boolean;
  drawn?: boolean;
  energy?: string;
  die?: { approach: string; label: string; size: number; fixed: boolean };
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
