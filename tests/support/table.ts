import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import type { Browser, BrowserContext } from "@playwright/test";
import type { Module } from "../../table/common/protocol.ts";
import { startTable, type TestHooks } from "../../table/server/index.ts";
import type { WorldSeed } from "../../table/world/index.ts";
import { Tab } from "./tab.ts";

export { diceSoNice } from "../table/dice-so-nice.ts";

const DIST = process.env.SODA6_DIST ?? path.join(import.meta.dirname, "../../dist");

/** The built system on a practice table of its own, reached over plain HTTP. */
export class Table {
  /** Console warnings, console errors and uncaught errors from every tab. */
  readonly problems: string[] = [];
  readonly #contexts: BrowserContext[] = [];
  readonly #browser: Browser;
  readonly #options;
  #server?: Awaited<ReturnType<typeof startTable>>;

  private constructor(browser: Browser, generation: 13 | 14, dataDir: string, world?: WorldSeed) {
    this.#browser = browser;
    this.#options = {
      systemDir: path.join(DIST, "soda6"),
      clientDir: path.join(DIST, "table"),
      dataDir,
      port: 0,
      generation,
      world,
    };
  }

  static async open(browser: Browser, generation: 13 | 14, world?: WorldSeed): Promise<Table> {
    const table = new Table(browser, generation, await fs.mkdtemp(path.join(os.tmpdir(), "soda6-")), world);
    table.#server = await startTable(table.#options);
    return table;
  }

  /** Faults and frame records by user name. They last until `restart`. */
  get network(): TestHooks {
    if (!this.#server) throw new Error("The table is not running");
    return this.#server;
  }

  /** Activates a module, such as `diceSoNice(ms)`, in the tabs that join from now until `restart`. */
  addModule(module: Module): void {
    this.#server?.addModule(module);
  }

  /** A tab without a canvas is much cheaper, and has no map to click on. */
  async join(user: string, lang = "en", { canvas = true } = {}): Promise<Tab> {
    const context = await this.#browser.newContext({ viewport: { width: 1366, height: 768 } });
    this.#contexts.push(context);
    context.on("weberror", (error) => this.problems.push(error.error().stack ?? error.error().message));
    context.on("console", (message) => {
      // Software graphics warn about their own speed.
      if (["warning", "error"].includes(message.type()) && !/WebGL|GL Driver/.test(message.text()))
        this.problems.push(message.text());
    });
    const tab = new Tab(await context.newPage());
    const query = new URLSearchParams({ user, lang, canvas: canvas ? "on" : "off" });
    await tab.page.goto(`http://table.test:${this.#server?.port}/game?${query}`);
    await tab.ready();
    return tab;
  }

  async #stop(): Promise<void> {
    await Promise.all(this.#contexts.splice(0).map((context) => context.close()));
    await this.#server?.close();
  }

  /** Closes every tab and starts the server again on the same data. */
  async restart(): Promise<void> {
    await this.#stop();
    this.#server = await startTable(this.#options);
  }

  async close(): Promise<void> {
    await this.#stop();
    await fs.rm(this.#options.dataDir, { recursive: true });
  }
}
