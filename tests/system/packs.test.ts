import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { expect, test } from "vitest";
import en from "../../lang/en/system.json";
import { flatten, LANGUAGES, textsOf } from "../../scripts/lang.ts";
import { packName } from "../../scripts/packs/entries.ts";
import { starterId } from "../../src/foundry/adventure/sketch.ts";
import { statusArt, STATUSES } from "../../src/foundry/habits/status-list.ts";
import { artPath } from "../../src/foundry/system.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import { iconOf } from "../../src/foundry/soda6/hand/icons.ts";
import { ACTIONS, CATALOGUE, fits, RIDERS } from "../../src/rulesets/soda6/catalogue.ts";
import { COMMANDS } from "../../src/rulesets/soda6/gm/commands.ts";
import { OptionsSchema } from "../../src/rulesets/soda6/options.ts";
import manifest from "../../system.json";
import template from "../../template.json";

/** Reads a copy, since opening a LevelDB writes to it. */
async function entriesOf(pack: string) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "soda6-"));
  const [copy, files] = [path.join(folder, "pack"), path.join(folder, "files")];
  try {
    fs.cpSync(path.join("dist/soda6", pack), copy, { recursive: true });
    await extractPack(copy, files);
    return fs.readdirSync(files).map((file) => JSON.parse(fs.readFileSync(path.join(files, file), "utf8")));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

test.each(LANGUAGES)("the %s pack has one playable card for each action and rider", async (language) => {
  const all = await entriesOf(manifest.packs.find(({ name }) => name === packName("actions", language)).path);
  const texts = flatten(textsOf(language));
  const deck = (ruleset: string) => all.filter(({ system }) => system?.ruleset === ruleset);
  for (const { rules, actions } of BOOKS) {
    const playable = Object.keys(actions).filter((id) => !actions[id].answers);
    const folder = all.find(({ name }) => name === texts.get(`SODA6.${rules.id}.Name`))._id;
    expect(
      deck(rules.id)
        .map(({ name, folder, system }) => [system.action, name, folder])
        .sort(),
    ).toEqual(playable.map((id) => [id, texts.get(`SODA6.${rules.id}.Action.${id}.name`), folder]).sort());
  }
  const entries = deck("soda6");
  const rowOf = ({ system }) => system.options.riders[0] ?? system.action;
  expect(entries.map(rowOf).sort()).toEqual([...ACTIONS.keys(), ...RIDERS.keys()].sort());
  for (const entry of entries) {
    const { _id, name, type, img, system } = entry;
    expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
    expect({ name, type }).toEqual({ name: texts.get(`SODA6.Action.${rowOf(entry)}.name`), type: "action" });
    expect(fs.existsSync(img.replace("systems/", "dist/")), img).toBe(true);
    expect(v.is(OptionsSchema, system.options), name).toBe(true);
    for (const id of system.options.riders)
      expect(fits(RIDERS.get(id), ACTIONS.get(system.action)), name).toBe(true);
  }
});

test("each row has an icon of its own, and every icon is in Font Awesome Free", () => {
  const ids = CATALOGUE.map(({ id }) => id);
  expect(ids.filter((id) => iconOf(id) === iconOf("unknown"))).toEqual([]);
  const file = (id: string) =>
    `node_modules/@fortawesome/fontawesome-free/svgs/solid/${iconOf(id).replace("fa-solid fa-", "")}.svg`;
  const cards = [...ids, ...COMMANDS, ...Object.keys(en.SODA6.Command), "start-round"];
  expect(cards.filter((id) => !fs.existsSync(file(id)))).toEqual([]);
  const icons = BOOKS.flatMap(({ actions }) => Object.values(actions).map(({ icon }) => icon));
  expect(
    icons.filter(
      (icon) => !fs.existsSync(`node_modules/@fortawesome/fontawesome-free/svgs/solid/${icon}.svg`),
    ),
  ).toEqual([]);
});

const RULESETS = ["soda6", ...BOOKS.map(({ rules }) => rules.id)];
const pack = (name: string, language: string) => entriesOf(`packs/${packName(name, language)}`);
const built = (picture: string) => picture.replace("systems/", "dist/");

test.each(manifest.packs)("every picture named in $name exists", async ({ path }) => {
  const pictures = JSON.stringify(await entriesOf(path)).match(/[\w/-]+\.(?:svg|png|webp|jpe?g)/g);
  expect(new Set(pictures).size).toBeGreaterThan(10);
  expect(pictures.filter((picture) => !fs.existsSync(built(picture)))).toEqual([]);
});

test("every status has a picture, and the icons are credited", () => {
  const pictures = Object.keys(STATUSES).map((id) => built(artPath(statusArt(id))));
  expect(pictures.filter((picture) => !fs.existsSync(picture))).toEqual([]);
  expect(fs.readFileSync("dist/soda6/art/NOTICE.txt", "utf8")).toMatch(/Font Awesome Free.*CC BY 4\.0/s);
});

test("every pack is in one folder", () => {
  const filed = manifest.packFolders.flatMap(({ folders }) => folders.flatMap(({ packs }) => packs));
  expect(filed.sort()).toEqual(manifest.packs.map(({ name }) => name).sort());
});

test.each(LANGUAGES)(
  "the %s rules list every action, link to every card, and give credit",
  async (language) => {
    const [journals, cards] = [await pack("rules", language), await pack("actions", language)];
    const texts = flatten(textsOf(language));
    for (const ruleset of RULESETS) {
      const { pages } = journals.find(({ name }) => name === texts.get(`SODA6.${ruleset}.Name`));
      const html = pages.map(({ text }) => text.content).join("");
      const book = BOOKS.find(({ rules }) => rules.id === ruleset);
      expect(html.match(/<tr>/g)).toHaveLength(book ? Object.keys(book.actions).length : CATALOGUE.length);
      expect(html).toContain(book ? texts.get(`SODA6.${ruleset}.Credit`) : "谢药");
      const links = html.match(/(?<=@UUID\[)[^\]]+/g);
      const deck = cards.filter(({ system }) => system?.ruleset === ruleset);
      expect(links.sort()).toEqual(
        deck.map(({ _id }) => `Compendium.soda6.${packName("actions", language)}.Item.${_id}`).sort(),
      );
    }
  },
);

/** The paths in `system` that its type lacks, which Foundry would drop in silence. Skills take any name. */
function strays(system: object, defaults: object, prefix = ""): string[] {
  return Object.entries(system).flatMap(([key, value]) => {
    if (key === "format" || key === "skills") return [];
    if (!(key in defaults)) return prefix + key;
    return value?.constructor === Object ? strays(value, defaults[key], `${prefix}${key}.`) : [];
  });
}

test.each(LANGUAGES)(
  "the %s adventures hold a whole cast, with only the fields that exist",
  async (language) => {
    const adventures = await pack("starter", language);
    expect(flatten(textsOf(language)).get("SODA6.Starter.pack")).toBe(packName("starter", language));
    expect(adventures.map(({ _id }) => _id).sort()).toEqual(RULESETS.map(starterId).sort());
    for (const { name, actors, items, flags } of adventures) {
      const side = (disposition: number) =>
        actors.filter(({ prototypeToken }) => prototypeToken.disposition === disposition);
      expect([side(1).length, side(0).length, side(-1).length > 1, items.length > 1], name).toEqual([
        4,
        1,
        true,
        true,
      ]);
      expect(new Set(flags.soda6.scene.tokens.map(({ actor }) => actor))).toEqual(
        new Set(actors.map(({ _id }) => _id)),
      );
      for (const { _id, type, system } of [...actors, ...items, ...actors.flatMap((actor) => actor.items)]) {
        expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
        expect(strays(system, template.Actor[type] ?? template.Item[type]), type).toEqual([]);
      }
    }
  },
);
