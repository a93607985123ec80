import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import cn from "../../lang/cn.json";
import en from "../../lang/en.json";
import manifest from "../../system.json";

function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

function sources(folder: string): string {
  const files = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  return files.map((file) => fs.readFileSync(path.join(file.parentPath, file.name), "utf8")).join("\n");
}

const english = new Map(flatten(en));
const found = (text: string, pattern: RegExp, prefix: string) =>
  [...text.matchAll(pattern)].map(([, key]) => prefix + key);

test("Chinese has every English key, with the same placeholders", () => {
  const shape = (tree: object) =>
    Object.fromEntries(flatten(tree).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]));
  expect(shape(cn)).toStrictEqual(shape(en));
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
  expect(keys.filter((key) => !english.has(key))).toEqual([]);
});

test("templates hold no words of their own", () => {
  const text = sources("templates")
    .replace(/\{\{.*?\}\}/gs, "")
    .replace(/<[^>]*>/g, " ");
  // The d of a die is the same in every language.
  expect(text.match(/\p{L}+/gu)?.filter((word) => word !== "d")).toEqual([]);
});
