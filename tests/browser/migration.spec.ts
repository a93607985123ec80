import fs from "node:fs";
import { build } from "vite";
import { FORMAT } from "../../src/foundry/system.ts";
import { READY_FIGHTS } from "../../table/world/index.ts";
import type { Tab } from "../support/tab.ts";
import type { Table } from "../support/table.ts";
import { attackIn, endRoundIn, sheetOf, worldIn } from "../support/upkeep.ts";
import { expect, test } from "./fixture.ts";

const NEXT = FORMAT + 1;
const OFF = { canvas: false };

/** A step that renames a key and is not idempotent, so that a lost value or a second run shows. */
const STEP = `new Proxy({}, { get: (_, kind) => (data) => {
  if (data.notes === "poison") throw new Error("The test's step fails");
  if ("memo" in data) (data.notes = data.memo), delete data.memo;
  if (data.notes) data.notes += "!";
  if (kind === "card") data.caption += "!";
  if (kind === "record") data.json = JSON.stringify({ ...JSON.parse(data.json), steps: (JSON.parse(data.json).steps ?? 0) + 1 });
  if (kind === "journal") data.steps = (data.steps ?? 0) + 1;
} })`;

let nextVersion: Promise<string> | undefined;

/** The system as it would be with one more format. */
async function buildNext(): Promise<string> {
  const transform = (code: string, id: string) => {
    if (id.endsWith("foundry/system.ts")) return code.replace(/FORMAT = \d+/, `FORMAT = ${NEXT}`);
    if (id.endsWith("migration/steps.ts")) return `${code}\nSTEPS.push(${STEP});`;
  };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "next-format", transform }],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      rolldownOptions: { input: "src/foundry/main.ts", output: { codeSplitting: false } },
    },
  });
  return output[0].code;
}

/** A player's tab writes nothing by itself, so it can be opened first and then be given the next version. */
async function joinNext(table: Table, user: string, wait = true): Promise<Tab> {
  const tab = await table.join("Player 2", "en", OFF);
  const body = await (nextVersion ??= buildNext());
  await tab.page.route("**/soda6.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await tab.page.goto(tab.page.url().replace("Player+2", user));
  if (wait) await tab.ready();
  return tab;
}

function savedWorld(format = FORMAT) {
  return JSON.parse(fs.readFileSync(`tests/fixtures/world-${format}.json`, "utf8"));
}

/** What the server holds, before any model has read it. */
async function storedOn(table: Table) {
  const frames = table.network.record("Player 1");
  await (await table.join("Player 1", "en", OFF)).page.close();
  return frames.map((frame) => JSON.parse(frame)).find(({ world }) => world).world;
}

function systemsOf(world) {
  const tokens = world.scenes.flatMap(({ tokens }) => tokens);
  const items = [...world.actors, ...tokens.map(({ delta }) => delta)].flatMap(({ items }) => items);
  const pages = world.journal.flatMap(({ pages }) => pages);
  return [...world.actors, ...world.items, ...items, ...world.combats, ...world.messages, ...pages].map(
    ({ system }) => system,
  );
}

async function playOn(gm: Tab): Promise<void> {
  for (const ruleset of READY_FIGHTS.keys()) {
    const round = await gm.page.evaluate((id) => game.combats.find(({ type }) => type === id).round, ruleset);
    const undone = await gm.page.evaluate(async (id) => {
      const card = game.messages
        .filter(({ system, speaker }) => system.ruleset === id && speaker.actor)
        .sort((a, b) => a.system.stamp - b.system.stamp)
        .at(-1);
      await game.combats.find(({ type }) => type === id).request({ undo: card.id });
      return card.system.undone;
    }, ruleset);
    expect(undone, ruleset).toBe(true);
    expect(await attackIn(gm, ruleset), ruleset).toBeTruthy();
    expect(await endRoundIn(gm, ruleset), ruleset).toBe(round + 1);
  }
}

for (const generation of [13, 14] as const) {
  for (let format = 1; format <= FORMAT; format++) {
    test(`a saved world of format ${format} opens whole and plays on (v${generation})`, async ({ open }) => {
      const saved = savedWorld(format);
      const gm = await (await open(generation, saved)).join("Gamemaster", "en", OFF);
      await expect
        .poll(async () => systemsOf(await worldIn(gm)))
        .toEqual(
          systemsOf(saved).map(() =>
            expect.objectContaining({ format: FORMAT, unsaved: false, damaged: {} }),
          ),
        );
      // A model that changes without a new format fails here.
      if (format === FORMAT) expect(systemsOf(await worldIn(gm))).toEqual(systemsOf(saved));
      await expect(gm.reports).toHaveCount(saved.messages.length);
      for (const { _id } of saved.actors)
        await expect((await sheetOf(gm, `Actor.${_id}`)).locator(".soda6-problem")).toHaveCount(0);
      await playOn(gm);
    });
  }

  test(`a migration that is cut short and run again changes everything once (v${generation})`, async ({
    open,
  }) => {
    const world = savedWorld();
    const [actor] = world.actors;
    const dented = (world) =>
      world.scenes.flatMap(({ tokens }) => tokens).filter(({ name }) => name === "Flat Can 1");
    actor.system.memo = "Old";
    for (const { delta } of dented(world)) {
      delta.system.memo = "Dent";
      delta.items.at(-1).system.memo = "Own";
    }
    const table = await open(generation, world);

    const player = await joinNext(table, "Player 2");
    const vetoed = await player.page.evaluate(() => game.user.character.update({ "system.notes": "Early" }));
    expect(vetoed).toBeUndefined();
    await expect(player.notices).toContainText("until a GM’s client has brought it up to date");
    await player.page.close();

    // Each life of the GM's tab ends after a few writes, the last of which gets no reply.
    let cut = table.network.cut("Gamemaster", { afterWrites: 3, comeBack: "never" });
    const gm = await joinNext(table, "Gamemaster", false);
    await cut;
    cut = table.network.cut("Gamemaster", { afterWrites: 14, comeBack: "never" });
    await gm.page.reload();
    await cut;
    await gm.reload();
    await expect(gm.notices).toContainText("Documents brought up to date");
    const writes = gm.writes;
    await gm.reload();

    const stored = await storedOn(table);
    expect(gm.writes).toBe(writes);
    for (const system of systemsOf(stored)) expect(system).toMatchObject({ format: NEXT, unsaved: false });
    expect(JSON.stringify(stored)).not.toContain("memo");
    expect(stored.actors[0].system.notes).toBe("Old!");
    for (const [i, { delta, flags }] of dented(stored).entries()) {
      const { memo: _memo, ...before } = dented(world)[i].delta.system;
      expect(delta.system).toEqual({ ...before, notes: "Dent!" });
      expect([delta.items.at(-1).system.notes, flags.soda6.format]).toEqual(["Own!", NEXT]);
    }
    expect(new Set(stored.messages.map(({ system }) => system.caption))).toEqual(new Set(["!"]));
    const [journal, volume] = stored.journal;
    expect(journal.flags.soda6).toMatchObject({ format: NEXT, steps: 1 });
    expect(volume.pages).not.toEqual([]);
    for (const { system } of volume.pages) expect(JSON.parse(system.json).steps).toBe(1);
    await playOn(gm);

    // An import from a file replaces a document, and one from a compendium creates one.
    await gm.page.evaluate(async (old) => {
      old.items[0].system.memo = "Item";
      await Actor.create({ ...old, name: "Imported" });
      const { system } = old;
      await game.actors
        .get(old._id)
        .update({ system: { ...system, memo: "File" } }, { diff: false, recursive: false });
    }, actor);
    const imported = async () => {
      const { actors } = await worldIn(gm);
      const copy = actors.find(({ name }) => name === "Imported");
      return [actors.find(({ _id }) => _id === actor._id), copy, copy.items[0]].map(({ system }) => system);
    };
    await expect
      .poll(imported)
      .toMatchObject(["File!", "Old!", "Item!"].map((notes) => ({ notes, format: NEXT, unsaved: false })));
  });

  test(`data from a newer format is left untouched (v${generation})`, async ({ open }) => {
    const world = savedWorld();
    const scene = world.scenes.find(({ active }) => active);
    const token = (name: string) => scene.tokens.find((token) => token.name === name);
    const fizz = world.actors.find(({ _id }) => _id === token("Fizz").actorId);
    Object.assign(fizz.system, { format: NEXT, luck: 3, xp: { total: 4 } });
    token("Flat Can 1").flags.soda6.format = NEXT;
    token("Flat Can 1").delta.system.luck = 2;
    for (const { system } of [world.items[0], world.messages[0], world.combats[0]])
      Object.assign(system, { format: NEXT, luck: 1 });
    const table = await open(generation, world);
    const before = await storedOn(table);
    const gm = await table.join("Gamemaster", "en", OFF);
    await expect(gm.notices).toContainText(
      /newer version of this system, and left untouched: Fizz, .*Flat Can 1/,
    );
    await expect(gm.page.locator(".chat-message .soda6-problem")).toContainText("newer version");

    const can = `Scene.${scene._id}.Token.${token("Flat Can 1")._id}`;
    for (const uuid of [`Actor.${fizz._id}`, can, `Item.${world.items[0]._id}`]) {
      const sheet = await sheetOf(gm, uuid);
      await expect(sheet.locator(".soda6-problem")).toContainText("newer version");
      await expect(sheet.locator(".soda6-sheet :is(input, textarea, select, button):enabled")).toHaveCount(0);
    }
    await gm.page.evaluate(
      async ({ fizz, can, ids }) => {
        const actor = game.actors.get(fizz._id);
        await actor.update({ "system.life.value": 1 });
        await actor.items.contents[0].update({ name: "Changed" });
        await actor.createEmbeddedDocuments("Item", [{ name: "New", type: "gear" }]);
        await (await fromUuid(can)).actor.update({ "system.life.value": 1 });
        await game.messages.get(ids[0]).update({ "system.undone": true });
        await game.combats.get(ids[1]).update({ round: 9 });
        await Actor.create(fizz);
        await game.actors
          .find(({ name, type }) => name === "Cola" && type === "character")
          .update({ system: fizz.system }, { recursive: false });
      },
      { fizz, can, ids: [world.messages[0]._id, world.combats[0]._id] },
    );
    expect(await storedOn(table)).toEqual(before);
  });
}

test("a document on which a step fails is named and left as it was, and the rest is migrated", async ({
  open,
}) => {
  const world = savedWorld();
  const [item] = world.items;
  Object.assign(item.system, { notes: "poison", memo: "Kept" });
  const table = await open(14, world);
  const gm = await joinNext(table, "Gamemaster");
  await expect(gm.notices).toContainText(
    `Could not be brought up to date, and left untouched: ${item.name}.`,
  );
  await gm.page.evaluate((id) => game.items.get(id).update({ "system.notes": "Changed" }), item._id);
  const stored = await storedOn(table);
  expect(systemsOf(stored).filter(({ format }) => format !== NEXT)).toEqual([item.system]);
  expect(table.problems.splice(0)).toEqual([expect.stringContaining("The test's step fails")]);
});
