import { READY_FIGHTS } from "../../table/world/index.ts";
import { CCFOLIA } from "../support/pastes.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

async function paste({ page }: Tab, text: string) {
  const button = page.locator(".soda6-import");
  if (!(await button.isVisible())) await page.locator("#actors > summary").click();
  await button.click();
  const window = page.locator("#soda6-paste");
  await window.locator("textarea").fill(text);
  return window;
}

const actorNamed = ({ page }: Tab, name: string) =>
  page.evaluate((name) => game.actors.getName(name)?.toObject(), name);

test("a GM previews rows and creates them, and a player pastes onto their own", async ({ open }) => {
  const table = await open(14);
  const gm = await table.join("Gamemaster", "en", { canvas: false });
  const rows = "名字\t剛力\tVie\t形象\tJob\n<b>Ann</b>\td8\t6\tfly\tNurse\nBo\tlots";
  const window = await paste(gm, rows);
  await expect(window).toContainText("Row 3: 剛力 needs a whole number, not “lots”.");
  await expect(window.getByRole("button", { name: /Create/ })).toBeHidden();
  await window.locator("textarea").fill(rows.replace("lots", "4"));
  await expect(window).toContainText(/<b>Ann<\/b>.*Force d8.*Life 6.*kept in the notes: Job/s);
  await expect(window.locator("textarea")).toBeFocused();
  expect(await actorNamed(gm, "Bo")).toBeUndefined();
  await window.getByRole("button", { name: "Create 2" }).dblclick();
  await expect(window).toBeHidden();
  expect(await gm.page.evaluate(() => game.actors.filter(({ name }) => name === "Bo").length)).toBe(1);
  expect(await actorNamed(gm, "<b>Ann</b>")).toMatchObject({
    system: { approaches: { force: 8, quick: 4 }, life: { value: 6, max: 6 }, notes: "Job: Nurse" },
    items: [{ type: "aspect", system: { tag: "fly" } }],
  });

  await gm.page.evaluate(() => void game.actors.getName("Bo").sheet.render(true));
  const offer = gm.page.locator(".soda6-starting");
  for (const name of ["Force", "Force d8", "Charm", "Quick"])
    await offer.getByRole("button", { name, exact: true }).click();
  await expect(offer).toContainText("give a d6");
  await offer.getByRole("button", { name: "Sense" }).click();
  await expect(offer).toBeHidden();
  const approaches = { force: 4, quick: 6, clever: 4, sense: 6, stealth: 4, charm: 8 };
  expect((await actorNamed(gm, "Bo")).system.approaches).toEqual(approaches);

  const player = await table.join("Player 1", "cn", { canvas: false });
  const before = (await actorNamed(player, "Fizz")).system;
  const own = await paste(player, "。st隐秘１２生命７幸运50");
  await expect(own.locator("option")).toHaveText(["Fizz", "Delivery Van"]);
  await expect(own.locator("[name=count]")).toBeHidden();
  await expect(own).toContainText("隐秘 d12");
  await own.getByRole("button", { name: "更新Fizz" }).click();
  await expect
    .poll(async () => (await actorNamed(gm, "Fizz")).system)
    .toMatchObject({
      approaches: { ...before.approaches, stealth: 12 },
      life: { value: 7, max: before.life.max },
      notes: expect.stringContaining("幸运: 50"),
    });
});

for (const [generation, ruleset, text, name, system] of [
  [13, "soda6", ".st 哥布林-生命6", "哥布林", { life: { value: 6, max: 6 } }],
  [14, "hex", CCFOLIA, "佐藤 花", { hp: { value: 9 }, maxHp: 13, dodge: 35, skills: { 目星: 65 } }],
  [13, "hex", ".st Ghoul-con80 siz70", "Ghoul", { hp: { value: 15 }, maxHp: null }],
  [
    14,
    "phases",
    ".st Guard-moxie2 U.S. Law 40",
    "Guard",
    { moxie: { value: 2 }, moxieMax: 2, skills: { "U․S․ Law": 40 } },
  ],
  [13, "passes", ".st Ganger-体质5 armor 6/4", "Ganger", { bod: 5, armor: { ballistic: 6, impact: 4 } }],
] as const)
  test(`a line and a count place ${ruleset} foes in v${generation}`, async ({ open }) => {
    const gm = await (await open(generation, READY_FIGHTS.get(ruleset)?.())).join("Gamemaster");
    for (const count of ["７", "1"]) {
      const window = await paste(gm, text);
      await window.getByLabel("Foes to place").fill("101");
      await expect(window).toContainText("from 1 to 100");
      await window.getByLabel("Foes to place").fill(count);
      await window.getByRole("button", { name: /on the map/ }).click();
      await expect(window).toBeHidden();
    }
    const tokens = await gm.page.evaluate(() =>
      canvas.scene.tokens.map((token) => ({
        ...{ name: token.name, linked: token.actorLink, system: token.actor.toObject().system },
        square: JSON.stringify(canvas.grid.getOffset(token.getCenterPoint())),
      })),
    );
    expect(
      tokens.filter((token) => token.name.startsWith(name)).sort((a, b) => a.name.localeCompare(b.name)),
    ).toMatchObject(
      Array.from({ length: 8 }, (_, index) => ({ name: `${name} ${index + 1}`, linked: false, system })),
    );
    expect(new Set(tokens.map(({ square }) => square)).size).toBe(tokens.length);
  });
