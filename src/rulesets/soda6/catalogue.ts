import type { Stage } from "./model.ts";
import type { ActionRow, CatalogueRow, Check, ReactionRow, RiderRow, Trait } from "./row.ts";
import { BOOST } from "./rows/boost.ts";
import { DAMAGE } from "./rows/damage.ts";
import { DEFENCE } from "./rows/defence.ts";
import { GENERAL } from "./rows/general.ts";
import { HEALING } from "./rows/healing.ts";
import { HINDRANCE } from "./rows/hindrance.ts";
import { ITEMS } from "./rows/items.ts";
import { MOVEMENT } from "./rows/movement.ts";
import { PREPARATION } from "./rows/preparation.ts";
import { VARIATION } from "./rows/variation.ts";
import { VEHICLE } from "./rows/vehicle.ts";

export const CATALOGUE: readonly CatalogueRow[] = [
  ...DAMAGE,
  ...VARIATION,
  ...BOOST,
  ...HINDRANCE,
  ...DEFENCE,
  ...PREPARATION,
  ...HEALING,
  ...MOVEMENT,
  ...ITEMS,
  ...VEHICLE,
  ...GENERAL,
];

function index<R extends CatalogueRow>(test: (row: CatalogueRow) => row is R): ReadonlyMap<string, R> {
  return new Map(CATALOGUE.filter(test).map((row) => [row.id, row]));
}

export function isAction(row: CatalogueRow): row is ActionRow {
  return row.time !== "rider" && row.time !== "reaction";
}

/** Whether the row is played only in answer to something, or by the rules themselves. */
export function isPrompted({ time }: CatalogueRow): boolean {
  return time === "reaction" || time === "trigger" || time === "automatic";
}

export const ROWS: ReadonlyMap<string, CatalogueRow> = new Map(CATALOGUE.map((row) => [row.id, row]));
/** The rows that an actor can play of its own accord. */
export const ACTIONS = index((row): row is ActionRow => isAction(row) && !isPrompted(row));
export const RIDERS = index((row) => row.time === "rider");
export const REACTIONS = index((row) => row.time === "reaction");

/** The rulebook's row, or else the GM's own. */
export function rowOf(stage: Stage, id: string): CatalogueRow | undefined {
  return ROWS.get(id) ?? stage.houseRows?.get(id);
}

/** Attacks and hinders: what gives a hider away. */
export function isAggressive({ trait }: { trait?: Trait }): boolean {
  return trait === "attack" || trait === "assault" || trait === "hinder";
}

export function isHostile(row: { trait?: Trait }): boolean {
  return isAggressive(row) || row.trait === "coerce";
}

/** The check whose approach and aspects the user chooses: the row's own, or a driving check that follows. */
export function checkOf(row: ActionRow | ReactionRow, riders: readonly RiderRow[]): Check | undefined {
  return row.check ?? row.driving ?? riders.find(({ driving }) => driving)?.driving;
}

export function takesAmount({ cost = {} }: CatalogueRow): boolean {
  return Object.values(cost).includes("amount");
}

/** Whether a rider or a reaction goes with an action. `others` are the action's other riders. */
export function fits(
  row: RiderRow | ReactionRow,
  action: Pick<ActionRow, "trait" | "check" | "cost"> & { id?: string },
  others: readonly RiderRow[] = [],
): boolean {
  return row.on.some((on) => {
    if (on === "check") return action.check !== undefined;
    if (on === "drive") return action.id === on;
    if (on !== "energy") return on === action.trait;
    return [action, ...others].some((other) => other !== row && other.cost?.energy !== undefined);
  });
}

export function hasAreaRider(riders: readonly string[] = []): boolean {
  return riders.some((id) => RIDERS.get(id)?.area);
}
