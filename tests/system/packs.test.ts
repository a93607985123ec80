import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { expect, test } from "vitest";
import en from "../../lang/en/system.json";
import { flatten, LANGUAGES, textsOf } from "../../scripts/lang.ts";
import { packName } from "../../scripts/packs.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import { iconOf } from "../../src/foundry/soda6/hand/icons.ts";
import { ACTIONS, CATALOGUE, fits, RIDERS } from "../../src/rulesets/soda6/catalogue.ts";
import { COMMANDS } from "../../src/rulesets/soda6/gm/commands.ts";
import { OptionsSchema } from "../../src/rulesets/soda6/options.ts";
import manifest from "../../system.json";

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
