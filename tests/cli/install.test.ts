import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { install } from "../../src/cli/install.ts";

const SYSTEM = "user/Data/systems/soda6";
let root: string;
const at = (name: string) => path.join(root, name);
const read = (name: string) => fs.readFileSync(path.resolve(root, name), "utf8");

function write(name: string, content = "") {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
}

function installInto(folder: string): string {
  const lines: string[] = [];
  install(at(folder), { dist: at("dist"), out: (line) => lines.push(line), err: (line) => lines.push(line) });
  return lines.join("\n");
}

beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "soda6-cli-"));
  write("dist/soda6/system.json", "{}");
  write("dist/soda6/soda6.js", "new");
  fs.mkdirSync(at("user/Data/systems"), { recursive: true });
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

it.each(["art/mine.png", "soda6.js"])("keeps the user's own %s, and says where", (file) => {
  installInto("user");
  write(`${SYSTEM}/${file}`, "mine");
  const [, kept] = /kept in (.+)\.$/m.exec(installInto("user"));
  expect([read(path.join(kept, file)), read(`${SYSTEM}/soda6.js`)]).toEqual(["mine", "new"]);
  expect(fs.readdirSync(at("user/Data/systems"))).toEqual(["soda6"]);
});

it("keeps no copy of what it installs again", () => {
  installInto("user");
  installInto("user");
  expect(fs.readdirSync(at("user/Data"))).toEqual(["systems"]);
});

it.each(["work", "nowhere"])("leaves a link to %s alone", (target) => {
  write("work/soda6.js", "mine");
  fs.symlinkSync(at(target), at(SYSTEM), "junction");
  expect(() => installInto("user")).toThrow(/is a link to .*left alone/);
  expect([fs.lstatSync(at(SYSTEM)).isSymbolicLink(), read("work/soda6.js")]).toEqual([true, "mine"]);
});

it("leaves a file alone", () => {
  write(SYSTEM, "mine");
  expect(() => installInto("user")).toThrow("is a file");
  expect(read(SYSTEM)).toBe("mine");
});

it("refuses another program's Data folder", () => {
  write("project/Data/sales.csv");
  expect(() => installInto("project")).toThrow("has no systems, worlds or modules");
  expect(fs.readdirSync(at("project/Data"))).toEqual(["sales.csv"]);
});

it.each([0, 1])("leaves the older copy whole when the disk fills during copy %i", (sound) => {
  write(`${SYSTEM}/soda6.js`, "old");
  const { cpSync } = fs;
  vi.spyOn(fs, "cpSync").mockImplementation((...given) => {
    cpSync(...given);
    if (sound-- === 0) throw new Error("ENOSPC");
  });
  expect(() => installInto("user")).toThrow("ENOSPC");
  expect([fs.readdirSync(at("user/Data/systems")), read(`${SYSTEM}/soda6.js`)]).toEqual([["soda6"], "old"]);
});
