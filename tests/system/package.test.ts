import fs from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import pkg from "../../package.json";
import manifest from "../../system.json";
import template from "../../template.json";

const zipped = Object.keys(unzipSync(fs.readFileSync("dist/soda6.zip")));

test("the zip holds what the manifest names, and no template.json", () => {
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
  ];
  expect(zipped).toEqual(expect.arrayContaining(["system.json", manifest.license, ...named]));
  expect(zipped).not.toContain("template.json");
});

test("the manifest, the package and the defaults agree", () => {
  expect(manifest.version).toBe(pkg.version);
  for (const kind of ["Actor", "Item"])
    expect(Object.keys(template[kind])).toEqual(Object.keys(manifest.documentTypes[kind]));
});
