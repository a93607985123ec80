import os from "node:os";
import { benchEngine } from "./engine.ts";
import type { Row } from "./row.ts";
import { sizes } from "./sizes.ts";
import { benchTable } from "./table.ts";
import { benchZones } from "./zones.ts";

// The engine goes first, while no browser competes for the processor.
const engine = [...(await benchEngine()), ...benchZones()];
const rows = [
  { measure: "Measure", value: "Result", goal: "Goal" },
  ...(await benchTable()),
  ...sizes(),
  ...engine,
];

const width = (column: keyof Row): number => Math.max(...rows.map((row) => row[column].length));
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
for (const { measure, value, goal } of rows)
  console.log(`${measure.padEnd(width("measure"))}  ${value.padEnd(width("value"))}  ${goal}`);
