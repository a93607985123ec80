import { flagNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { hexLine, hexesBetween, isSame } from "../shared/geometry.ts";
import type { Blow, HexBoard } from "./model.ts";
import { isPresent } from "./sheet.ts";

export interface LineOfFire {
  bonus: number;
  /** Who is hit if the shot goes astray. */
  bystander?: string;
}

/** HX-29, HX-R13, HX-R14. */
export function lineOfFire(
  { state, stage }: HexBoard,
  by: string,
  { arm, spots = [] }: Blow,
  targets: readonly string[],
  notes: Note[],
): LineOfFire {
  const from = state.get("actors", by)?.at;
  if (arm.range !== "shot" || !from || spots.length === 0) return { bonus: 0 };
  if (spots.every((spot) => isSame(spot, from))) {
    notes.push(flagNote("pointBlank"));
    return { bonus: 1 };
  }
  const distant = spots.filter((spot) => hexesBetween(from, spot) > 1);
  const reach = Math.max(...spots.map((spot) => hexesBetween(from, spot)));
  const standing = new Map<string, string[]>();
  // Those whom one roll is aimed at are not in each other's way.
  const aimed = arm.target === "bodies" || arm.target === "all" ? targets : [];
  for (const id of distant.length > 0 ? state.ids("actors") : []) {
    const actor = state.get("actors", id);
    if (!actor?.at || hexesBetween(from, actor.at) > reach) continue;
    if (!isPresent(state, actor) || actor.hidden || aimed.includes(id)) continue;
    standing.set(String(actor.at), [...(standing.get(String(actor.at)) ?? []), id]);
  }
  const between = distant.flatMap((spot) => {
    const along = (side: 1 | -1): { id: string; step: number }[] =>
      hexLine(from, spot, side)
        .slice(0, -1)
        .flatMap((hex, step) => (standing.get(String(hex)) ?? []).map((id) => ({ id, step })));
    const [left, right] = [along(1), along(-1)];
    return right.length < left.length ? right : left;
  });
  if (between.length === 0 && spots.every((spot) => stage.obstacle(from, spot) === "none"))
    return { bonus: 0 };
  notes.push(flagNote("obstacle"));
  return {
    bonus: -1,
    bystander: between.sort((a, b) => a.step - b.step).find(({ id }) => !targets.includes(id))?.id,
  };
}
