import type { Category } from "../shared/categories.ts";
import { ACTIONS, CATALOGUE, fits } from "./catalogue.ts";

/** A row that can be played as a card: an action, or a rider on the plainest action that takes it. */
export interface Preset {
  id: string;
  category: Category;
  action: string;
  riders: string[];
}

/** A rider that any check can take goes on a plain check. */
const CARRIERS = ["check", "attack", "prevent-harm", "drive"].flatMap((id) => ACTIONS.get(id) ?? []);

export const PRESETS: readonly Preset[] = CATALOGUE.flatMap((row) => {
  const { id, category } = row;
  if (row.time !== "rider") return ACTIONS.has(id) ? { id, category, action: id, riders: [] } : [];
  const carrier = CARRIERS.find((action) => fits(row, action));
  return carrier ? { id, category, action: carrier.id, riders: [id] } : [];
});
