import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { build, type Rolldown } from "vite";

/** Foundry stores class names, such as the sheet that a user chose (F-54). */
const CLASSES = { class: true, function: false };

export interface Bundle {
  /** The module that the manifest names. */
  entry: string;
  /** Code by path. A name holds a hash, so that no browser can mix the chunks of two versions. */
  chunks: Record<string, string>;
  /** The licences of the libraries in it. */
  licences: string[];
}

function licencesOf(modules: string[]): string[] {
  const folders = modules.flatMap(
    (id) => /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/"))?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence to ship with its code.`);
    return `${folder.split("/node_modules/").at(-1)}\n\n${readFileSync(path.join(folder, file), "utf8").trim()}\n`;
  });
}

export async function bundle(minified = true): Promise<Bundle> {
  const result = await build({
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: "es2023",
      minify: false,
      // As a library, it imports its chunks by plain relative addresses, which hold under a route prefix.
      lib: { entry: "src/foundry/main.ts", formats: ["es"] },
      rolldownOptions: {
        preserveEntrySignatures: "allow-extension",
        output: {
          entryFileNames: "chunks/[name]-[hash].js",
          chunkFileNames: "chunks/[name]-[hash].js",
          comments: !minified,
          minify: minified && { mangle: { keepNames: CLASSES }, compress: { keepNames: CLASSES } },
        },
      },
    },
  });
  const chunks = [result]
    .flat()
    .flatMap((each): Rolldown.RolldownOutput["output"][number][] => ("output" in each ? each.output : []))
    .filter((file) => file.type === "chunk");
  return {
    // The chunks import the main one. If that were the manifest's module and Foundry gave its address a query,
    // they would load it a second time.
    entry: chunks.flatMap(({ isEntry, fileName }) => (isEntry ? `import"./${fileName}";\n` : [])).join(""),
    chunks: Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    licences: licencesOf(chunks.flatMap(({ moduleIds }) => moduleIds)),
  };
}
