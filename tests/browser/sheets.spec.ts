import { expect, expectToken, test } from "./fixture.ts";

test("a player edits the character sheet, rolls from it and builds a card", async ({ open }) => {
  const table = await open(14);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1");
  const sheet = await fizz.openSheet("Fizz");
  const type = async (label: string, text: string) => {
    await sheet.getByRole("textbox", { name: label, exact: true }).fill(text);
    await fizz.page.keyboard.press("Tab");
  };

  await type("Life", " ７ ");
  await expectToken(gm, "Fizz", { life: 7 });
  await type("Life", "lots");
  await expect(fizz.notices).toContainText("Life needs a whole number, not “lots”");
  await type("Sense", "D10");
  await expect(sheet.getByRole("button", { name: "d10 Sense" })).toBeVisible();
  await expectToken(gm, "Fizz", { life: 7 });

  await gm.loadDice([10, 10], [6, 8]);
  await fizz.click(sheet.getByRole("button", { name: "d10 Sense" }));
  await expect(gm.report("Check")).toContainText(/10\s+Sense d10.*Max roll/s);
  await expect(sheet.getByLabel("XP")).toHaveValue("1");

  await fizz.click(sheet.getByRole("button", { name: "+ Action card" }));
  const editor = fizz.page.locator(".soda6-window:has(.soda6-recipe)");
  await editor.getByLabel("Name").fill("Sticky spill");
  await editor.getByLabel("Name").press("Tab");
  await expect(fizz.card("Sticky spill")).toBeVisible();
  await editor.getByLabel(/Lasting/).check();
  await expect(fizz.card("Sticky spill")).toContainText("1");
  await editor.getByLabel("Approach").selectOption("force");
  await expect(fizz.card("Sticky spill")).toContainText("Force d8");
  await fizz.page.keyboard.press("Escape");
  await fizz.drop("Sticky spill", "Rusty Keg");
  await expectToken(gm, "Rusty Keg", { effects: { lastingDamage: 3 } });

  const keg = await gm.openSheet("Rusty Keg");
  await expect(keg.locator(".soda6-effects")).toContainText("Lasting damage until removed");
  await keg.getByLabel("Lasting damage").fill("5");
  await gm.page.keyboard.press("Tab");
  await expectToken(fizz, "Rusty Keg", { effects: { lastingDamage: 5 } });
  await gm.click(keg.getByRole("button", { name: "Remove" }));
  await expect.poll(async () => (await fizz.token("Rusty Keg")).effects).toEqual({});
});

test("worn gear takes damage first, and undo gives it back", async ({ open }) => {
  const gm = await (await open(13)).join("Gamemaster");
  const durability = () =>
    gm.page.evaluate(() => game.actors.getName("Fizz").items.getName("Crate Lid").system.durability);
  await gm.click((await gm.openSheet("Fizz")).getByRole("button", { name: "Crate Lid" }));
  await gm.page.getByLabel("Durability").fill("3");
  await gm.page.getByLabel("Durability").press("Tab");
  await expect.poll(durability).toBe(3);
  await gm.page.getByLabel("Place").selectOption("worn");
  await expect(gm.page.locator(".soda6-items").getByText("Worn")).toBeVisible();
  await gm.page.keyboard.press("Escape");

  await gm.loadDice([4, 8]);
  await gm.select("Rusty Keg");
  await gm.drop("Attack", "Fizz");
  // Fizz's player is away, so the GM is asked.
  await gm.click(gm.question.getByRole("button", { name: "Take it" }));
  await expect(gm.report("Attack")).toContainText(/−3 Crate Lid.*−1 Armor/s);
  await expect.poll(durability).toBe(0);
  await gm.click(gm.report("Attack").getByRole("button", { name: "Undo" }));
  await expect.poll(durability).toBe(3);
});

for (const generation of [13, 14] as const) {
  test(`every type is created with a format version and opens its sheet (v${generation})`, async ({
    open,
  }) => {
    const gm = await (await open(generation)).join("Gamemaster");
    const types = { Actor: ["character", "vehicle"], Item: ["weapon", "gear", "aspect", "action"] };
    for (const [kind, type] of Object.entries(types).flatMap(([kind, names]) =>
      names.map((type) => [kind, type]),
    )) {
      const format = await gm.page.evaluate(
        async ([kind, type]) => {
          const created = await getDocumentClass(kind).create({ name: `New ${type}`, type });
          await created.sheet.render(true);
          return created.toObject().system.format;
        },
        [kind, type],
      );
      expect(format).toBe(1);
      await expect(gm.page.locator(".soda6-name")).toHaveValue(`New ${type}`);
      await expect(gm.page.locator(".soda6-sheet")).not.toContainText(/SODA6\.|TYPES\./);
      await gm.page.keyboard.press("Escape");
      await expect(gm.page.locator(".soda6-sheet")).toHaveCount(0);
    }
  });
}

test("an actor that is handed to a player gets linked tokens, and keeps the rest of its token", async ({
  open,
}) => {
  const gm = await (await open(13)).join("Gamemaster");
  await gm.page.evaluate(() =>
    game.actors.getName("Rusty Keg").update({ ownership: { [game.users.getName("Player 1").id]: 3 } }),
  );
  await expect
    .poll(() => gm.page.evaluate(() => game.actors.getName("Rusty Keg").toObject().prototypeToken))
    .toMatchObject({ actorLink: true, disposition: 1, texture: { src: "art/keg.svg" } });
});
