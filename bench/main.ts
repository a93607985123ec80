import os from "node:os";
import { benchEngine } from "./engine.ts";
import type { Row } from "./row.ts";
import { sizes } from "./sizes.ts";
import { benchTable } from "./table.ts";
import { benchZones } from "./zones.ts";

/** Rows are printed as they are measured, since the whole run takes minutes. */
function print({ measure, value, goal }: Row): void {
  console.log(`${measure.padEnd(72)}  ${value.padEnd(36)}  ${goal}`);
}

console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
print({ measure: "Measure", value: "Result", goal: "Goal" });
// The engine goes first, while no browser competes for the processor.
for (const row of [...sizes(), ...(await benchEngine()), ...benchZones()]) print(row);
for await (const row of benchTable()) print(row);
