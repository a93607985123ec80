import type { Locator } from "@playwright/test";
import manifest from "../../system.json" with { type: "json" };
import { fight, foe, playerCharacter, READY_FIGHTS, token } from "../../table/world/index.ts";
import {
  axeFaults,
  focusFaults,
  loadAxe,
  motionFaults,
  setTheme,
  textFaults,
  type Theme,
} from "../support/access.ts";
import { dice, turnTo } from "../support/books.ts";
import { cast } from "../support/cast.ts";
import { dialog, recorded, roll, startCombat } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { diceSoNice } from "../support/table.ts";
import { expect, test } from "./fixture.ts";

/** A folder that gets a screenshot of everything, in both themes and in Japanese too. */
const SHOTS = process.env.SODA6_SHOTS;
/** Every surface is seen once in each theme, and once in the longest and the densest language. */
const LOOKS: [string, Theme, 13 | 14][] = [
  ["fr", "light", 13],
  ["cn", "dark", 14],
];
if (SHOTS) LOOKS.push(["ja", "light", 14]);

const OFF = { canvas: false };

function typesOf(kind: "Actor" | "Item", ruleset: string): string[] {
  const bookOf = (type: string) => /^(phases|hex|passes)/.exec(type)?.[0] ?? "soda6";
  return Object.keys(manifest.documentTypes[kind]).filter(
    (type) => bookOf(type) === ruleset || type === "action",
  );
}

/** Plays the first of an actor's cards for this action, out of turn if need be. */
function play(tab: Tab, by: string, action: string, target?: string, options = {}): Promise<void> {
  return recorded(tab, () =>
    tab.page.evaluate(
      async ({ by, action, target, options }) => {
        const token = (name: string) => game.scenes.active.tokens.getName(name);
        const cards = game.soda6.cards(token(by));
        const { id } = cards.find(({ id }) => id === action) ?? cards.find((card) => card.action === action);
        await game.soda6.play(id, { actor: token(by), targets: target ? [token(target)] : [], options });
      },
      { by, action, target, options },
    ),
  );
}

type Inspect = (name: string, surface: Locator) => Promise<void>;

async function inspectSheets({ page }: Tab, ruleset: string, inspect: Inspect): Promise<void> {
  for (const kind of ["Actor", "Item"] as const) {
    for (const type of typesOf(kind, ruleset)) {
      const id = await page.evaluate(
        async ({ kind, type, ruleset }) => {
          const fizz = game.actors.getName("Fizz");
          const system = type === "action" ? { ruleset, action: "attack" } : {};
          const { sheet } =
            (kind === "Actor" ? game.actors : fizz.items).find((each) => each.type === type) ??
            (await CONFIG[kind].documentClass.create(
              { name: "Cap", type, system },
              { parent: kind === "Item" ? fizz : null },
            ));
          await sheet.render({ force: true });
          return sheet.id as string;
        },
        { kind, type, ruleset },
      );
      const sheet = page.locator(`[id="${id}"] .window-content`);
      if (type === "house") {
        await sheet.locator("[data-action=toggleStep]").first().click();
        await sheet.locator("[data-place]").first().waitFor();
      }
      await inspect(type, sheet);
      if (type === "character") {
        // The table has no file picker, and says so.
        await sheet.locator(".soda6-portrait").press("Enter");
        await expect(page.locator("#notifications li")).toHaveCount(1);
      }
      for (const link of (await sheet.locator("[data-page]").all()).slice(1)) {
        await link.click();
        await expect(link).toHaveAttribute("aria-current", "page");
        await inspect(`${type}-${await link.getAttribute("data-page")}`, sheet);
      }
      await page.evaluate(async (id) => void (await foundry.applications.instances.get(id).close()), id);
    }
  }
}

async function inspectWindow(name: string, window: Locator, inspect: Inspect): Promise<void> {
  await inspect(name, window.locator(".window-content"));
  await window.locator("[data-action=close]").click();
  await window.waitFor({ state: "detached" });
}

async function inspectHand(gm: Tab, inspect: Inspect, read: Inspect): Promise<void> {
  const hand = gm.page.locator("#soda6-hand");
  await inspect("hand", hand);
  const pages = await hand
    .locator("[data-page]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.page!));
  for (const page of [...pages.slice(2), "usual"]) {
    await hand.locator(`[data-page=${page}]`).dispatchEvent("click");
    await hand.locator(`[data-page=${page}][aria-current]`).waitFor();
    await read(`page-${page}`, hand);
  }
  await hand.getByRole("searchbox").fill("att");
  await expect(hand.locator("[aria-current]")).toHaveCount(0);
  const attack = hand.locator("[data-card^=attack]").first();
  await attack.locator("[data-action=arm]").click();
  await hand.locator(".soda6-tray [data-key]").first().hover();
  await gm.page.locator("#soda6-odds table").waitFor();
  await inspect("odds", gm.page.locator("#soda6-odds"));
  await inspect("armed", hand);
  await hand.locator("[data-action=options]").click();
  await inspectWindow("options", dialog(gm), inspect);
  await turnTo(gm, "usual");
}

async function inspectTools({ page }: Tab, ruleset: string, inspect: Inspect): Promise<void> {
  await page.locator("#actors > summary").click();
  await page.locator(".soda6-import").click();
  const stat = { soda6: "force", phases: "cog" }[ruleset] ?? "str";
  await page.locator("#soda6-paste textarea").fill(`name\t${stat}\tJob\nAnn\t8\tNurse\nBo\t6`);
  await page.locator("#soda6-paste .soda6-tag").first().waitFor();
  await inspectWindow("paste", page.locator("#soda6-paste"), inspect);
  if (ruleset !== "soda6") return;
  await page.locator("[data-action=openTools]").click();
  await inspectWindow("tools", page.locator("#soda6-tools"), inspect);
  await page.evaluate(() => {
    const menu = [...game.settings.menus.values()].find(({ name }) => name.includes("SelfCheck"));
    void new menu.type().render({ force: true });
  });
  await inspectWindow("self-check", page.locator("#soda6-self-check"), inspect);
}

for (const [ruleset, world] of READY_FIGHTS) {
  for (const [language, theme, generation] of LOOKS) {
    test(`${ruleset} is accessible and unclipped (${language}, ${theme})`, async ({ open }) => {
      const gm = await (await open(generation, world())).join("Gamemaster", language);
      const { page } = gm;
      await page.emulateMedia({ reducedMotion: "reduce" });
      await Promise.all([
        loadAxe(page),
        setTheme(page, theme),
        dice(gm, ruleset === "phases" ? [1, 5] : [5, 6]),
      ]);
      const checking =
        (...checks: (typeof axeFaults)[]): Inspect =>
        async (name, surface) => {
          await surface.first().waitFor();
          for (const shade of SHOTS ? ([theme === "dark" ? "light" : "dark", theme] as const) : []) {
            await setTheme(page, shade);
            await page.screenshot({ path: `${SHOTS}/${language}-${shade}/${ruleset}-${name}.png` });
          }
          const faults = [];
          for (const check of checks) faults.push(...(await check(surface)));
          expect.soft([...new Set(faults)], name).toEqual([]);
        };
      const inspect = checking(textFaults, axeFaults, motionFaults, focusFaults);

      await page.evaluate(
        async () => void (await game.user.update({ character: game.actors.getName("Fizz").id })),
      );
      await gm.holds("Fizz");
      await inspectHand(gm, inspect, checking(textFaults));
      await page.evaluate(async () => {
        await game.scenes.active.tokens.getName("Flat Can 1").actor.update({ "system.reaction": "ask" });
      });
      await play(gm, "Fizz", "attack", "Flat Can 1");
      await recorded(gm, () => gm.reports.locator("[data-action=undo]").first().click());
      await gm.reports.and(page.locator(".undone")).first().waitFor();
      await play(gm, "Fizz", "attack", "Flat Can 1");
      await gm.question.first().waitFor();
      await inspect("question", page.locator("#soda6-hand, .soda6-report"));
      await recorded(gm, () => gm.question.locator("[data-action=answer]").last().click());
      if (!(await gm.round())) await startCombat(gm);
      await gm.row("Fizz").waitFor();
      await inspect("fight", page.locator("#soda6-hand, .soda6-report, .soda6-tracker"));
      await inspectSheets(gm, ruleset, inspect);
      await inspectTools(gm, ruleset, inspect);
    });
  }
}

test("results are read out after the 3D dice, and only to those who may see them", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster", "en", OFF);
  table.addModule(diceSoNice(1500));
  const hero = await table.join("Player 1", "en", OFF);
  const said = ({ page }: Tab) => page.locator("#soda6-announcer[aria-live=polite] p");

  // A maximum roll earns experience, so there is something to undo.
  await roll(gm, 8);
  await play(hero, "Hero", "check");
  await expect(hero.reports.last()).toHaveClass(/rolling/);
  expect(await said(hero).count()).toBe(0);
  await expect(said(hero)).toHaveText([/^Check \(Hero\): .*Result 8.*\.$/]);

  await dice(gm, [1, 2]);
  await play(gm, "Foe", "check", undefined, { secret: true });
  await expect(said(gm).last()).toContainText("Check (Foe)");
  await hero.report("Check").getByRole("button", { name: "Undo" }).click();
  await gm.confirm("Yes");
  await expect(said(hero).last()).toHaveText("Check (Hero): Undone.");
  await expect(said(hero)).toHaveCount(2);

  await gm.page.evaluate(
    async () => void (await game.scenes.active.tokens.getName("Foe").update({ hidden: true })),
  );
  await play(gm, "Foe", "attack", "Thug");
  await expect(said(gm).filter({ hasText: "Attack (Foe)" }).last()).toContainText(/Thug \(.*−\d/);
  await expect(said(hero).filter({ hasText: "Attack (Someone)" })).not.toHaveCount(0);
  await expect(said(hero).filter({ hasText: "Foe" })).toHaveCount(0);
});

test("a crowd keeps the strip, a card and the tracker compact", async ({ open }) => {
  const [hero, rat] = [playerCharacter("Hero", "Player 1"), foe("Rat")];
  const rats = Array.from({ length: 30 }, (_, i) =>
    token(rat, i % 6, 1 + (i % 5), { name: `Sewer Rat ${i}` }),
  );
  const gm = await (
    await open(13, fight([hero, rat], [token(hero, 0, 0), ...rats]))
  ).join("Gamemaster", "fr");
  const heightOf = async (box: Locator) => (await box.boundingBox())?.height;
  await gm.select("Hero");
  await gm.page.locator("[data-card=attack] [data-action=arm]").click();
  await expect(gm.page.locator(".soda6-tray [data-key]")).toHaveCount(31);
  expect(await heightOf(gm.page.locator(".soda6-tray"))).toBeLessThan(150);
  await expect(gm.page.locator(".soda6-tray [data-action=options]")).toBeInViewport();
  await gm.page.keyboard.press("Escape");

  await dice(gm, [3, 4]);
  await play(gm, "Hero", "affect-all");
  await gm.row("Hero").waitFor();
  expect(await heightOf(gm.page.locator(".soda6-tracker-tools"))).toBeLessThan(130);
  expect(await heightOf(gm.report("Attaquer"))).toBeLessThan(600);
  await expect(gm.report("Attaquer").locator(".soda6-who")).toHaveText([/Hero/, "Sewer Rat 0 +29"]);
  await expect(gm.report("Attaquer")).toContainText("Sewer Rat 28, Sewer Rat 29");
  if (SHOTS) await gm.page.screenshot({ path: `${SHOTS}/crowd.png` });

  // The checks themselves find a fault when there is one.
  const header = gm.report("Attaquer").locator("header");
  await loadAxe(gm.page);
  await header.evaluate((box) => box.style.setProperty("--soda6-ring", "#c00"));
  await header.locator("h4").evaluate(({ style }) => void (style.cssText = "color: #c55; width: 9px"));
  await header.scrollIntoViewIfNeeded();
  expect(await axeFaults(header)).toEqual([expect.stringContaining("color-contrast")]);
  expect(await textFaults(header)).toContain("clipped by h4.: Attaquer");
  expect(await focusFaults(header)).toEqual([expect.stringContaining("undo")]);
});
