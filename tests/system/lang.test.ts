import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { flatten, LANGUAGES, textsOf } from "../../scripts/lang.ts";
import manifest from "../../system.json";

function sources(folder: string): string {
  const files = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  return files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name), "utf8")).join("\n");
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

test("templates hold no words of their own", () => {
  const text = sources("templates")
    .replace(/\{\{.*?\}\}/gs, "")
    .replace(/<[^>]*>/g, " ");
  // The d of a die is the same in every language.
  expect(text.match(/\p{L}+/gu)?.filter((word) => word !== "d")).toEqual([]);
});
