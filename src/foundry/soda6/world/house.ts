import { ACTIONS, ROWS } from "../../../rulesets/soda6/catalogue.ts";
import type { ActionRow, CatalogueRow } from "../../../rulesets/soda6/row.ts";

/** The GM's own actions: those in the Items directory. One that a player could edit does not count. */
export function houseRows(): Map<string, ActionRow> {
  const rows = game.items.contents.flatMap((item) =>
    item.isOfType("house") && !item.hasPlayerOwner ? (item.system.row ?? []) : [],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

export function playableRows(): ActionRow[] {
  return [...ACTIONS.values(), ...houseRows().values()];
}

export function anyRow(id: string): CatalogueRow | undefined {
  return ROWS.get(id) ?? (id.startsWith("house-") ? houseRows().get(id) : undefined);
}

/** An action's row, also of one that is played only in answer to something. */
export function actionRow(id: string): ActionRow | undefined {
  const row = anyRow(id);
  return row && row.time !== "rider" && row.time !== "reaction" ? row : undefined;
}
