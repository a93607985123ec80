import { fileURLToPath } from "node:url";
import { command } from "./command.ts";

// A reader such as `head` may close the pipe early. The exit code still tells the result.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await command(process.argv.slice(2), {
  // This file is bundled into dist/cli, beside the built system and table.
  dist: fileURLToPath(new URL("..", import.meta.url)),
  out: (line) => process.stdout.write(`${line}\n`),
  err: (line) => process.stderr.write(`${line}\n`),
});
