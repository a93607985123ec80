import fs from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import pkg from "../../package.json";
import { addressesOf } from "../../scripts/addresses.ts";
import source from "../../system.json";
import template from "../../template.json";

const zip = unzipSync(fs.readFileSync("dist/soda6.zip"));
const zipped = Object.keys(zip).sort();
const text = (name: string) => strFromU8(zip[name]);
const manifest: typeof source = JSON.parse(text("system.json"));
const chunks = zipped.filter((name) => name.startsWith("chunks/"));

const filesIn = (folder: string) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll(path.sep, "/")}`)
    .filter((file) => fs.statSync(file).isFile() && !path.basename(file).startsWith("."));
const textIn = (folder: string) =>
  filesIn(folder)
    .map((file) => fs.readFileSync(file, "utf8"))
    .join("\n");
const found = (within: string, pattern: RegExp) => [...new Set(within.match(pattern))].sort();

describe("the zip", () => {
  test("holds exactly what the manifest names, with templates and art", () => {
    const icons = zipped.filter((name) => /^art\/icons\/[\w-]+\.svg$/.test(name));
    const packs = manifest.packs.flatMap(({ path }) => {
      const files = zipped.filter(
        (name) => path === name.replace(/\/(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/, ""),
      );
      expect(files, path).toContain(`${path}/${text(`${path}/CURRENT`).trim()}`);
      return files;
    });
    const named = new Set([
      "system.json",
      manifest.license,
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
      ...manifest.flags.soda6.files,
    ]);
    expect(zipped).toEqual([...named, ...packs, ...filesIn("templates"), ...filesIn("art"), ...icons].sort());
  });

  test("has a module that only imports the main chunk, and chunks that import each other by relative paths", () => {
    expect(text("soda6.js")).toMatch(/^import"\.\/chunks\/main-[\w-]+\.js";\n$/);
    const imported = found(chunks.map(text).join(), /(?<=\b(?:from|import\(?)["`])[^"`]+\.js(?=["`])/g);
    expect(imported).toEqual(chunks.map((name) => name.replace("chunks", ".")));
  });

  test("has every file that the source fetches", () => {
    const fetched = found(textIn("src"), /(?<=systems\/\$\{SYSTEM\}\/)[\w./-]+(?=`)/g);
    expect(fetched).toEqual(source.flags.soda6.files);
  });

  test("has every template that is named, and no other", () => {
    const code = textIn("src");
    const listed = (file: string, name: string) =>
      new RegExp(`const ${name} = \\[([^\\]]+)`)
        .exec(fs.readFileSync(`src/foundry/${file}`, "utf8"))[1]
        .match(/[\w-]+/g);
    const partials = listed("partials.ts", "PARTIALS");
    // A path that is worked out needs its list here.
    const families = {
      "`partials/${name}`": partials.map((name) => `partials/${name}`),
      "`sheets/${page}`": listed("soda6/applications/character-sheet.ts", "PAGES").map(
        (page) => `sheets/${page}`,
      ),
    };
    const named = found(code, /(?<=(?<!function )templatePath\()[^)]+/g).flatMap(
      (argument) => families[argument] ?? JSON.parse(argument),
    );
    expect(named.map((name) => `templates/${name}.hbs`).sort()).toEqual(
      zipped.filter((name) => name.startsWith("templates/")),
    );
    const used = found(textIn("templates"), /(?<=\{\{~?#?>\s*"?)[\w./-]+/g);
    expect(used).toEqual(partials.map((name) => `soda6-${name}`).sort());
  });

  test("gives the licences of the libraries in its script", () => {
    expect(text("LICENSE")).toContain(fs.readFileSync("LICENSE", "utf8"));
    expect(found(text("LICENSE"), /(?<=^The script includes ).+/gm)).toEqual([
      "@noble/ciphers",
      "d3-dsv",
      "valibot",
    ]);
  });
});

describe("the manifest", () => {
  const filled = v.pipe(v.string(), v.nonEmpty());
  const id = v.pipe(v.string(), v.regex(/^[a-z0-9_-]+$/));
  const file = v.picklist(zipped);
  const oneOf = (words: string) => v.picklist(words.split(" "));
  const folderOf = (inner: v.GenericSchema) =>
    v.strictObject({
      name: filled,
      sorting: v.optional(oneOf("a m")),
      color: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/))),
      packs: v.array(v.picklist(manifest.packs.map(({ name }) => name))),
      folders: v.optional(v.array(inner)),
    });
  const paths = v.optional(v.array(filled));

  /** The fields of Foundry's package schema that we use. It is strict, since Foundry drops a misspelt key in silence. */
  const Manifest = v.strictObject({
    id,
    title: filled,
    description: v.string(),
    version: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/)),
    // A maximum would block later cores (F-1).
    compatibility: v.strictObject({ minimum: filled, verified: v.optional(filled) }),
    license: file,
    esmodules: v.array(file),
    styles: v.array(v.strictObject({ src: file, layer: v.optional(filled) })),
    languages: v.array(
      v.strictObject({
        lang: v.pipe(
          filled,
          v.check((code) => Intl.getCanonicalLocales(code).length === 1),
        ),
        name: filled,
        path: file,
      }),
    ),
    documentTypes: v.record(
      oneOf(
        "ActiveEffect Actor Card Cards ChatMessage Combat Combatant CombatantGroup Item JournalEntryPage RegionBehavior",
      ),
      v.record(v.pipe(v.string(), v.regex(/^(?!base$)\w+$/)), v.strictObject({ htmlFields: paths })),
    ),
    packs: v.array(
      v.strictObject({
        name: id,
        label: filled,
        path: filled,
        type: oneOf("Actor Adventure Cards Item JournalEntry Macro Playlist RollTable Scene"),
        system: v.literal(manifest.id),
        // An empty one would hide the pack from the GM too (F-4).
        ownership: v.optional(
          v.pipe(
            v.record(
              oneOf("PLAYER TRUSTED ASSISTANT GAMEMASTER"),
              oneOf("INHERIT NONE LIMITED OBSERVER OWNER"),
            ),
            v.minEntries(1),
          ),
        ),
      }),
    ),
    packFolders: v.array(folderOf(folderOf(folderOf(v.never())))),
    socket: v.literal(true),
    grid: v.strictObject({
      type: v.picklist([0, 1, 2, 3, 4, 5]),
      distance: v.pipe(v.number(), v.gtValue(0)),
      units: v.string(),
      diagonals: v.picklist([0, 1, 2, 3, 4, 5, 6]),
    }),
    primaryTokenAttribute: v.picklist(Object.keys(template.Actor.character)),
    secondaryTokenAttribute: v.picklist(Object.keys(template.Actor.character)),
    flags: v.strictObject({
      hotReload: v.strictObject({ extensions: paths, paths }),
      soda6: v.strictObject({ files: v.array(file) }),
    }),
  });

  test("fits Foundry's schema, and holds no address before a release", () => {
    const { issues } = v.safeParse(Manifest, manifest);
    expect(issues && v.summarize(issues)).toBeUndefined();
    for (const key of ["name", "path"])
      expect(new Set(manifest.packs.map((pack) => pack[key])).size).toBe(manifest.packs.length);
  });

  test("gives Chinese under both of its codes (F-5)", () => {
    const chinese = manifest.languages.filter(({ path }) => path === "lang/cn.json");
    expect(chinese.map(({ lang }) => lang)).toEqual(["cn", "zh-CN"]);
  });

  test("agrees with the package and the defaults", () => {
    expect(manifest.version).toBe(pkg.version);
    for (const kind of ["Actor", "Item"])
      expect(Object.keys(template[kind])).toEqual(Object.keys(manifest.documentTypes[kind]));
  });

  test("takes a release's addresses from its repository, if the tag is the version", () => {
    const url = "https://example.test/owner/name";
    expect(addressesOf(`${url}.git`, "v1.2.3", "1.2.3")).toEqual({
      url,
      manifest: `${url}/releases/latest/download/system.json`,
      download: `${url}/releases/download/v1.2.3/soda6.zip`,
    });
    expect(() => addressesOf(url, "v1.2.4", "1.2.3")).toThrow("Tag it v1.2.3");
    expect(() => addressesOf("owner/name", "v1.2.3", "1.2.3")).toThrow("not a repository's address");
  });
});

describe("the npm package", () => {
  test("depends on exactly what the built command imports", () => {
    const imported = found(textIn("dist/cli"), /(?<=(?:^import .*from |\bimport\()")(@[\w-]+\/)?\w[\w:-]*/gm);
    expect(imported.filter((name) => !isBuiltin(name))).toEqual(Object.keys(pkg.dependencies));
  });

  test("has a lock file that names no registry", () => {
    expect(fs.readFileSync("package-lock.json", "utf8")).not.toContain('"resolved"');
  });
});
