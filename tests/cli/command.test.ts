import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { command } from "../../src/cli/command.ts";
import { CCFOLIA } from "../support/pastes.ts";

let root: string;
beforeEach(() => {
  root = fs.mkdtempSync(path.join(os.tmpdir(), "soda6-cli-"));
});
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

const at = (name: string) => path.join(root, name);

function write(name: string, content: string | Uint8Array) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
  return at(name);
}

async function soda6(...args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await command(args, {
    dist: at("dist"),
    out: (line) => out.push(line),
    err: (line) => err.push(line),
  });
  return { code, out, err };
}

const fault = (text: string) => ({ code: 2, err: [expect.stringContaining(text)] });
const HIT = { by: "ann", do: "attack", targets: ["bo"] };

function scenario(changes: object = {}, top: object = {}) {
  const only = {
    name: "A hit",
    actors: [{ id: "ann", initiative: 1 }, { id: "bo" }],
    dice: { ann: [3] },
    steps: [HIT, { expect: { "bo.life": 9 } }],
    ...changes,
  };
  return JSON.stringify({ format: 1, ruleset: "soda6", cases: [only], ...top });
}

describe("the command line", () => {
  it("shows help and the version", async () => {
    expect(await soda6("--help")).toMatchObject({ code: 0, out: expect.arrayContaining(["Usage:"]) });
    expect(await soda6("--version")).toEqual({ code: 0, out: [manifest.version], err: [] });
  });

  it.each([
    [["play"], 'unknown command "play"'],
    [["--colour"], "--colour"],
    [["run"], "needs a scenario file"],
    [["run", "a.json", "--port", "1"], "--port is for the practice table"],
    [["import"], "import needs one file"],
    [["import", "a", "--port", "1"], "--port is for the practice table"],
    [["import", "a", "--ruleset", "chess"], 'unknown ruleset "chess"'],
    [["run", "a", "--encoding", "gbk"], "only for"],
    [["install"], "needs one folder"],
    [["install", "a", "b"], "needs one folder"],
    [["--port", "80x"], "--port must be"],
    [["--port", "65536"], "--port must be"],
    [["--foundry", "12"], "13 or 14"],
    [[], "not built"],
  ])("refuses %j", async (args, text) => {
    expect(await soda6(...args)).toMatchObject(fault(text));
  });
});

describe("run", () => {
  it("passes a right case, with or without a BOM", async () => {
    const files = [write("a.json", scenario()), write("b.json", `\uFEFF${scenario()}`)];
    expect(await soda6("run", ...files)).toEqual({ code: 0, out: ["2 passed, 0 failed"], err: [] });
  });

  it("names the file, case, step and both values of a failure", async () => {
    const file = write("a.json", scenario({ dice: { ann: [2] } }));
    expect(await soda6("run", file)).toEqual({
      code: 1,
      out: [`FAIL ${file}: case 1 "A hit", step 2: bo.life: expected 9, actual 10`, "0 passed, 1 failed"],
      err: [],
    });
  });

  it.each([
    [{ dice: {} }, "no face left"],
    [{ dice: { ann: [5] } }, "cannot roll 5 on a d4"],
    [{ dice: { ann: [3, 1] } }, "unused dice: 1"],
    [{ steps: [{ ...HIT, refused: true }] }, "to be refused"],
    [{ steps: [{ by: "bo", do: "check" }] }, "out of turn"],
    [{ steps: [{ ...HIT, do: "atack", refused: true }] }, 'unknown action "atack"'],
    [{ steps: [{ expect: { "bo.lfe": 1 } }] }, "bo.lfe: unknown path"],
    [{ steps: [{ expect: { constructor: 1 } }] }, "constructor: unknown path"],
    [{ actors: [{ id: "ann", lfe: 1 }] }, "lfe: unknown field"],
    [{ actors: [{ id: "ann" }, { id: "ann" }] }, "two actors"],
  ])("fails the case %j", async (changes, text) => {
    const { code, out } = await soda6("run", write("a.json", scenario(changes)));
    expect([code, out]).toEqual([1, [expect.stringContaining(text), "0 passed, 1 failed"]]);
  });

  it.each([
    ["nothing", "", "not valid JSON"],
    ["bad JSON", "{\n\n,}", "on line 3"],
    ["UTF-16", Buffer.from(`\uFEFF${scenario()}`, "utf16le"), "not UTF-8"],
    ["a list", "[]", "not a scenario"],
    ["another format", scenario({}, { format: 2 }), "format: "],
    ["another ruleset", scenario({}, { ruleset: "chess" }), 'unknown ruleset "chess"'],
    ["no cases", scenario({}, { cases: [] }), "at least one case"],
    ["a step without an action", scenario({ steps: [{ by: "ann" }] }), "cases.0.steps.0.do: missing"],
    ["a list to expect", scenario({ steps: [{ expect: [] }] }), "cases.0.steps.0.expect: Expected an object"],
    ["deep nesting", "[".repeat(100_000) + "]".repeat(100_000), "nested more than 64"],
  ])("cannot use a file with %s", async (_name, content, text) => {
    expect(await soda6("run", write("a.json", content))).toMatchObject(fault(text));
  });

  it("cannot use a file above the size limit", async () => {
    fs.truncateSync(write("a.json", ""), 64 * 2 ** 20 + 1);
    expect(await soda6("run", at("a.json"))).toMatchObject(fault("larger than 64 MB"));
  });

  it("goes on after a missing file and a folder", async () => {
    expect(await soda6("run", at("none.json"), root, write("a.json", scenario()))).toEqual({
      code: 2,
      out: ["1 passed, 0 failed"],
      err: [expect.stringContaining("none.json: no such file"), expect.stringContaining("is a folder")],
    });
  });

  it("spells out control characters", async () => {
    const { out } = await soda6("run", write("a.json", scenario({ name: "甲\x1b[2J\n\x9b", dice: {} })));
    expect(out[0]).toContain(String.raw`"甲\u001b[2J\u000a\u009b"`);
  });

  it("takes any text as an id", async () => {
    const actors = [{ id: "__proto__", initiative: 1 }, { id: "a.life" }, { id: "a", initiative: -1 }];
    const steps = [
      { ...HIT, by: "__proto__", targets: ["a.life"] },
      { expect: { "a.life.life": 9, "a.life": 10 } },
    ];
    const file = write("a.json", scenario({ actors, steps, dice: { ["__proto__"]: [3] } }));
    expect((await soda6("run", file)).out).toEqual(["1 passed, 0 failed"]);
  });

  it("stops a case whose effects pile up", { timeout: 30_000 }, async () => {
    const steps = Array(2000).fill({
      do: "place-effect",
      targets: ["bo"],
      with: { effect: "hindrance", amount: 1 },
    });
    const { out } = await soda6("run", write("a.json", scenario({ steps })));
    expect(out[0]).toContain('step 1001: "bo" has more than 1,000 effects');
  });

  it.each([
    ["1,000,000 steps", () => scenario({}, { cases: Array(2).fill({ steps: Array(500_001).fill(0) }) })],
    ["10,000 cases", () => scenario({}, { cases: Array(10_001).fill(0) })],
    ["1,000 actors", () => scenario({ actors: Array(1001).fill(0) })],
    ["1,000 letters", () => scenario({ actors: [{ id: "a".repeat(1001) }] })],
    ["1,000 targets", () => scenario({ steps: [{ ...HIT, targets: Array(1001).fill("bo") }] })],
    ["5,000,000 faces", () => scenario({ dice: { ann: Array(5_000_001).fill(1) } })],
  ])("cannot use a file with more than %s", { timeout: 20_000 }, async (limit, content) => {
    expect(await soda6("run", write("a.json", content()))).toMatchObject(fault(`more than ${limit}`));
  });
});

describe("import", () => {
  it("prints actors that run accepts, and names unknown fields apart", async () => {
    const { code, out, err } = await soda6("import", write("a.txt", "。st 甲\u202e-强力８ 生命7/12 幸运50"));
    expect([code, err]).toEqual([0, [expect.stringContaining("kept in the notes: 幸运")]]);
    const actors = JSON.parse(out.join("\n"));
    expect(actors).toEqual([
      { id: "甲\u202e", approaches: { force: 8 }, life: 7, maxLife: 12, notes: "幸运: 50" },
    ]);
    const steps = [{ expect: { "甲\u202e.life": 7, "甲\u202e.maxLife": 12 } }];
    expect((await soda6("run", write("a.json", scenario({ actors, dice: {}, steps })))).code).toBe(0);
  });

  it("takes JSON for hex unless told otherwise", async () => {
    const file = write("a.json", CCFOLIA);
    expect(JSON.parse((await soda6("import", file)).out.join(""))).toMatchObject([{ str: 45 }]);
    expect(await soda6("import", file, "--ruleset", "soda6")).toMatchObject(fault("only for Hex"));
  });

  it("reads another encoding when told to", async () => {
    const file = write("a.txt", Buffer.from("\ufeff名字\t强力\r\n甲\t8", "utf16le"));
    expect(await soda6("import", file)).toMatchObject(fault("--encoding"));
    expect(await soda6("import", file, "--encoding", "morse")).toMatchObject(fault("unknown encoding"));
    const { out } = await soda6("import", file, "--encoding", "utf-16");
    expect(JSON.parse(out.join(""))).toEqual([{ id: "甲", approaches: { force: 8 } }]);
  });

  it("prints nothing for input that it cannot use", async () => {
    const file = write("a.csv", "name,force\nAnn,8\nBo,lots");
    expect(await soda6("import", file)).toMatchObject({ ...fault("Row 3: force"), out: [] });
    expect(await soda6("import", at("none"))).toMatchObject({ ...fault("no such file"), out: [] });
  });
});

describe("install", () => {
  const installed = () => fs.readdirSync(at("user/Data/systems"), { recursive: true }).map(String).sort();
  const names = (...files: string[]) => ["soda6", ...files.map((file) => path.join("soda6", file))];
  beforeEach(() => {
    write("dist/soda6/system.json", "{}");
    write("dist/soda6/soda6.js", "new");
    fs.mkdirSync(at("user/Data"), { recursive: true });
  });

  it("copies the built system", async () => {
    expect((await soda6("install", at("user"))).code).toBe(0);
    expect(installed()).toEqual(names("soda6.js", "system.json"));
  });

  it("replaces an older copy whole", async () => {
    write("user/Data/systems/soda6/stale.js", "");
    const script = write("user/Data/systems/soda6/soda6.js", "old");
    await soda6("install", at("user"));
    expect([installed(), fs.readFileSync(script, "utf8")]).toEqual([names("soda6.js", "system.json"), "new"]);
  });

  it("keeps the older copy when the swap fails", async () => {
    write("user/Data/systems/soda6/stale.js", "");
    const { renameSync } = fs;
    vi.spyOn(fs, "renameSync")
      .mockImplementationOnce(renameSync)
      .mockImplementationOnce(() => {
        throw new Error("disk trouble");
      });
    expect(await soda6("install", at("user"))).toMatchObject(fault("disk trouble"));
    expect(installed()).toEqual(names("stale.js"));
  });

  it("leaves a git checkout alone", async () => {
    write("user/Data/systems/soda6/.git", "");
    expect(await soda6("install", at("user"))).toMatchObject(fault("git checkout"));
    expect(installed()).toEqual(names(".git"));
  });

  it.each([
    ["dist", "has no Data folder"],
    ["user/Data", "the Data folder itself"],
    ["none", "is not a folder"],
  ])("refuses %s", async (folder, text) => {
    expect(await soda6("install", at(folder))).toMatchObject(fault(text));
  });

  it("needs a build", async () => {
    fs.rmSync(at("dist"), { recursive: true });
    expect(await soda6("install", at("user"))).toMatchObject(fault("npm run build"));
  });
});
