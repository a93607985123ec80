import { refuse } from "../../engine/refusal.ts";
import { actorOf, choiceOf, itemsOf } from "../shared/actors.ts";
import { bandOf, BANDS } from "../shared/guns.ts";
import { gapOf } from "../shared/places.ts";
import { COVERS, type PhasesBoard, type PhasesDeed, type Weapon } from "./model.ts";
import { tieOf } from "./order.ts";
import type { Modifiers } from "./rolls.ts";
import { carrierOf } from "./stats.ts";

/** Places are the middles of tokens, so a vehicle's bulk counts for 2 m. */
export function requireTouch(
  board: PhasesBoard,
  { by, options }: PhasesDeed,
  target: string,
  more = 0,
): void {
  if (options.range ?? options.override) return;
  const bulk = [by, target].filter((id) => actorOf(board.state, id).kind === "vehicle").length * 2;
  const gap = gapOf(board, by, target);
  if ((gap?.metres ?? 0) > Number(board.stage.settings.reach) + bulk + more)
    refuse("outOfRange", { actor: by, target });
  if (gap?.obstacle === "wall") refuse("wallBetween", { actor: by, target });
}

/** 0 for none, up to 3 for major cover. */
export function coverOf(stored: string): number {
  return COVERS.indexOf(choiceOf(COVERS, stored) ?? "none");
}

/** Whether a shell stands between the attacker and its passenger (PH-B13). */
export function isEnclosed({ state }: PhasesBoard, by: string, target: string): boolean {
  const passenger = actorOf(state, target);
  return carrierOf(state, passenger) !== undefined && passenger.aboard !== actorOf(state, by).aboard;
}

function rangeOf({ by, options }: PhasesDeed, target: string, weapon: Weapon, metres?: number): Modifiers {
  let band = options.range ?? "short";
  if (!options.range && metres !== undefined) {
    const within = BANDS[bandOf(weapon.ranges, metres)];
    if (!within && !options.override) refuse("outOfRange", { actor: by, target });
    band = metres <= 2 ? "pointBlank" : (within ?? "extreme");
  }
  return { [band]: band === "pointBlank" ? 10 : -10 * BANDS.indexOf(band) };
}

/** The modifiers of PH-B10 that depend on the target. What the step says comes before the map. */
export function positionOf(board: PhasesBoard, deed: PhasesDeed, target: string, weapon: Weapon): Modifiers {
  const { by, options } = deed;
  const { state } = board;
  let cover = isEnclosed(board, by, target) ? 3 : 0;
  let modifiers: Modifiers;
  if (weapon.melee) {
    requireTouch(board, deed, target, weapon.reach);
    const theirs = itemsOf(state, target, "weapon").map((held) =>
      held.melee && !held.stowed ? held.reach : 0,
    );
    modifiers = { reach: weapon.reach > Math.max(0, ...theirs) ? 10 : 0 };
  } else {
    const { metres, obstacle } = gapOf(board, by, target) ?? {};
    if (obstacle === "wall" && !options.cover && !options.override)
      refuse("wallBetween", { actor: by, target });
    const taken = coverOf((tieOf(state, target) ?? actorOf(state, target)).cover);
    cover = Math.max(cover, taken, obstacle === "low" ? 1 : 0);
    modifiers = rangeOf(deed, target, weapon, metres);
  }
  modifiers.cover = -10 * (options.cover ? coverOf(options.cover) : cover);
  return modifiers;
}
