#!/usr/bin/env node
import { existsSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";

const main = new URL("../dist/cli/main.js", import.meta.url);
if (existsSync(main)) await import(main.href);
else {
  process.stderr.write("soda6: not built yet. Run `npm run build` first.\n");
  process.exitCode = 2;
}
