/** The pages of a hand, each with its colour. */
export const CATEGORIES = [
  "general",
  "damage",
  "variation",
  "boost",
  "hindrance",
  "defence",
  "preparation",
  "healing",
  "movement",
  "item",
  "vehicle",
] as const;
export type Category = (typeof CATEGORIES)[number];
