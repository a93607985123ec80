import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { zipSync } from "fflate";
import { compile } from "sass";
import { build } from "vite";
import { buildTable } from "../table/build.ts";
import { buildPacks } from "./packs.ts";
import { LANGUAGES, textsOf } from "./lang.ts";
import { searchIndex } from "./search-index.ts";

const dist = process.argv[2] ?? "dist";
const system = path.join(dist, "soda6");

const CLASSES = { class: true, function: false };

async function buildSystem(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      outDir: system,
      target: "es2023",
      rolldownOptions: {
        input: "src/foundry/main.ts",
        // Foundry stores class names, such as the sheet that a user chose.
        output: {
          entryFileNames: "soda6.js",
          minify: { mangle: { keepNames: CLASSES }, compress: { keepNames: CLASSES } },
        },
      },
    },
  });
  await writeFile(
    path.join(system, "soda6.css"),
    compile("styles/soda6.scss", { style: "compressed", charset: false }).css,
  );
  await mkdir(path.join(system, "lang"));
  for (const language of LANGUAGES)
    await writeFile(path.join(system, "lang", `${language}.json`), JSON.stringify(textsOf(language)));
  await writeFile(path.join(system, "search.json"), JSON.stringify(searchIndex()));
  await buildPacks(path.join(system, "packs"));
  // template.json stays out: Foundry v14 warns about it, and lets it override the manifest's types.
  for (const name of ["system.json", "LICENSE", "templates", "art"]) {
    await cp(name, path.join(system, name), { recursive: true });
  }
}

async function zipSystem(): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(system, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isFile()) files[path.relative(system, file).replaceAll(path.sep, "/")] = await readFile(file);
  }
  await writeFile(path.join(dist, "soda6.zip"), zipSync(files, { level: 9 }));
}

async function buildCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: { outDir: path.join(dist, "cli"), ssr: "src/cli/main.ts", target: "node20" },
  });
}

await rm(dist, { recursive: true, force: true });
await Promise.all([buildSystem().then(zipSystem), buildCommand(), buildTable(path.join(dist, "table"))]);
