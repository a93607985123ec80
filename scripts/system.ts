import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { compile } from "sass";
import manifest from "../system.json" with { type: "json" };
import type { Addresses } from "./addresses.ts";
import { bundle } from "./bundle.ts";
import { LANGUAGES, textsOf } from "./lang.ts";
import { buildPacks } from "./packs.ts";
import { searchIndex } from "./search-index.ts";

/** Contents by path in the system's folder. */
export type Files = Record<string, string | Buffer>;

export interface Options {
  addresses?: Addresses;
  minified?: boolean;
}

/** Some of the system's files, and the sources that they are made from. */
export interface Part {
  sources: string[];
  make(options: Options): Promise<Files> | Files;
}

async function filesIn(folder: string, base = "."): Promise<Record<string, Buffer>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries
    // Editors and file managers leave hidden files and backups about.
    .filter((entry) => entry.isFile() && !/^\.|~$/.test(entry.name))
    .map(({ parentPath, name }) => path.join(parentPath, name))
    .sort();
  return Object.fromEntries(
    await Promise.all(
      files.map(async (file) => [path.relative(base, file).replaceAll(path.sep, "/"), await readFile(file)]),
    ),
  );
}

async function code({ addresses, minified }: Options): Promise<Files> {
  const { entry, chunks, licences } = await bundle(minified);
  const files = [...manifest.flags.soda6.files, ...Object.keys(chunks).sort()];
  const flags = { ...manifest.flags, soda6: { ...manifest.flags.soda6, files } };
  return {
    ...chunks,
    "soda6.js": entry,
    "system.json": `${JSON.stringify({ ...manifest, ...addresses, flags }, null, 2)}\n`,
    LICENSE: [await readFile("LICENSE", "utf8"), ...licences].join("\n---\n\nThe script includes "),
  };
}

// template.json is not shipped: Foundry v14 warns about it, and lets it override the manifest's types (F-6).
export const PARTS: Part[] = [
  { sources: ["src", "template.json"], make: code },
  {
    sources: ["styles"],
    make: () => ({ "soda6.css": compile("styles/soda6.scss", { style: "compressed", charset: false }).css }),
  },
  {
    sources: ["lang"],
    make: () => ({
      ...Object.fromEntries(LANGUAGES.map((id) => [`lang/${id}.json`, JSON.stringify(textsOf(id))])),
      "search.json": JSON.stringify(searchIndex()),
    }),
  },
  ...["templates", "art"].map((folder) => ({ sources: [folder], make: () => filesIn(folder) })),
];

/** Leaves alone what has not changed, so that Foundry's hot reload hears only of what has. */
export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    const before = await readFile(file).catch(() => undefined);
    if (before?.equals(Buffer.from(content))) continue;
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}

/** Writes `soda6` and `soda6.zip` into `dist`. Returns the names of each part's files. */
export async function buildSystem(dist: string, options: Options = {}): Promise<Map<Part, string[]>> {
  const folder = path.join(dist, manifest.id);
  const written = new Map<Part, string[]>();
  await rm(folder, { recursive: true, force: true });
  for (const part of PARTS) {
    const files = await part.make(options);
    await writeFiles(folder, files);
    written.set(part, Object.keys(files));
  }
  await buildPacks(path.join(folder, "packs"));
  // LevelDB makes these afresh whenever it opens a pack.
  for (const pack of manifest.packs)
    for (const name of ["LOCK", "LOG", "LOG.old"])
      await rm(path.join(folder, pack.path, name), { force: true });
  await writeFile(`${folder}.zip`, zipSync(await filesIn(folder, folder), { level: 9 }));
  return written;
}
