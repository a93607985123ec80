import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import type { Game } from "../../src/engine/ruleset.ts";
import type { Row } from "../row.ts";
import { Fight, playOut, type Duel } from "./fight.ts";
import { against, costsOf, type Trial } from "./timing.ts";
import { twinOf } from "./twin.ts";

/** A fight lasts this many rounds, so that neither side pays for a long log. */
const ROUNDS = 3;
const BLOCKS = 4;
const [FEW, MANY] = [10, 200];

/** As many fights as it takes for each trial to have the same turns, and to touch as much memory. */
function fights(size: number, setUp: () => { turn(): void }): Trial {
  return () => {
    const all = Array.from({ length: MANY / size }, setUp);
    return () => all.forEach((fight) => playOut(fight, size * ROUNDS));
  };
}

/** Throws unless both sides end with the same sheets and weapons. */
export function checkTwin<G extends Game, Item>(duel: Duel<G, Item>): void {
  const ours = playOut(new Fight(duel, MANY, false), MANY * ROUNDS).rows();
  deepStrictEqual(ours, playOut(twinOf(duel, MANY), MANY * ROUNDS).rows());
  notDeepStrictEqual(ours.actors, new Fight(duel, MANY, false).rows().actors);
}

/** The cost of one turn in each trial. They run in blocks, since each side slows whatever comes straight after it. */
function turnCosts(...sides: [trials: Trial[], samples: number][]): number[] {
  const blocks = Array.from({ length: BLOCKS }, () => sides.flatMap((side) => costsOf(...side)));
  return sides
    .flatMap(([trials]) => trials)
    .map((_, place) => Math.min(...blocks.map((costs) => costs[place] ?? NaN)) / (MANY * ROUNDS));
}

export function rateRow<G extends Game, Item>(duel: Duel<G, Item>, mode: string, goal: string): Row {
  // Each side gets about the same time to warm up in.
  const [theirs = NaN, ours = NaN] = turnCosts(
    [[fights(FEW, () => twinOf(duel, FEW))], 8],
    [[fights(FEW, () => new Fight(duel, FEW, false))], 48],
  );
  const rate = (cost: number): string => Math.round(1e6 / cost).toLocaleString("en");
  return {
    measure: `attacks per second with an undo record, against boardgame.io ${mode}`,
    value: `${(theirs / ours).toFixed(1)}× (${rate(ours)} against ${rate(theirs)})`,
    goal,
  };
}

export function crowdRows<G extends Game, Item>(duel: Duel<G, Item>): Row[] {
  return [false, true].map((tied) => {
    const [few = NaN, many = NaN] = turnCosts([
      [FEW, MANY].map((size) => fights(size, () => new Fight(duel, size, tied))),
      8,
    ]);
    const measure = `a turn, 200 combatants against 10, all ${tied ? "tied" : "distinct"}`;
    return { measure, value: against(many, few), goal: "≤ 1.2×" };
  });
}
