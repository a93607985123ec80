import { request } from "../support/referee.ts";
import { expect, expectToken, test } from "./fixture.ts";

test("the GM's client refuses what a player may not ask, and takes a resent request once", async ({
  open,
}) => {
  const table = await open(13);
  const fizz = await table.join("Player 1");
  await fizz.play("Haste");
  await expect(fizz.notices).toContainText("No GM is online");

  const gm = await table.join("Gamemaster");
  const [own, other] = await fizz.page.evaluate(() =>
    ["Fizz", "Cola"].map((name) => game.actors.getName(name).id),
  );
  const haste = (by: string, options = {}) => ({
    steps: [{ by, do: "haste", with: { amount: 1, ...options } }],
  });
  expect(await request(fizz, "a", haste(other))).toEqual(["notYours"]);
  expect(await request(fizz, "b", { steps: [{ do: "start-combat" }] })).toEqual(["gmOnly"]);
  expect(await request(fizz, "c", haste(own, { react: [] }))).toEqual(["malformed"]);
  expect(await request(fizz, "d", haste(own))).toEqual([]);
  expect(await request(fizz, "d", haste(own))).toEqual([]);
  await expectToken(gm, "Fizz", { energy: 4 });
  await expect(gm.reports).toHaveCount(1);
  expect(await request(await table.join("Player 2"), "e", { undo: "d".padEnd(16, "0") })).toEqual([
    "notYourCard",
  ]);
});

test("a GM who comes back finishes a record that was left half written", async ({ open }) => {
  const table = await open(13);
  const gm = await table.join("Gamemaster");
  const fizz = await table.join("Player 1");
  await gm.loadDice([2, 8]);
  // The connection dies after the record's page and the attacker's payment, before anything else.
  await gm.page.evaluate(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (frame: string) {
      const [{ documentName, parentUuid } = {}] = JSON.parse(frame).operations ?? [];
      if (documentName === "JournalEntryPage" || (documentName === "Actor" && !parentUuid))
        send.call(this, frame);
    };
  });
  await fizz.drop("All out", "Rusty Keg");
  await expectToken(fizz, "Fizz", { energy: 0 });
  await expectToken(fizz, "Rusty Keg", { life: 10 });

  for (let reloads = 0; reloads < 2; reloads++) {
    await gm.reload();
    await expectToken(fizz, "Rusty Keg", { armor: 0, life: 5 });
    await expectToken(fizz, "Fizz", { energy: 0 });
    await expect(fizz.reports).toContainText(["Damage 7", "Combat begins"]);
    await expect(fizz.page.locator(".soda6-row")).toHaveCount(5);
  }
});

for (const generation of [13, 14] as const) {
  test(`a GM with two tabs open resolves each action once (v${generation})`, async ({ open }) => {
    const table = await open(generation);
    const gms = [await table.join("Gamemaster"), await table.join("Gamemaster")];
    const fizz = await table.join("Player 1");
    for (let energy = 4; energy >= 2; energy--) {
      await fizz.play("Haste");
      await expectToken(fizz, "Fizz", { energy });
      await expect(fizz.reports).toHaveCount(5 - energy);
    }
    for (const gm of gms) await gm.loadDice([5, 8]);
    await fizz.drop("Attack", "Rusty Keg");
    await expect(fizz.page.locator(".soda6-row")).toHaveCount(5);
    for (const tab of [...gms, fizz]) {
      await expectToken(tab, "Rusty Keg", { armor: 0, life: 7 });
      await expectToken(tab, "Fizz", { energy: 2 });
      await expect(tab.reports).toHaveCount(5);
    }
  });
}

test("a finished record is not applied again to an actor that the GM has restored", async ({ open }) => {
  const gm = await (await open(13)).join("Gamemaster");
  await gm.select("Fizz");
  await gm.play("Haste");
  await expectToken(gm, "Fizz", { energy: 4 });
  await gm.page.evaluate(() =>
    game.actors.getName("Fizz").update({ system: { stamp: 0, energy: { value: 5 } } }),
  );
  await gm.reload();
  // A later action goes through the same queue, so by then any replay has happened.
  await gm.select("Cola");
  await gm.play("Haste");
  await expectToken(gm, "Cola", { energy: 4 });
  await expectToken(gm, "Fizz", { energy: 5 });
});
