import path from "node:path";
import { build } from "vite";
import { buildTable } from "../table/build.ts";

/** Writes the `soda6` command and its practice table into `dist`. */
export async function buildCommand(dist: string): Promise<void> {
  await Promise.all([
    buildTable(path.join(dist, "table")),
    build({
      configFile: false,
      logLevel: "warn",
      build: { outDir: path.join(dist, "cli"), emptyOutDir: true, ssr: "src/cli/main.ts", target: "node20" },
    }),
  ]);
}
