import { refuse } from "../../engine/refusal.ts";
import { plainName } from "../shared/actors.ts";
import { clamp } from "../shared/dice.ts";
import { memoized } from "../shared/memo.ts";
import type { Weapon } from "./model.ts";

// Each word is read in English or as the source text writes it. The first that fits counts.
const RANGES = [
  ["self", /self|自身/],
  ["melee", /melee|近接|^\d*$/],
  ["shot", /shot|射撃/],
  ["origin", /origin|起点/],
  ["line", /line|直線/],
  ["sight", /sight|視界/],
  ["unlimited", /unlimited|無限/],
] as const;

const TARGETS = [
  ["self", /self|自身/],
  ["around", /around|周囲/],
  ["volley", /volley|連/],
  ["hexes", /hex|マス/],
  ["all", /\ball\b|すべて|全て/],
  ["bodies", /bod[yi]|体|^\d*$/],
] as const;

const MOST_COUNT = 100;
const LONGEST_RANGE = 10_000;
/** Beyond any map. A row is stored as JSON, which has no Infinity. */
export const BOUNDLESS = 1e10;

/** HX-26. */
export interface Shape {
  range: (typeof RANGES)[number][0];
  /** In hexes. */
  reach: number;
  target: (typeof TARGETS)[number][0];
  /** Bodies, shots or hexes; for `around`, the radius. */
  count: number;
  selective: boolean;
}

function readerOf<W extends string>(
  words: readonly (readonly [W, RegExp])[],
): (typed: string) => readonly [W, number] {
  return memoized((typed) => {
    const text = plainName(typed);
    const [word] = words.find(([, pattern]) => pattern.test(text)) ?? refuse("badShape", { detail: typed });
    return [word, Number(/\d+/.exec(text)?.[0] ?? 1)];
  });
}

const readRange = readerOf(RANGES);
const readTarget = readerOf(TARGETS);

/** The range field may hold both halves, as in `shot 2/1 body`. */
export function shapeOf(weapon: Pick<Weapon, "range" | "target">): Shape {
  const [rangeText = "", targetText = weapon.target] = weapon.range.split(/[/／]/);
  const [range, length] = readRange(rangeText);
  const [target, count] = readTarget(targetText);
  const boundless = range === "sight" || range === "unlimited";
  return {
    range,
    reach: range === "self" ? 0 : boundless ? BOUNDLESS : Math.min(length, LONGEST_RANGE),
    target,
    count: clamp(count, target === "around" ? 0 : 1, MOST_COUNT),
    selective: /select|選択/.test(plainName(targetText)),
  };
}
