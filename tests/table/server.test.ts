import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { WebSocket } from "ws";
import { asRows, type Data } from "../../table/common/data.ts";
import type { Action, Generation, Operation, Reply, Welcome } from "../../table/common/protocol.ts";
import { Sources } from "../../table/common/sources.ts";
import { startTable, type Table } from "../../table/server/index.ts";
import { seedId } from "../../table/world/index.ts";

const systemDir = path.join(import.meta.dirname, "system");
const [FIZZ, COLA, CAN] = [seedId("Fizz"), seedId("Cola"), seedId("Flat Can")];
const SCENE = `Scene.${seedId("Bottling Yard")}`;
const CAN_1 = `${SCENE}.Token.${seedId("Token Flat Can 1")}`;

let root: string;
let tables: Table[];

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "table-"));
  tables = [];
});

afterEach(async () => {
  for (const table of tables) await table.close();
  fs.rmSync(root, { recursive: true });
});

async function start({
  generation = 14,
  folder = "data",
  port = 0,
}: { generation?: Generation; folder?: string; port?: number } = {}): Promise<Table> {
  const table = await startTable({
    systemDir,
    clientDir: systemDir,
    dataDir: path.join(root, folder),
    port,
    generation,
  });
  tables.push(table);
  return table;
}

async function join(
  { port }: Table,
  user = "Gamemaster",
): Promise<{ world: Sources; write(...operations: Operation[]): Promise<Reply> }> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket?user=${user}`);
  const welcome: Welcome = JSON.parse(String(await once(socket, "message").then(([frame]) => frame)));
  const write = (...operations: Operation[]): Promise<Reply> =>
    new Promise((resolve) => {
      const onFrame = (frame: unknown): void => {
        const message: Reply = JSON.parse(String(frame));
        if (message.event !== "writeReply") return;
        socket.off("message", onFrame);
        resolve(message);
      };
      socket.on("message", onFrame);
      socket.send(JSON.stringify({ event: "write", id: 1, operations }));
    });
  return { world: new Sources(welcome.world), write };
}

function op(action: Action, documentName: string, row: Data, parentUuid: string | null = null): Operation {
  return { action, documentName, parentUuid, rows: [row], options: { keepId: true } };
}

async function stored(table: Table, uuid: string): Promise<Data | undefined> {
  return (await join(table)).world.locate(uuid)?.source;
}

test("cleans core fields and rejects undeclared subtypes", async () => {
  const table = await start();
  const gm = await join(table);
  await gm.write(op("update", "Actor", { _id: FIZZ, name: "  Pop ", sort: "2.6", extra: 1 }));
  const actor = await stored(table, `Actor.${FIZZ}`);
  expect(actor).toMatchObject({ name: "Pop", sort: 3 });
  expect(actor).not.toHaveProperty("extra");
  expect((await gm.write(op("create", "Actor", { name: "Imp", type: "monster" }))).error).toMatch(
    /not a valid choice/,
  );
});

test("lets a player write only what Foundry lets them", async () => {
  const table = await start();
  const [combat, message] = [seedId("Combat"), seedId("Message")];
  await (
    await join(table)
  ).write(
    op("create", "Combat", { _id: combat }),
    op("create", "ChatMessage", { _id: message, author: seedId("Player 2") }),
  );
  const player = await join(table, "Player 1");
  const allowed = [
    op("update", "Actor", { _id: FIZZ, name: "Pop" }),
    op("create", "Item", { name: "Cork", type: "gear" }, `Actor.${FIZZ}`),
    op("update", "Token", { _id: seedId("Token Fizz"), x: 0 }, SCENE),
    op("update", "Combat", { _id: combat, round: 1, turn: 0 }),
    op("create", "ChatMessage", { author: seedId("Player 1") }),
  ];
  const refused = [
    op("update", "Actor", { _id: COLA, name: "Pop" }),
    op("update", "Actor", { _id: CAN, name: "Pop" }, CAN_1),
    op("update", "Actor", { _id: FIZZ, ownership: { default: 3 } }),
    op("update", "Combat", { _id: combat, flags: { tiny: { a: 1 } } }),
    op("update", "User", { _id: seedId("Player 1"), role: 4 }),
    op("create", "Setting", { key: "tiny.a", value: "1" }),
    op("create", "ChatMessage", { author: seedId("Player 2") }),
    op("create", "ChatMessage", { _id: message, author: seedId("Player 1") }),
    op("update", "ChatMessage", { _id: message, content: "Mine" }),
  ];
  for (const operation of allowed) expect((await player.write(operation)).error).toBeUndefined();
  for (const operation of refused) expect((await player.write(operation)).error).toMatch(/lacks permission/);
});

test("rejects a duplicate embedded id, and replaces a duplicate world id", async () => {
  const table = await start();
  const gm = await join(table);
  const duplicate = op(
    "create",
    "Item",
    { _id: seedId("Crate Lid"), name: "Copy", type: "gear" },
    `Actor.${FIZZ}`,
  );
  expect((await gm.write(duplicate)).error).toMatch(/already exists/);
  await gm.write(op("create", "Actor", { _id: FIZZ, name: "New", type: "character" }));
  expect(await stored(table, `Actor.${FIZZ}`)).toMatchObject({ name: "New", items: [] });
});

test("stores a batch whole or not at all, and only on v14", async () => {
  const table = await start();
  const rename = op("update", "Actor", { _id: FIZZ, name: "Pop" });
  expect(
    (await (await join(table)).write(rename, op("update", "Actor", { _id: COLA, name: "" }))).error,
  ).toMatch(/blank/);
  expect(await stored(table, `Actor.${FIZZ}`)).toMatchObject({ name: "Fizz" });
  const old = await join(await start({ generation: 13, folder: "old" }));
  expect((await old.write(rename, rename)).error).toMatch(/v14/);
});

test("keeps an unlinked actor's changes in its token", async () => {
  const table = await start();
  const gm = await join(table);
  const actor = `${CAN_1}.Actor.${CAN}`;
  await gm.write(op("create", "Item", { _id: seedId("Tab"), name: "Tab", type: "gear" }, `Actor.${CAN}`));
  await gm.write(op("update", "Actor", { _id: CAN, system: { life: { value: 1 } } }, CAN_1));
  await gm.write(
    op("delete", "Item", { _id: seedId("Tab") }, actor),
    op("create", "Item", { name: "Dent", type: "gear" }, actor),
  );
  expect(await stored(table, actor)).toMatchObject({
    system: { life: { value: 1, max: 6 } },
    items: [{ name: "Dent" }],
  });
  expect(await stored(table, `Actor.${CAN}`)).toMatchObject({
    system: { life: { value: 6 } },
    items: [{ name: "Tab" }],
  });
});

test("survives a restart, and a crash in the middle of a write", async () => {
  const table = await start();
  const snapshot = fs.readFileSync(path.join(root, "data/world.json"));
  await (await join(table)).write(op("create", "Item", { name: "Cork", type: "gear" }, `Actor.${FIZZ}`));
  expect(fs.readFileSync(path.join(root, "data/world.json")).equals(snapshot)).toBe(true);
  fs.cpSync(path.join(root, "data"), path.join(root, "crashed"), {
    recursive: true,
    filter: (file) => !file.endsWith(".lock"),
  });
  fs.appendFileSync(path.join(root, "crashed/world.log"), '{"sequence":2,"opera');
  await table.close();
  for (const folder of ["data", "crashed"]) {
    expect(asRows((await stored(await start({ folder }), `Actor.${FIZZ}`))?.items)).toHaveLength(4);
  }
});

test("explains a busy port, a busy folder and an unreadable world, which it leaves alone", async () => {
  const { port } = await start();
  await expect(start({ port, folder: "other" })).rejects.toThrow(/already in use/);
  await expect(start()).rejects.toThrow(/Another practice table/);
  const file = path.join(root, "broken/world.json");
  fs.mkdirSync(path.dirname(file));
  fs.writeFileSync(file, "{ oops");
  await expect(start({ folder: "broken" })).rejects.toThrow(/Cannot read/);
  expect(fs.readFileSync(file, "utf8")).toBe("{ oops");
});

test("refuses other host names and sockets from other pages", async () => {
  const { port } = await start();
  const status = (host: string): Promise<number | undefined> =>
    new Promise((resolve) =>
      http.get({ host: "127.0.0.1", port, path: "/api/join", headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  expect([await status(`table.test:${port}`), await status("other.test")]).toEqual([200, 403]);
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket?user=Gamemaster`, {
    origin: "http://other.test",
  });
  await expect(once(socket, "open")).rejects.toThrow(/401/);
});
