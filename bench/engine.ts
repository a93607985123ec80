import { execFileSync } from "node:child_process";
import { build } from "vite";
import { CASE_RUNNERS } from "../src/rulesets/vocabularies.ts";
import type { Row } from "./row.ts";

const FOLDER = "dist/bench";

/**
 * Our side is bundled, as it is shipped, because tsx slows every closure by naming it. Each ruleset has a process to
 * itself, as it usually has a world. boardgame.io runs once with nothing set, and once in production mode, where it
 * does not check after each move that its state is serializable.
 */
export async function benchEngine(rulesets = [...CASE_RUNNERS.keys()]): Promise<Row[]> {
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: ["boardgame.io"] },
    build: { outDir: FOLDER, ssr: "bench/engine/worker.ts", target: "node20" },
  });
  const measure = (ruleset: string, NODE_ENV?: string): Row[] => {
    const printed = execFileSync(process.execPath, ["--expose-gc", `${FOLDER}/worker.js`, ruleset], {
      encoding: "utf8",
      env: { ...process.env, NODE_ENV },
    });
    // The worker prints nothing else.
    const rows = JSON.parse(printed) as Row[];
    return rows.map((row) => ({ ...row, measure: `${ruleset}: ${row.measure}` }));
  };
  return rulesets.flatMap((ruleset) => [...measure(ruleset, "production"), ...measure(ruleset)]);
}
