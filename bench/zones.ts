import { Bench } from "tinybench";
import { DrawnMap } from "../src/foundry/soda6/map/drawn-map.ts";
import { tiles } from "../tests/support/shapes.ts";
import type { Row } from "./row.ts";

const TOKENS = 200;

/** Median microseconds to find one token's zone, on a square map of drawn zones. */
function lookup(side: number): number {
  const map = new DrawnMap(tiles(side, side), 50);
  const points = Array.from({ length: TOKENS }, (_, i) => ({
    x: (i * 733) % (side * 200),
    y: (i * 397) % (side * 200),
  }));
  const bench = new Bench({ time: 300, throws: true }).add(
    "at",
    () => points.forEach((point) => map.at(point)),
    { async: false },
  );
  const result = bench.runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("The benchmark did not complete");
  return (result.latency.p50 * 1000) / TOKENS;
}

export function benchZones(): Row[] {
  const [few, many] = [lookup(4), lookup(20)];
  const value = `${(many / few).toFixed(1)}× (${many.toFixed(2)} µs against ${few.toFixed(2)} µs)`;
  return [{ measure: "Finding a token's zone, 400 drawn zones against 16", value, goal: "flat" }];
}
