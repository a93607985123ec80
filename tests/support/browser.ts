import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

function installed(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windows = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((root) =>
    root
      ? [
          `${root}\\Google\\Chrome\\Application\\chrome.exe`,
          `${root}\\Microsoft\\Edge\\Application\\msedge.exe`,
        ]
      : [],
  );
  return [
    ...(CHROME_PATH ? [CHROME_PATH] : []),
    ...PATH.split(path.delimiter).flatMap((folder) => COMMANDS.map((name) => path.join(folder, name))),
    ...["Google Chrome", "Chromium", "Microsoft Edge"].map(
      (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
    ),
    ...windows,
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

/** Playwright's own download needs no privileges. Debian's package also brings the libraries that a bare machine lacks. */
function install(): void {
  const run = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, { stdio: "inherit" }).status === 0;
  const asRoot = process.getuid?.() === 0;
  if (asRoot && run("apt-get", "update", "-qq") && run("apt-get", "install", "-y", "-qq", "chromium")) return;
  run(
    process.execPath,
    createRequire(import.meta.url).resolve("@playwright/test/cli"),
    "install",
    "chromium",
  );
}

/** An installed Chrome, Chromium or Edge, or else a new one. Without any, this throws: browser tests are never skipped. */
export function launchOptions(): LaunchOptions {
  if (!installed()) install();
  const executablePath = installed();
  if (!executablePath)
    throw new Error("No browser found or installable. Install Chrome, Chromium or Edge, or set CHROME_PATH.");
  // A name other than localhost makes the page a plain-HTTP origin, as many Foundry hosts are.
  return {
    executablePath,
    args: ["--host-resolver-rules=MAP table.test 127.0.0.1", "--enable-unsafe-swiftshader"],
  };
}
