import { refusalOf } from "../../engine/refusal.ts";
import { actorOf } from "./actors.ts";
import { RIDERS } from "./catalogue.ts";
import { formOf } from "./forms.ts";
import { targetsFor } from "./inputs.ts";
import type { Board } from "./model.ts";
import type { Options } from "./options.ts";
import type { ActionRow } from "./row.ts";
import { rammable } from "./special/collision.ts";
import { flanksOf } from "./surround.ts";
import { requireTargets } from "./targets.ts";
import { driverOf } from "./vehicle.ts";

/** The actors that this card may be dropped on. Whether it can be played at all is for `whyNot` to say. */
export function legalTargets(board: Board, by: string, row: ActionRow, options: Options = {}): string[] {
  const { state, stage } = board;
  const ram = row.inputs?.find(({ from }) => from === "rammable");
  if (ram) return rammable(board, by, ram.back).filter((id) => state.get("actors", id));
  const actor = actorOf(state, by);
  const riders = (options.riders ?? []).flatMap((id) => RIDERS.get(id) ?? []);
  const asker = { state, stage, by, actor, options, flanks: flanksOf(state, by) };
  const area = riders.some((rider) => rider.area);
  return state.ids("actors").filter((id) => {
    if (id !== by && targetsFor(row).most === 0) return false;
    const centre = row.id === "chase" ? driverOf(state, id) : id;
    return !refusalOf(() => {
      const form = formOf(row, actor, options, centre);
      // An area's requirements may be met by anybody in it, so its centre need only be within reach.
      const aim = { checks: [[centre]], centre };
      requireTargets(asker, state, area ? { ...form, needs: [] } : form, area ? [] : riders, aim);
    });
  });
}
