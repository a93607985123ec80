import { statSync } from "node:fs";
import os from "node:os";
import { benchEngine } from "./engine.ts";
import type { Row } from "./row.ts";
import { benchTable } from "./table.ts";
import { benchZones } from "./zones.ts";

function size(measure: string, file: string, goal: string): Row {
  return { measure, value: `${(statSync(`dist/${file}`).size / 1000).toFixed(1)} KB`, goal };
}

// The engine goes first, while no browser competes for the processor.
const engine = [...(await benchEngine()), ...benchZones()];
const rows = [
  { measure: "Measure", value: "Result", goal: "Goal" },
  ...(await benchTable()),
  size("Minified JavaScript", "soda6/soda6.js", "≤ 200 KB"),
  size("CSS", "soda6/soda6.css", ""),
  size("Download (zip)", "soda6.zip", ""),
  ...engine,
];

const width = (column: keyof Row): number => Math.max(...rows.map((row) => row[column].length));
console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
for (const { measure, value, goal } of rows)
  console.log(`${measure.padEnd(width("measure"))}  ${value.padEnd(width("value"))}  ${goal}`);
