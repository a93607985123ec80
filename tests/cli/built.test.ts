import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { expect, it, onTestFinished } from "vitest";

// These run the build, as a user does. `npm test` makes it first.
const BIN = path.resolve("bin/soda6.js");

it("runs a scenario file", () => {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [BIN, "run", "tests/cases/soda6-core.json"],
    {
      encoding: "utf8",
    },
  );
  expect([status, stderr, stdout]).toEqual([0, "", expect.stringMatching(/^\d+ passed, 0 failed\n$/)]);
});

it("imports from standard input, in any language", () => {
  const options = { encoding: "utf8", input: ".st Ann-剛力8 Vivacité 6" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, "import", "-"], options);
  expect([status, stderr, JSON.parse(stdout)]).toEqual([
    0,
    "",
    [{ id: "Ann", approaches: { force: 8, quick: 6 } }],
  ]);
});

it("opens the practice table, and stops cleanly on Ctrl-C", { timeout: 30_000 }, async () => {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), "soda6-cli-"));
  const child = spawn(process.execPath, [BIN, "--port", "0"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
    fs.rmSync(cwd, { recursive: true });
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exit]);
  expect(line).toMatch(/v14.*http:\/\/127\.0\.0\.1:\d+/);
  expect((await fetch(line.match(/http\S+/)[0])).status).toBe(200);
  expect(fs.readdirSync(cwd)).toEqual([".soda6-table"]);
  child.kill("SIGINT");
  // Windows has no signals to send: there, `kill` ends the process outright.
  expect(await exit).toEqual(process.platform === "win32" ? [null, "SIGINT"] : [0, null]);
});
