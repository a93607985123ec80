import { expect, type Browser } from "@playwright/test";
import type { WorldSeed } from "../table/world/index.ts";
import type { Tab } from "../tests/support/tab.ts";
import { Table } from "../tests/support/table.ts";
import type { Row } from "./row.ts";

export async function atTable<T>(
  browser: Browser,
  generation: 13 | 14,
  world: WorldSeed,
  body: (table: Table, gm: Tab) => Promise<T>,
): Promise<T> {
  const table = await Table.open(browser, generation, world);
  try {
    const gm = await table.join("Gamemaster");
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await gm.page.evaluate("globalThis.__name = (named) => named, 0");
    // A max roll would add an action, and so a gesture.
    await gm.loadDice(...Array.from({ length: 500 }, (): [number, number] => [3, 4]));
    const result = await body(table, gm);
    expect(table.problems).toEqual([]);
    return result;
  } finally {
    await table.close();
  }
}

export function median(times: number[]): number {
  return times.sort((a, b) => a - b)[Math.floor(times.length / 2)]!;
}

export function growth(measure: string, few: number, many: number, goal = "≤ 10×"): Row {
  return {
    measure,
    value: `${(many / few).toFixed(1)}× (${many.toFixed(1)} ms against ${few.toFixed(1)} ms)`,
    goal,
  };
}
