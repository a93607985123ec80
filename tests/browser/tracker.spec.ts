import { expect, expectToken, test } from "./fixture.ts";

for (const generation of [13, 14] as const) {
  test(`next, previous and done marks (v${generation})`, async ({ open }) => {
    const table = await open(generation);
    const gm = await table.join("Gamemaster");
    const cola = await table.join("Player 2");
    const press = (action: string) => gm.click(gm.tracker.locator(`[data-action=${action}]`));

    await gm.loadDice([7, 8]);
    await cola.drop("Lasting", "Rusty Keg");
    await expectToken(cola, "Rusty Keg", { armor: 2, effects: { lastingDamage: 3 } });

    // Cola is not the first of the slot, and still has Foundry's own button.
    await cola.click(cola.tracker.locator("[data-action=nextTurn]"));
    await expect(gm.row("Cola")).toHaveClass(/done/);
    await cola.click(cola.row("Cola").getByRole("button", { name: "take that back" }));
    await expect(gm.row("Cola")).not.toHaveClass(/done/);

    await press("nextTurn");
    await expect(cola.tracker).toContainText("Waiting for Rusty Keg");
    expect(await cola.page.evaluate(() => game.combat.combatant.name)).toBe("Rusty Keg");
    await press("nextTurn");
    await expectToken(cola, "Rusty Keg", { armor: 0, life: 9 });
    await expect(cola.report("End of the round")).toContainText("Lasting damage 3");

    await press("previousTurn");
    await expect.poll(() => cola.round()).toBe(1);
    await expectToken(cola, "Rusty Keg", { armor: 2, life: 10, ring: "awaited" });
    await press("nextRound");
    await expect.poll(() => cola.round()).toBe(2);
    await expectToken(cola, "Rusty Keg", { armor: 0, life: 9 });

    // Going back over a rolled action asks first.
    await gm.loadDice([3, 8]);
    await cola.play("Prevent harm");
    await expectToken(gm, "Cola", { energy: 3 });
    await press("previousRound");
    await expect(gm.page.locator("dialog")).toContainText("Prevent harm (Cola)");
    await gm.confirm("Yes");
    await expect.poll(() => cola.round()).toBe(1);
    await expectToken(cola, "Cola", { energy: 4 });
  });

  test(`a first blow draws in its own zone, and can be dismissed or undone (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation);
    const gm = await table.join("Gamemaster");
    const cola = await table.join("Player 2");

    await cola.drop("Move", await cola.square(11, 3));
    await expectToken(gm, "Cola", { x: 1100, y: 300 });
    await cola.drop("Attack", "Rusty Keg");
    await expect(cola.notices).toContainText("Rusty Keg is out of Cola’s range");

    await gm.loadDice([3, 8], [5, 8]);
    await gm.select("Fizz");
    await gm.drop("Attack", "Rusty Keg");
    await expect(cola.page.locator(".soda6-row")).toHaveCount(4);
    await expect(cola.row("Cola")).toHaveCount(0);
    await gm.click(gm.report("Attack").getByRole("button", { name: "Undo" }));
    await expect.poll(() => cola.round()).toBeUndefined();
    await expectToken(cola, "Rusty Keg", { armor: 2, life: 10 });

    await gm.drop("Attack", "Rusty Keg");
    await expect.poll(() => gm.round()).toBe(1);
    await gm.click(gm.report("Combat begins").getByRole("button", { name: "Dismiss" }));
    await expect.poll(() => cola.round()).toBeUndefined();
    await expectToken(cola, "Rusty Keg", { armor: 0, life: 7 });

    // Nothing was rolled, so the player needs no approval.
    await cola.click(cola.report("Move").getByRole("button", { name: "Undo" }));
    await expectToken(gm, "Cola", { x: 100, y: 400 });
  });

  test(`a combat that the GM sets up by hand (v${generation})`, async ({ open }) => {
    const gm = await (await open(generation)).join("Gamemaster");
    await gm.page.evaluate(async () => {
      const combat = await getDocumentClass("Combat").create({ scene: canvas.scene.id, active: true });
      const tokens = canvas.scene.tokens.filter(({ name }) => ["Rusty Keg", "Fizz"].includes(name));
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId })),
      );
    });
    await expect(gm.page.locator(".soda6-row")).toContainText(["Fizz", "Rusty Keg"]);
    await gm.click(gm.tracker.locator("[data-action=startCombat]"));
    await expect(gm.tracker).toContainText("Waiting for Fizz");

    // Haste reorders those whose slot has not opened.
    await gm.select("Rusty Keg");
    await gm.play("Haste", true);
    await gm.page.getByLabel("Energy to spend").fill("３");
    await gm.confirm("Play");
    await expect(gm.page.locator(".soda6-row")).toContainText(["Rusty Keg", "Fizz"]);

    // Felling the one whom an open slot waits for moves the order on.
    await gm.loadDice([8, 8]);
    await gm.play("Check");
    await expectToken(gm, "Rusty Keg", { xp: 1, ring: "awaited" });
    await gm.row("Rusty Keg").hover();
    await gm.click(gm.row("Rusty Keg").getByRole("button", { name: "Dead" }));
    await expect(gm.tracker).toContainText("Waiting for Fizz");
  });
}
