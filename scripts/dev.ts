import { once } from "node:events";
import { rm } from "node:fs/promises";
import path from "node:path";
import { parseArgs } from "node:util";
import { watch } from "chokidar";
import { messageOf, type Host } from "../src/cli/host.ts";
import { install, installedAt } from "../src/cli/install.ts";
import { serve } from "../src/cli/serve.ts";
import { buildCommand } from "./command.ts";
import { buildSystem, PARTS, writeFiles, type Part } from "./system.ts";

/** Saving in an editor, or switching branches, makes a burst of changes. */
const SETTLE_MS = 100;
const OPTIONS = { minified: false };
const TEXT = { type: "string" } as const;

// Apart from the build that is tested and released, since this one is not minified.
const host: Host = { dist: "dist/dev", out: console.log, err: console.error };

/** Makes each part again when its sources change. A mistake is shown, and leaves the last good files in place. */
async function keepBuilt(folder: string, written: Map<Part, string[]>): Promise<() => Promise<unknown>> {
  async function rebuild(part: Part): Promise<void> {
    const files = await part.make(OPTIONS);
    await writeFiles(folder, files);
    for (const name of written.get(part) ?? [])
      if (!(name in files)) await rm(path.join(folder, name), { force: true });
    written.set(part, Object.keys(files));
    host.out(`Rebuilt ${part.sources[0]}.`);
  }

  let queue = Promise.resolve();
  const watchers = PARTS.map((part) => {
    let timer: NodeJS.Timeout | undefined;
    return watch(part.sources, { ignoreInitial: true }).on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue
          .then(() => rebuild(part))
          .catch((error: unknown) => host.err(`Cannot build ${part.sources[0]}: ${messageOf(error)}`));
      }, SETTLE_MS);
    });
  });
  await Promise.all(watchers.map((watcher) => once(watcher, "ready")));
  host.out(`Watching ${PARTS.flatMap(({ sources }) => sources).join(", ")}. Reload the page after a change.`);
  return () => Promise.all(watchers.map((watcher) => watcher.close()));
}

try {
  const { data, ...table } = parseArgs({
    options: { data: TEXT, port: TEXT, ruleset: TEXT, foundry: TEXT },
  }).values;
  if (data === undefined) {
    const [written] = await Promise.all([buildSystem(host.dist, OPTIONS), buildCommand(host.dist)]);
    const stop = await keepBuilt(path.join(host.dist, "soda6"), written);
    await serve(table, host).finally(stop);
  } else {
    const [stray] = Object.keys(table);
    if (stray) throw new Error(`--${stray} is for the practice table, and --data is for Foundry.`);
    // npm runs scripts in the project's folder, whichever one the path was typed in.
    const root = path.resolve(process.env.INIT_CWD ?? "", data);
    const folder = installedAt(root);
    const written = await buildSystem(host.dist, OPTIONS);
    install(root, host);
    await keepBuilt(folder, written);
  }
} catch (error) {
  host.err(messageOf(error));
  process.exitCode = 2;
}
