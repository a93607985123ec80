import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import type { Game } from "../../src/engine/ruleset.ts";
import type { Row } from "../row.ts";
import { Fight, playOut, type Duel } from "./fight.ts";
import { against, costsOf, type Trial } from "./timing.ts";
import { twinOf } from "./twin.ts";

/** A fight lasts this many rounds, so that neither side pays for a long log. */
const ROUNDS = 3;
const [BLOCKS, SAMPLES] = [4, 8];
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

export function attackRows<G extends Game, Item>(duel: Duel<G, Item>): Row[] {
  const ours = (size: number, tied: boolean): Trial => fights(size, () => new Fight(duel, size, tied));
  const trials = [ours(FEW, false), ours(MANY, false), ours(FEW, true), ours(MANY, true)];
  const twin = fights(FEW, () => twinOf(duel, FEW));
  // The sides run in blocks, since each slows whatever comes straight after it. Each figure is that of its best block.
  const blocks = Array.from({ length: BLOCKS }, () => [
    ...costsOf([twin], SAMPLES),
    ...costsOf(trials, SAMPLES),
  ]);
  const [theirs = NaN, few = NaN, many = NaN, fewTied = NaN, manyTied = NaN] = [twin, ...trials].map(
    (_, place) => Math.min(...blocks.map((costs) => costs[place] ?? NaN)) / (MANY * ROUNDS),
  );
  const rate = (cost: number): string => Math.round(1e6 / cost).toLocaleString("en");
  return [
    {
      measure: "attacks per second with an undo record, against boardgame.io",
      value: `${(theirs / few).toFixed(1)}× (${rate(few)} against ${rate(theirs)})`,
      goal: "≥ 10×",
    },
    { measure: "a turn, 200 combatants against 10, all distinct", value: against(many, few), goal: "≤ 1.2×" },
    {
      measure: "a turn, 200 combatants against 10, all tied",
      value: against(manyTied, fewTied),
      goal: "≤ 1.2×",
    },
  ];
}
