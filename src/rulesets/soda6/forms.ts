import { refuse } from "../../engine/refusal.ts";
import { ACTIONS } from "./catalogue.ts";
import { effectOf } from "./effects.ts";
import type { Actor } from "./model.ts";
import type { Options } from "./options.ts";
import type { ActionRow } from "./row.ts";

/** The row as it is played: its free form, or laid over the action that `mode` names. */
export function formOf(
  row: ActionRow,
  actor: Readonly<Actor>,
  { free, mode }: Options,
  target?: string,
): ActionRow {
  if (free && !row.free && row.time !== "free") refuse("noFreeForm", { action: row.id });
  if (row.free && (free || (row.freeWhile && effectOf(actor, row.freeWhile, target))))
    return { ...row, time: "free", ...row.free };
  if (!row.modes) return row;
  const chosen = mode ?? row.modes[0] ?? "";
  if (!row.modes.includes(chosen)) refuse("badChoice", { action: row.id, detail: chosen });
  const base = ACTIONS.get(chosen);
  return base ? variant(row, base) : row;
}

function variant(row: ActionRow, base: ActionRow): ActionRow {
  // A row whose own primitives are one of its modes leaves them out of the others.
  const adds = row.modes?.every((mode) => ACTIONS.has(mode)) ? row.does : [];
  const [own, each] = [row.cost?.energy, base.cost?.energy];
  return {
    ...base,
    ...row,
    category: base.category,
    target: base.target,
    check: base.check && { ...base.check, ...row.check },
    cost: typeof each === "number" ? { energy: each * (row.checks ?? 1) + Number(own ?? 0) } : row.cost,
    inputs: [...(base.inputs ?? []), ...(row.inputs ?? [])],
    does: [...base.does, ...adds],
  };
}
