import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { Manifest } from "../../table/common/protocol.ts";
import { readPacks } from "../../table/server/packs.ts";
import { addPacks } from "./packs.ts";

async function packedSystem(): Promise<[folder: string, manifest: Manifest]> {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), "table-"));
  onTestFinished(() => fs.rm(folder, { recursive: true }));
  await fs.cp(path.join(import.meta.dirname, "system"), folder, { recursive: true });
  await addPacks(folder);
  return [folder, JSON.parse(await fs.readFile(path.join(folder, "system.json"), "utf8"))];
}

async function changeTimes(folder: string): Promise<string[]> {
  const names = await fs.readdir(folder, { recursive: true });
  return Promise.all(
    names.map(async (name) => `${name} ${(await fs.stat(path.join(folder, name))).mtimeMs}`),
  );
}

test("two tables read the same packs at once, and leave the system's folder as it was", async () => {
  const [folder, manifest] = await packedSystem();
  const before = await changeTimes(folder);
  const [first, second] = await Promise.all([readPacks(folder, manifest), readPacks(folder, manifest)]);
  expect(first.foes).toMatchObject([{ name: "Rat", items: [{ name: "Tooth" }] }]);
  expect(second).toEqual(first);
  expect(await changeTimes(folder)).toEqual(before);
});

test("names a pack that is not a database", async () => {
  const [folder, manifest] = await packedSystem();
  await fs.rm(path.join(folder, "packs/kit/CURRENT"));
  await expect(readPacks(folder, manifest)).rejects.toThrow(/Cannot read the pack .*kit/);
});
