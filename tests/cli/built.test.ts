import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { unzipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";

// These run the build, as a user does. `npm test` makes it first, and `.ci/packed` names an installed one.
const BIN = path.resolve(process.env.SODA6_BIN ?? "bin/soda6.js");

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

it("installs just what the zip holds", () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "soda6-cli-"));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  fs.mkdirSync(path.join(root, "Data/worlds"), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [BIN, "install", root], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, ""]);
  const folder = path.join(root, "Data/systems/soda6");
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"));
  expect(files.sort()).toEqual(Object.keys(unzipSync(fs.readFileSync("dist/soda6.zip"))).sort());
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
  const url = line.match(/http\S+/)[0];
  const entry = await (await fetch(`${url}systems/soda6/soda6.js`)).text();
  const main = `systems/soda6/${/chunks[^"]+/.exec(entry)}`;
  for (const file of ["", "game.js", "vendor/pixi.js/dist/pixi.min.js", main])
    expect((await fetch(url + file, { method: "HEAD" })).status, file).toBe(200);
  expect(fs.readdirSync(cwd)).toEqual([".soda6-table"]);
  child.kill("SIGINT");
  // Windows has no signals to send: there, `kill` ends the process outright.
  expect(await exit).toEqual(process.platform === "win32" ? [null, "SIGINT"] : [0, null]);
});
