import fs from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = path.dirname(fileURLToPath(import.meta.url));

/** Libraries that Foundry gives every page, by package, then the files taken from each. */
const VENDOR: Record<string, string[]> = {
  "pixi.js": ["dist/pixi.min.js", "LICENSE"],
  handlebars: ["dist/handlebars.min.js", "LICENSE"],
  "@fortawesome/fontawesome-free": [
    "css/all.min.css",
    "webfonts/fa-solid-900.woff2",
    "webfonts/fa-regular-400.woff2",
    "LICENSE.txt",
  ],
};

async function packageFolder(name: string): Promise<string> {
  // Not every package exports its package.json, so look in the folders that Node would.
  for (const folder of createRequire(import.meta.url).resolve.paths(name) ?? []) {
    const found = await fs.realpath(path.join(folder, name)).catch(() => null);
    if (found) return found;
  }
  throw new Error(`The package ${name} is not installed.`);
}

/** Bundles the table's browser client into `outDir`, replacing what is there. */
export async function buildTable(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: here,
    publicDir: "static",
    logLevel: "warn",
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: true,
      // Hook names come from class names, and readable stack traces help a system's author.
      minify: false,
      target: "es2023",
      lib: {
        entry: { game: "client/main.ts", join: "client/join.ts" },
        formats: ["es"],
        fileName: (_format, name) => `${name}.js`,
      },
    },
  });
  // The ready fights and the table's own pages use the starter adventure's pictures.
  await fs.cp(path.join(here, "../art/starter"), path.join(outDir, "art"), { recursive: true });
  for (const [name, files] of Object.entries(VENDOR)) {
    const folder = await packageFolder(name);
    for (const file of files)
      await fs.cp(path.join(folder, file), path.join(outDir, "vendor", path.basename(name), file));
  }
}
