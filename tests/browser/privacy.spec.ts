import { fight, foe, playerCharacter, token } from "../../table/world/index.ts";
import { expect, expectToken, test } from "./fixture.ts";

for (const generation of [13, 14] as const) {
  test(`cards and pending damage respect the roll mode and secrecy (v${generation})`, async ({ open }) => {
    const table = await open(generation);
    const gm = await table.join("Gamemaster");
    const [fizz, cola] = [await table.join("Player 1"), await table.join("Player 2")];
    const mode = (name: string) =>
      fizz.page.locator("#roll-mode").selectOption(generation === 13 ? `${name}roll` : name);

    await gm.loadDice([3, 8], [4, 8], [5, 8]);
    await fizz.play("Check", true);
    await fizz.page.getByLabel("Tell only the GM").check();
    await fizz.confirm("Play");
    await expect(fizz.report("Check")).toContainText("Secret");
    await expect(gm.report("Check")).toContainText("Result 3");

    await mode("gm");
    await fizz.drop("Attack", "Rusty Keg");
    await expect(fizz.report("Attack")).toContainText("Damage 4");
    await expect(cola.reports).toContainText(["Combat begins"]);
    // The private roll leaves Foundry's stub. The secret check leaves nothing.
    await expect(cola.page.locator(".chat-message")).toHaveCount(2);

    await gm.page.evaluate(() => game.messages.contents[0].update({ whisper: [] }).then(() => undefined));
    await cola.reload();
    await expect(cola.report("Check")).toContainText("Result 3");

    await mode("blind");
    await fizz.drop("Attack", "Flat Can 1");
    await expectToken(gm, "Flat Can 1", { incoming: 5 });
    await expect(fizz.row("Fizz")).toHaveClass(/done/);
    await expect(fizz.reports).toHaveCount(3);
    await expectToken(fizz, "Flat Can 1", { incoming: 0 });
    await expect(fizz.row("Flat Can 1")).not.toContainText("5");
  });
}

test("a hidden attacker is named nowhere, and users' text stays text", async ({ open }) => {
  const name = "<img src=x onerror=alert(1)>{{x}} a.b";
  const [hero, spy] = [playerCharacter(name, "Player 1"), foe("Spy")];
  const table = await open(14, fight([hero, spy], [token(hero, 1, 1), token(spy, 3, 1, { hidden: true })]));
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");

  await gm.loadDice([3, 4]);
  await gm.select("Spy");
  await gm.drop("Attack", name);
  await expect(player.question).toContainText(`${name} is about to be hit`);
  await expect(player.question).toContainText("Attack (Someone)");
  await player.click(player.question.getByRole("button", { name: "Take it" }));
  await expect(player.tracker).toContainText(`Waiting for ${name}`);
  await player.drop("Move", await player.square(5, 5));
  await expect(player.notices).toContainText(`${name} is already in that zone`);
  expect(await player.page.locator("body").innerHTML()).not.toContain("Spy");
  await expect(player.page.locator("img[src=x]")).toHaveCount(0);
});
