import { compareRanks } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { rowsOf } from "../../engine/state.ts";
import { actorOf, itemsOf } from "../shared/actors.ts";
import { allowanceOf } from "./budget.ts";
import type { HexPlay, HexSeat, HexState } from "./model.ts";
import { chanceOf, hasEscaped, isAble, pilotOf } from "./sheet.ts";

export function newSeat(): HexSeat {
  const turn = { moves: 1, actives: 1, passives: 1, frees: 1 };
  return { slot: 0, ended: false, lingers: false, standing: [], number: 0, turn };
}

/** HX-1, HX-R1: initiative, DEX and the best combat skill. They are fixed once the actor has a seat. */
export function standingOf(state: HexState, id: string): number[] {
  const seat = state.get("seats", id);
  if (seat?.number) return seat.standing;
  const key = pilotOf(state, id);
  const pilot = state.get("actors", key);
  const dex = chanceOf(pilot, "dex");
  const skills = pilot ? itemsOf(state, key, "weapon").map(({ skill }) => chanceOf(pilot, skill)) : [];
  return [Math.floor(dex / 5), dex, Math.max(chanceOf(pilot, "brawl"), ...skills)];
}

export function rank(state: HexState, id: string): number[] {
  const tieBreak = state.get("actors", id)?.tieBreak ?? 0;
  return [...standingOf(state, id), tieBreak, -(state.get("seats", id)?.number ?? 0)];
}

export function byInitiative(state: HexState, ids: string[]): string[] {
  return ids.sort((a, b) => compareRanks(rank(state, a), rank(state, b)));
}

export function isOut(state: HexState, id: string): boolean {
  const actor = state.get("actors", id);
  if (!isAble(actor) || hasEscaped(state, actor)) return true;
  return actor.kind === "vehicle" && !isAble(state.get("actors", actor.driver));
}

/** HX-2, HX-R2. Nothing is rolled, so the round's card has nothing to show. */
export function ready({ state }: HexPlay, id: string): Note[] {
  const seat = state.edit("seats", id);
  seat.turn = allowanceOf(actorOf(state, id));
  if (!seat.number) {
    seat.standing = standingOf(state, id);
    seat.number = Math.max(...rowsOf(state, "seats").map(({ number }) => number)) + 1;
  }
  return [];
}
