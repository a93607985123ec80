import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { WebSocketServer } from "ws";
import { messageOf } from "../common/data.ts";
import {
  WORLD_COLLECTIONS,
  type Generation,
  type Manifest,
  type Module,
  type WorldSeed,
} from "../common/protocol.ts";
import { migrateToLevels } from "../common/schemas/level.ts";
import { deepClone } from "../common/utils.ts";
import { readyFight } from "../world/index.ts";
import { Cleaner } from "./cleaner.ts";
import { testHooks, type TestHooks } from "./faults.ts";
import { isLocal, isSameOrigin, serveFiles } from "./http.ts";
import { readPacks } from "./packs.ts";
import { Room } from "./room.ts";
import { Store } from "./store.ts";

export type { CutOptions, FaultPolicy, TestHooks } from "./faults.ts";
export type { WorldSeed };

export interface TableOptions {
  systemDir: string;
  clientDir: string;
  dataDir: string;
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  /** What an empty data folder starts with. By default, the ready fight. */
  world?: WorldSeed;
}

export interface Table extends TestHooks {
  port: number;
  /** Activates a module in every tab that joins from now on. */
  addModule(module: Module): void;
  close(): Promise<void>;
}

function readManifest(systemDir: string): Manifest {
  const file = path.join(systemDir, "system.json");
  try {
    return JSON.parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`Cannot read ${file} (${messageOf(error)}). Has the system been built?`, {
      cause: error,
    });
  }
}

function cleanSeed(seed: WorldSeed, cleaner: Cleaner, generation: Generation): WorldSeed {
  const world = deepClone(seed);
  if (generation >= 14) world.scenes?.forEach(migrateToLevels);
  for (const [name, key] of Object.entries(WORLD_COLLECTIONS))
    for (const row of world[key] ?? []) cleaner.clean(name, row);
  return world;
}

async function listen(port: number): Promise<http.Server> {
  const server = http.createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return server;
  } catch (error) {
    const busy = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw new Error(
      busy
        ? `Port ${port} is already in use. Choose another port.`
        : `Cannot listen on port ${port}: ${messageOf(error)}`,
      { cause: error },
    );
  }
}

export async function startTable(options: TableOptions): Promise<Table> {
  const manifest = readManifest(options.systemDir);
  const packs = await readPacks(options.systemDir, manifest);
  const cleaner = new Cleaner(manifest, options.generation);
  const server = await listen(options.port);
  let store: Store;
  try {
    store = new Store(options.dataDir, () =>
      cleanSeed(options.world ?? readyFight(), cleaner, options.generation),
    );
  } catch (error) {
    server.close();
    throw error;
  }
  if (options.generation >= 14) store.world.all("Scene").forEach(migrateToLevels);
  const room = new Room(store, cleaner, manifest, packs, options.generation);
  const sockets = new WebSocketServer({
    server,
    path: "/socket",
    verifyClient: ({ req }: { req: http.IncomingMessage }): boolean => isLocal(req) && isSameOrigin(req),
  });
  sockets.on("connection", (socket, request) =>
    room.join(socket, new URLSearchParams(request.url?.split("?")[1]).get("user")),
  );
  server.on(
    "request",
    serveFiles(options.clientDir, options.systemDir, manifest, () => store.world),
  );

  async function shutDown(): Promise<void> {
    sockets.close();
    for (const socket of sockets.clients) socket.terminate();
    const closed = once(server.close(), "close");
    server.closeAllConnections();
    await closed;
    store.close();
  }

  let closing: Promise<void> | undefined;
  const address = server.address();
  return {
    ...testHooks((userName) => room.faultsOf(userName)),
    port: typeof address === "object" && address ? address.port : options.port,
    addModule: (module) => void room.modules.push(module),
    close: () => (closing ??= shutDown()),
  };
}
