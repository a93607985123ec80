import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Row } from "./row.ts";

const SYSTEM = "dist/soda6";

/** A module and all that it imports before it runs. */
function withImports(file: string): string[] {
  const imports = readFileSync(file, "utf8").match(/(?<=\b(?:import|from)")\.[^"]+\.js(?=")/g) ?? [];
  return [...new Set([file, ...imports.flatMap((name) => withImports(path.join(path.dirname(file), name)))])];
}

function kilobytes(contents: Buffer[]): string {
  return `${(Buffer.concat(contents).length / 1000).toFixed(1)} KB`;
}

function size(measure: string, files: string[], goal = ""): Row {
  const contents = files.map((file) => readFileSync(file));
  const gzipped = contents.map((content) => gzipSync(content, { level: 9 }));
  return { measure, value: `${kilobytes(contents)}, ${kilobytes(gzipped)} gzipped`, goal };
}

export function sizes(): Row[] {
  const entry = `${SYSTEM}/soda6.js`;
  const chunks = readdirSync(`${SYSTEM}/chunks`).map((name) => `${SYSTEM}/chunks/${name}`);
  return [
    size("Minified JavaScript, at start", withImports(entry)),
    size("Minified JavaScript, in all", [entry, ...chunks], "≤ 200 KB"),
    size("CSS", [`${SYSTEM}/soda6.css`], "≤ 25 KB"),
    { measure: "Download (zip)", value: kilobytes([readFileSync(`${SYSTEM}.zip`)]), goal: "" },
  ];
}
