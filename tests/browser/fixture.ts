import { test as base, expect } from "@playwright/test";
import type { WorldSeed } from "../../table/world/index.ts";
import type { Tab } from "../support/tab.ts";
import { Table } from "../support/table.ts";

export { expect };

/** `open` gives a test its own table. Any console error or warning on it fails the test. */
export const test = base.extend<{ open: (generation: 13 | 14, world?: WorldSeed) => Promise<Table> }>({
  open: async ({ browser }, use) => {
    const tables: Table[] = [];
    await use(async (generation, world) => {
      const table = await Table.open(browser, generation, world);
      tables.push(table);
      return table;
    });
    for (const table of tables) await table.close();
    expect(tables.flatMap(({ problems }) => problems)).toEqual([]);
  },
});

export function expectToken(tab: Tab, name: string, values: Record<string, unknown>): Promise<void> {
  return expect.poll(() => tab.token(name), { message: name }).toMatchObject(values);
}
