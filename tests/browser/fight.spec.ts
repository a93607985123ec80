import { expect, expectToken, test } from "./fixture.ts";

for (const generation of [13, 14] as const) {
  test(`a GM and a player play the ready fight to its end (v${generation})`, async ({ open }) => {
    const table = await open(generation);
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player 1");
    expect(await player.page.evaluate(() => isSecureContext)).toBe(false);

    await test.step("a drag onto an unlinked token wounds that copy alone, and starts combat", async () => {
      await expect(player.card("Attack")).toContainText("Force d8");
      await gm.loadDice([4, 8]);
      await player.drop("Attack", "Flat Can 1");
      await expectToken(player, "Flat Can 1", { armor: 0, life: 3, weakness: 1 });
      await expectToken(gm, "Flat Can 2", { armor: 1, life: 6 });
      await expect(player.report("Attack")).toContainText(
        /4\s+Force d8.*Damage 4.*−1 Armor.*−3 Life.*\+1 Weakness/s,
      );
      await expect(player.tracker.locator(".soda6-slot.current .soda6-row")).toHaveCount(4);
      await expect(player.tracker).toContainText("Waiting for Fizz, Cola, Flat Can 1, Flat Can 2");
      const rolls = await player.page.evaluate(() =>
        game.messages.contents[0].rolls.map((roll) => [roll instanceof Roll, roll.formula, roll.total]),
      );
      expect(rolls).toEqual([[true, "1d8", 4]]);
    });

    await test.step("out of turn, a standard action is refused and a free one works", async () => {
      await gm.select("Rusty Keg");
      await gm.drop("Attack", "Fizz");
      await expect(gm.notices).toContainText("It is not Rusty Keg’s turn");
      await gm.play("Haste");
      await expectToken(player, "Rusty Keg", { energy: 4, effects: { haste: 1 } });
      await gm.click(gm.report("Haste").getByRole("button", { name: "Undo" }));
      await expect.poll(async () => (await player.token("Rusty Keg")).effects).toEqual({});
      await expectToken(player, "Rusty Keg", { energy: 5 });
    });

    await test.step("in the shared slot a hit is pending, and stays so through a reload", async () => {
      await gm.loadDice([5, 8]);
      await player.drop("Attack", player.row("Flat Can 1"));
      await expectToken(player, "Flat Can 1", { life: 3, incoming: 5 });
      await gm.reload();
      await player.reload();
      await expectToken(gm, "Flat Can 1", { life: 3, incoming: 5, ring: "awaited" });
      await expect(player.row("Flat Can 1")).toContainText("−5");
      await expect(player.row("Fizz")).toHaveClass(/done/);
      await expect(player.report("Attack")).toContainText("lands with the slot");
    });

    await test.step("a player's undo of a roll waits for the GM", async () => {
      await player.click(player.report("Attack").getByRole("button", { name: "Undo" }));
      await expect(player.notices).toContainText("the GM has been asked");
      await expectToken(player, "Flat Can 1", { incoming: 5 });
      await gm.confirm("Yes");
      await expectToken(player, "Flat Can 1", { incoming: 0 });
      await expect(player.report("Attack")).toContainText("Undone");
      await expect(player.row("Fizz")).not.toHaveClass(/done/);
    });

    await test.step("the defender is asked once about two hits, and reacts", async () => {
      await gm.loadDice([2, 8], [3, 6], [2, 6]);
      await player.drop("Attack", "Flat Can 1");
      await expectToken(gm, "Flat Can 1", { incoming: 2 });
      await gm.drag(await gm.square(3, 0), await gm.square(5, 6));
      await gm.holds("Flat Can 1 +1");
      await gm.drop("Attack", "Fizz");
      await expect(player.report("Attack").locator(".soda6-line")).toHaveCount(2);
      await expect(player.question).toHaveCount(0);
      await gm.click(gm.row("Cola").getByRole("button", { name: "Mark as done" }));
      await expect(player.question).toHaveCount(1);
      await expect(player.question.locator(".soda6-question-hit")).toContainText([
        "Flat Can 1",
        "Flat Can 2",
      ]);
      await expect(gm.tracker).toContainText("Waiting for an answer from Fizz");
      await player.click(player.report("Attack").getByRole("button", { name: "−2" }).first());
      await expectToken(player, "Fizz", { energy: 3, armor: 2, incoming: 2 });
      await player.click(player.question.getByRole("button", { name: "Take it" }));
      await expectToken(player, "Fizz", { armor: 0, life: 10, incoming: 0 });
      await expectToken(player, "Flat Can 1", { life: 1, weakness: 2 });
      await expect(gm.tracker).toContainText("Waiting for Rusty Keg");
    });

    await test.step("a max roll earns experience and a second action", async () => {
      await gm.loadDice([8, 8]);
      await gm.select("Rusty Keg");
      await gm.drop("Attack", "Fizz");
      await player.click(player.question.getByRole("button", { name: "Take it" }));
      await expectToken(player, "Fizz", { life: 2, weakness: 1 });
      await expectToken(gm, "Rusty Keg", { xp: 1, ring: "awaited" });
      await gm.click(gm.tracker.locator("[data-action=nextTurn]"));
      await expect.poll(() => player.round()).toBe(2);
    });

    await test.step("two duellists in one slot kill each other", async () => {
      await gm.loadDice([3, 8], [3, 6]);
      await player.drop("Attack", "Flat Can 1");
      await expectToken(gm, "Flat Can 1", { incoming: 2, dead: false });
      await gm.select("Flat Can 1");
      await gm.drop("All out", "Fizz");
      await expectToken(player, "Fizz", { incoming: 6, dead: false });
      await player.click(player.report("Attack").getByRole("button", { name: "Take it" }));
      await gm.click(gm.row("Cola").getByRole("button", { name: "Mark as done" }));
      await gm.click(gm.tracker.getByRole("button", { name: "Finish NPCs" }));
      await expectToken(player, "Fizz", { life: -4, dead: true });
      await expectToken(player, "Flat Can 1", { life: -1, dead: true });
      await expect(player.tracker.locator(".soda6-row.defeated")).toHaveCount(2);
    });

    await test.step("Foundry's end button ends it, and only survivors refill", async () => {
      await gm.select("Rusty Keg");
      await gm.play("Haste");
      await expectToken(player, "Rusty Keg", { energy: 4 });
      await gm.click(gm.tracker.locator("[data-action=endCombat]"));
      await gm.confirm("Yes");
      await expect.poll(() => player.round()).toBeUndefined();
      await expectToken(player, "Rusty Keg", { energy: 5 });
      await expectToken(player, "Fizz", { energy: 3 });
      await expect(player.report("Combat ends")).toBeVisible();
    });

    await test.step("the world survives a restart, and its records still undo", async () => {
      await table.restart();
      const again = await table.join("Gamemaster");
      await again.click(again.report("Combat ends").getByRole("button", { name: "Undo" }));
      await expect.poll(() => again.round()).toBe(2);
      await expectToken(again, "Rusty Keg", { energy: 4, ring: "awaited" });
    });
  });
}
