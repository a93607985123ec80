import fs from "node:fs";
import { expect, test } from "vitest";
import { flatten, LANGUAGES, textsOf } from "../../scripts/lang.ts";
import manifest from "../../system.json";
import { actionsOf, filesIn, isUsed } from "../support/lang-keys.ts";

function sources(folder: string): string {
  return filesIn(folder)
    .map((file) => fs.readFileSync(file, "utf8"))
    .join("\n");
}

const english = flatten(textsOf("en"));
const found = (text: string, pattern: RegExp, prefix: string) =>
  [...text.matchAll(pattern)].map(([, key]) => prefix + key);

test.each(LANGUAGES)("%s has every English key, with the same placeholders", (language) => {
  const shape = (texts: Map<string, string>) =>
    Object.fromEntries([...texts].map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]));
  expect(shape(flatten(textsOf(language)))).toStrictEqual(shape(english));
});

test("Chinese loads under both of the codes that its users have", () => {
  const codes = manifest.languages.filter(({ path }) => path === "lang/cn.json").map(({ lang }) => lang);
  expect(codes).toEqual(["cn", "zh-CN"]);
});

test("every key, refusal and type that is named has a text", () => {
  const code = sources("src");
  const keys = [
    ...found(code + sources("templates"), /["']SODA6\.([\w.-]+)["']/g, "SODA6."),
    ...found(code, /\b(?:t|confirmed)\(\s*"([\w.-]+)"/g, "SODA6."),
    ...found(code, /(?:\brefuse\(\s*|\breason: )"(\w+)"/g, "SODA6.Refusal."),
    ...Object.entries(manifest.documentTypes).flatMap(([kind, types]) =>
      Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
    ),
  ];
  expect(keys.length).toBeGreaterThan(100);
  // A ruleset's own refusals stand under its id.
  const known = new Set(
    [...english.keys()].map((key) => key.replace(/^SODA6\.[a-z]+\.Refusal\./, "SODA6.Refusal.")),
  );
  expect(keys.filter((key) => !known.has(key))).toEqual([]);
});

test.each(Object.keys(manifest.documentTypes.Combat))("every action of %s has a name and a hint", (id) => {
  const [book, root] = id === "soda6" ? [undefined, "SODA6"] : [id, `SODA6.${id}`];
  const keys = actionsOf(book).flatMap((action) =>
    ["name", "hint"].map((part) => `${root}.Action.${action}.${part}`),
  );
  expect(keys.length).toBeGreaterThan(20);
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

const KEYS = new Set(english.keys());

test("every key is used", () => {
  expect([...KEYS].filter((key) => !isUsed(key, KEYS))).toEqual([]);
});

test("no branch of the keys is exempt from being used", () => {
  const strays = [...KEYS].flatMap((key) =>
    key
      .split(".")
      .slice(1)
      .map((_part, i) =>
        key
          .split(".")
          .with(i + 1, "unheardOf")
          .join("."),
      ),
  );
  // These ids are real, but of another kind or another ruleset.
  const misplaced = [
    "hex.Term.freerunning",
    "hex.Action.cast.name",
    "Action.armor.name",
    "Tour.attack.title",
  ];
  expect([...strays, ...misplaced.map((key) => `SODA6.${key}`)].filter((key) => isUsed(key, KEYS))).toEqual(
    [],
  );
});

test("templates hold no words of their own", () => {
  const text = sources("templates")
    .replace(/\{\{.*?\}\}/gs, "")
    .replace(/<[^>]*>/g, " ");
  // The d of a die is the same in every language.
  expect(text.match(/\p{L}+/gu)?.filter((word) => word !== "d")).toEqual([]);
});
