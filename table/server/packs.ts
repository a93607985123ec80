/** Reads the system's compendium packs, which are LevelDB folders. */
import fs from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { messageOf, type Data } from "../common/data.ts";
import { embeddedIn, WORLD_COLLECTIONS, type Manifest, type Packs } from "../common/protocol.ts";

/** Opening a database locks it and writes to it, so a copy is opened instead. */
async function readEntries(folder: string): Promise<Map<string, Data>> {
  // It is native code, which a system without packs should not need.
  const { ClassicLevel } = await import("classic-level");
  const copy = await fs.mkdtemp(path.join(os.tmpdir(), "table-pack-"));
  try {
    // Unlike a plain copy, these files are writable even if the system's are not.
    for (const name of await fs.readdir(folder))
      await fs.writeFile(path.join(copy, name), await fs.readFile(path.join(folder, name)));
    const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json", createIfMissing: false });
    try {
      await database.open();
      return new Map(await database.iterator().all());
    } finally {
      await database.close();
    }
  } finally {
    await fs.rm(copy, { recursive: true, force: true });
  }
}

/** A parent holds only its children's ids. Each child has its own key, such as `!actors.items!<actor>.<item>`. */
function assemble(entries: Map<string, Data>, documentName: string, level: string, id: string): Data {
  const source = entries.get(`!${level}!${id}`);
  if (!source) throw new Error(`The entry !${level}!${id} is missing`);
  for (const [child, field] of embeddedIn(documentName)) {
    const ids = source[field];
    if (Array.isArray(ids))
      source[field] = ids.map((own) => assemble(entries, child, `${level}.${field}`, `${id}.${own}`));
  }
  return source;
}

async function readPack(folder: string, documentName: string): Promise<Data[]> {
  const level = Object.entries({ ...WORLD_COLLECTIONS, Adventure: "adventures" }).find(
    ([name]) => name === documentName,
  )?.[1];
  if (!level) throw new Error(`The practice table has no ${documentName} documents`);
  const entries = await readEntries(folder);
  const prefix = `!${level}!`;
  return [...entries.keys()]
    .filter((key) => key.startsWith(prefix))
    .map((key) => assemble(entries, documentName, level, key.slice(prefix.length)));
}

export async function readPacks(systemDir: string, manifest: Manifest): Promise<Packs> {
  const packs: Packs = {};
  for (const { name, type, path: relative = `packs/${name}` } of manifest.packs ?? []) {
    const folder = path.join(systemDir, relative);
    try {
      packs[name] = await readPack(folder, type);
    } catch (error) {
      throw new Error(`Cannot read the pack ${folder} (${messageOf(error)}).`, { cause: error });
    }
  }
  return packs;
}
