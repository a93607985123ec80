import manifest from "../../system.json" with { type: "json" };
import { readPacks } from "../../table/server/packs.ts";
import { expect, test } from "./fixture.ts";

const OFF = { canvas: false };
const SYSTEM = `${process.env.SODA6_DIST ?? "dist"}/soda6`;

for (const generation of [13, 14] as const) {
  test(`the data models drop and change nothing of any pack entry (v${generation})`, async ({ open }) => {
    const packs = await readPacks(SYSTEM, manifest);
    const gm = await (await open(generation)).join("Gamemaster", "en", OFF);
    const throughModels = (type: string, entries: object[]) =>
      gm.page.evaluate(
        ([type, json]) => {
          const sources = JSON.parse(json).map((entry) => {
            const document = new CONFIG[type].documentClass(entry);
            const source = document.toObject();
            // An adventure holds its documents inline, so each is read through its own class.
            for (const field of Object.keys(source))
              if (document[field] instanceof Set)
                source[field] = [...document[field]].map((each) => each.toObject());
            return source;
          });
          return JSON.stringify(sources);
        },
        [type, JSON.stringify(entries)],
      );
    for (const { name, type } of manifest.packs) {
      const built = await throughModels(type, packs[name]);
      expect(packs[name].length, name).toBeGreaterThan(0);
      expect(JSON.parse(built), name).toMatchObject(packs[name]);
      expect(built, name).not.toContain('"unsaved":true');
    }
    // The check can fail: a field that no model has does not come back.
    packs.starter[0].actors[0].system.misspelt = 1;
    expect(JSON.parse(await throughModels("Adventure", packs.starter))).not.toMatchObject(packs.starter);
  });
}

test("only the main chunk loads at start, and once, though the module's address has a query", async ({
  open,
}) => {
  const { page } = await (await open(14)).join("Gamemaster", "en", OFF);
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.filter((url) => url.includes("/chunks/"))).toEqual([expect.stringContaining("/main-")]);
  const hooked = await page.evaluate(async (entry) => {
    const hooks = [];
    const { once } = Hooks;
    Hooks.once = (hook, ...rest) => (hooks.push(hook), once.call(Hooks, hook, ...rest));
    await import(entry);
    await game.soda6.act("nonsense");
    return hooks;
  }, "/systems/soda6/soda6.js?v=2");
  expect(hooked).not.toContain("init");
});

test("a chunk that does not arrive gives a notice, and a reload mends it", async ({ open }) => {
  const table = await open(13);
  const gm = await table.join("Gamemaster", "en", OFF);
  const openPaste = async () => {
    await gm.page.locator("#actors > summary").click();
    await gm.page.locator(".soda6-import").dblclick();
  };
  await gm.page.route("**/chunks/paste-*", (route) => route.fulfill({ status: 404 }));
  await openPaste();
  await expect(gm.page.getByText("A part of Soda 6 could not be loaded").first()).toBeVisible();
  await gm.page.unrouteAll();
  await gm.reload();
  // The console has the 404, and the import's error, whose stack is empty.
  expect(table.problems.splice(0).filter((text) => !/404|dynamically imported|^$/.test(text))).toEqual([]);
  await openPaste();
  await expect(gm.page.locator("#soda6-paste")).toHaveCount(1);
});
