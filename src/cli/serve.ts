import path from "node:path";
import { READY_FIGHTS } from "../../table/world/index.ts";
import { builtSystem, messageOf, UserError, type Host } from "./host.ts";

export interface ServeOptions {
  port?: string;
  data?: string;
  foundry?: string;
  ruleset?: string;
}

/** Runs the practice table until the process is told to stop. */
export async function serve(options: ServeOptions, host: Host): Promise<number> {
  const { port = "30006", foundry = "14" } = options;
  const ruleset = options.ruleset?.toLowerCase() ?? "soda6";
  const { data = ruleset === "soda6" ? ".soda6-table" : `.soda6-table-${ruleset}` } = options;
  const world = READY_FIGHTS.get(ruleset);
  if (!world)
    throw new UserError(
      `--ruleset must be one of ${[...READY_FIGHTS.keys()].join(", ")}, not "${options.ruleset}".`,
    );
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new UserError(`--port must be a whole number from 0 to 65535, not "${port}".`);
  if (foundry !== "13" && foundry !== "14")
    throw new UserError(`--foundry must be 13 or 14, not "${foundry}".`);
  if (data === "") throw new UserError("--data needs a folder.");
  const systemDir = builtSystem(host);
  const dataDir = path.resolve(data);

  // Loaded only here, so that the other commands start fast.
  const { startTable } = await import("../../table/server/index.ts");
  const table = await startTable({
    systemDir,
    clientDir: path.join(host.dist, "table"),
    dataDir,
    port: Number(port),
    world: world(),
    generation: foundry === "13" ? 13 : 14,
  }).catch((error: unknown) => {
    throw new UserError(messageOf(error), { cause: error });
  });
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  host.out(`Practice table (Foundry v${foundry} mode): http://127.0.0.1:${table.port}/`);
  host.out(`The world is kept in ${dataDir}. Press Ctrl-C to stop.`);
  await stopped;
  await table.close();
  return 0;
}
