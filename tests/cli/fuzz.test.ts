import fs from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { UserError } from "../../src/cli/host.ts";
import { ENGLISH, LANGUAGES } from "../../src/cli/languages.ts";
import { parseScenario } from "../../src/cli/scenario-file.ts";
import { Glossary } from "../../src/rulesets/import/glossary.ts";
import { readPaste } from "../../src/rulesets/import/read.ts";
import { scenarioActors } from "../../src/rulesets/import/scenario-actors.ts";
import { CASE_RUNNERS } from "../../src/rulesets/vocabularies.ts";
import { CCFOLIA } from "../support/pastes.ts";

// `SEED=7 RUNS=50000 npx vitest run tests/cli/fuzz.test.ts` goes deeper.
const RUN = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 600) };
const OPTIONS = { timeout: 30_000 + RUN.numRuns * 50 };
/** Far longer than any of these inputs needs, even on a busy machine. */
const HANG = 5000;

type Branch = Record<string, unknown>;
const isBranch = (value: unknown): value is Branch => typeof value === "object" && value !== null;

function placesIn(value: unknown): [Branch, string][] {
  if (!isBranch(value)) return [];
  return Object.keys(value).flatMap((key): [Branch, string][] => [[value, key], ...placesIn(value[key])]);
}

const ODD = [
  ...[null, true, false, 0, 1, -1, 2, 0.5, 100, 999_999, 1e9, -1e9, 1e308, [], {}, [[]], [0, 0], [1e6, -1e6]],
  ...["", " ", ".", "__proto__", "constructor", "toString", "a.b", "甲\n", "500d1000", "x".repeat(2000)],
];
// Not `fc.nat`, which favours the ends of its range.
const index = fc.noBias(fc.nat());
const pick = <T>(list: readonly T[], at: number): T => list[at % list.length];
const edits = fc.array(fc.tuple(index, index, index), { minLength: 1, maxLength: 4 });

/** Most edits keep a value's type or borrow from another case, so that they get past the schema and reach the rules. */
function mutate(root: unknown, donors: [Branch, string][], [how, where, what]: number[]): void {
  const places = placesIn(root);
  if (places.length === 0) return;
  const [parent, key] = pick(places, where);
  const put = (name: string, value: unknown) =>
    Reflect.defineProperty(parent, name, {
      value: structuredClone(value),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  const alike = (list: unknown[]) =>
    pick([parent[key], ...list.filter((each) => typeof each === typeof parent[key])], what);
  const kin = donors.filter(([other]) => Object.hasOwn(other, key));
  const [donor, field] = pick(kin.length > 0 ? kin : donors, what);
  pick(
    [
      () => put(key, pick(ODD, what)),
      () => put(key, alike(ODD)),
      () => put(key, alike(places.map(([other, name]) => other[name]))),
      () => put(key, kin.length > 0 ? donor[key] : null),
      () => (Array.isArray(parent) ? parent.push(structuredClone(parent[+key])) : put(field, donor[field])),
      () => (Array.isArray(parent) ? parent.splice(+key, 1) : Reflect.deleteProperty(parent, key)),
      () => Array.isArray(parent) || put(String(pick(ODD, what)), parent[key]),
    ],
    how,
  )();
}

const SIGNS = [
  ...'"\n\r\t,;:=-+/.&{}[]()d0９ 。【】\u0000\ud800',
  ".st ",
  "__proto__",
  "name",
  "hp",
  "CC<=",
  "9".repeat(30),
];

function garble(text: string, [how, where, what]: number[]): string {
  const at = where % (text.length + 1);
  const [head, tail, length] = [text.slice(0, at), text.slice(at), 1 + (what % 12)];
  return pick(
    [
      head + pick(SIGNS, what) + tail,
      head + tail.slice(length),
      head + tail.slice(0, length).repeat(20) + tail,
      head,
    ],
    how,
  );
}

/** What the command would print. Anything but a `UserError` would be a stack trace. */
function outcomeOf(text: string): string[] {
  const start = performance.now();
  try {
    const { ruleset, cases } = parseScenario(text);
    return cases.flatMap((each) => CASE_RUNNERS.get(ruleset)?.(each) ?? []).map(({ message }) => message);
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw new Error(`${String(error)} for ${text}`, { cause: error });
  } finally {
    expect(performance.now() - start, text).toBeLessThan(HANG);
  }
}

const files = fs
  .readdirSync("tests/cases")
  .map((file) => JSON.parse(fs.readFileSync(`tests/cases/${file}`, "utf8")));

for (const ruleset of CASE_RUNNERS.keys()) {
  const cases: Branch[] = files.flatMap((file) => (file.ruleset === ruleset ? file.cases : []));
  const donors = placesIn(cases);
  const fileOf = (only: unknown) => JSON.stringify({ format: 1, ruleset, cases: [only] });
  const expectClear = (messages: string[]) => {
    expect(messages.filter((message) => !message.trim() || /\bNaN\b/.test(message))).toEqual([]);
  };

  it(`plays or refuses a changed ${ruleset} case`, OPTIONS, () => {
    const property = fc.property(index, edits, fc.boolean(), (which, changes, lenient) => {
      const scenario = structuredClone(pick(cases, which));
      // Without its expectations, a changed case plays on past its first difference.
      if (lenient) scenario.steps = (scenario.steps as Branch[]).filter((step) => !("expect" in step));
      for (const change of changes) mutate(scenario, donors, change);
      expectClear(outcomeOf(fileOf(scenario)));
    });
    fc.assert(property, RUN);
  });

  it(`plays or refuses a garbled ${ruleset} file`, OPTIONS, () => {
    const property = fc.property(index, edits, (which, changes) =>
      expectClear(outcomeOf(changes.reduce(garble, fileOf(pick(cases, which))))),
    );
    fc.assert(property, RUN);
  });

  const glossary = new Glossary(ruleset, LANGUAGES);
  const pastes = cases.flatMap(({ actors }) => {
    const rows = (actors as Branch[]).map((actor) =>
      placesIn(actor).flatMap(([parent, key]) =>
        isBranch(parent[key]) || Array.isArray(parent) ? [] : [[key, parent[key]]],
      ),
    );
    const header = [...new Set(rows.flat().map(([key]) => key))];
    const cells = rows.map((row) => header.map((key) => row.find(([each]) => each === key)?.[1] ?? ""));
    return [
      rows
        .map((row) => `.st ${row.map((cell) => cell.join(typeof cell[1] === "number" ? "" : ":")).join(" ")}`)
        .join("\n"),
      [header, ...cells].map((row) => row.join(header.length % 2 ? "," : "\t")).join("\n"),
      ...(ruleset === "hex" ? [CCFOLIA] : []),
    ];
  });

  it(`reads a garbled ${ruleset} paste as actors that a case takes, or says why not`, OPTIONS, () => {
    let read = 0;
    const property = fc.property(index, edits, (which, changes) => {
      const text = changes.reduce(garble, pick(pastes, which));
      const { characters, problems } = readPaste(text, glossary);
      expect(characters.length > 0, text).toBe(problems.length === 0);
      for (const problem of problems)
        expect(ENGLISH(`SODA6.Import.Problem.${problem.fault}`, problem), text).not.toContain("undefined");
      const actors = scenarioActors(characters);
      expect(outcomeOf(fileOf({ name: "", combat: false, actors, steps: [] })), text).toEqual([]);
      read += Math.sign(actors.length);
    });
    fc.assert(property, RUN);
    expect(read).toBeGreaterThan(RUN.numRuns / 10);
  });
}

it.each([
  " ",
  "\n",
  ",",
  ", ",
  '"',
  "-",
  "a-",
  "a ",
  "1",
  "1+",
  "d",
  "(",
  "力量",
  "a1",
  "&",
  "}",
  "[",
  'a:"',
  "a,b\n",
  "名 ",
])(
  "is not held up by a paste of nothing but %j",
  (unit) => {
    const glossary = new Glossary("hex", LANGUAGES);
    const flood = unit.repeat(990_000 / unit.length);
    const piece = (commands: string) =>
      JSON.stringify({ kind: "character", data: { commands: commands.slice(0, 400_000) } });
    for (const text of [
      `${flood}x`,
      `.st str5${flood}x`,
      `name,str\n${flood}x`,
      `{${flood}`,
      piece(`CC<=5${flood}x`),
    ]) {
      const start = performance.now();
      readPaste(text, glossary);
      expect(performance.now() - start, text.slice(0, 20)).toBeLessThan(HANG);
    }
  },
  60_000,
);
