import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { test as base, type Page } from "@playwright/test";
import { buildTable } from "../../table/build.ts";
import type { Generation, WorldSeed } from "../../table/common/protocol.ts";
import { startTable, type Table } from "../../table/server/index.ts";
import { addPacks } from "./packs.ts";

export interface TinyTable {
  /** `query` is added to the address, as in `&canvas=off`. */
  join(user: string, query?: string): Promise<Page>;
  server: Table;
  /** Console warnings, console errors and uncaught errors from every tab. */
  problems: string[];
}

const scratch = (): Promise<string> => fs.mkdtemp(path.join(os.tmpdir(), "table-"));

/** Gives a test its own table, which hosts the tiny system. */
export const test = base.extend<
  { hostGeneration: Generation; withPacks: boolean; world: WorldSeed | undefined; tiny: TinyTable },
  { clientDir: string }
>({
  hostGeneration: [14, { option: true }],
  withPacks: [false, { option: true }],
  world: [undefined, { option: true }],
  clientDir: [
    async ({ browserName: _ }, use): Promise<void> => {
      const folder = await scratch();
      await buildTable(folder);
      await use(folder);
      await fs.rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  tiny: async ({ context, clientDir, hostGeneration: generation, withPacks, world }, use): Promise<void> => {
    const folder = await scratch();
    const systemDir = path.join(folder, "system");
    await fs.cp(path.join(import.meta.dirname, "system"), systemDir, { recursive: true });
    if (withPacks) await addPacks(systemDir);
    const table = await startTable({
      systemDir,
      clientDir,
      dataDir: path.join(folder, "data"),
      port: 0,
      generation,
      world,
    });
    const problems: string[] = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (message) => {
      // Software graphics warn about their own speed.
      if (["warning", "error"].includes(message.type()) && !/WebGL|GL Driver/.test(message.text()))
        problems.push(message.text());
    });
    async function join(user: string, query = ""): Promise<Page> {
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${table.port}/game?user=${user}${query}&lang=en`);
      await page.waitForFunction(() => "game" in globalThis && game.ready);
      return page;
    }
    await use({ join, server: table, problems });
    await table.close();
    await fs.rm(folder, { recursive: true });
  },
});
