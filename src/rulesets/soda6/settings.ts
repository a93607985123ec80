import type { Resource, Stage } from "./model.ts";

/** The choices that a table makes where the rulebook is silent. */
export interface Settings {
  weakness: "perHit" | "off";
  overflow: "score" | "shield";
  /** The experience that a player pays for each aspect cited. */
  aspectCost: number;
  healingUnlock: boolean;
  /** A long rest also refills life and clears weakness. */
  restHeals: boolean;
  /** Experience for one more die size, one more point of a maximum, or a new aspect. */
  prices: Record<"approach" | Resource | "aspect", number>;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  weakness: "perHit",
  overflow: "score",
  aspectCost: 1,
  healingUnlock: true,
  restHeals: true,
  prices: { approach: 10, life: 3, armor: 5, energy: 5, sanity: 3, aspect: 10 },
};

export function settingOf<K extends keyof Settings>(stage: Stage, key: K): Settings[K] {
  const chosen: Partial<Settings> = stage;
  return chosen[key] ?? DEFAULT_SETTINGS[key];
}
