import { cast } from "../support/cast.ts";
import {
  choose,
  dialog,
  expectDocuments,
  nextRound,
  offer,
  recorded,
  roll,
  startCombat,
  use,
} from "../support/play.ts";
import { expect, test } from "./fixture.ts";

const LIGHT = { canvas: false };

for (const generation of [13, 14] as const) {
  test(`nothing that a bystander receives holds a secret declaration (v${generation})`, async ({ open }) => {
    const table = await open(
      generation,
      cast({ Hero: { system: { energy: { value: 9, max: 9 } } } }, false, { gms: 2 }),
    );
    const frames = table.network.record("Player 2");
    const gm = await table.join("Gamemaster 2");
    // This GM is not the referee, so their own secrets cross the socket too.
    const second = await table.join("Gamemaster");
    const [hero, pal] = [await table.join("Player 1"), await table.join("Player 2", "en", LIGHT)];
    await startCombat(gm);
    const received = frames.length;
    await roll(gm, 7, 7, 7);
    await use(hero, "stance", undefined, { approach: "charm" });
    await use(hero, "delayed-action", undefined, {
      amount: 2,
      "action.do": "terror",
      "action.targets": "Thug",
    });
    await offer(hero, "charge");
    await expect(hero.notices).toContainText("Hero");
    await second.select("Foe");
    await use(second, "block", "Pal", { approach: "sense" });
    await hero.page.evaluate(() =>
      game.combat
        .request({
          steps: [{ by: game.user.character.id, do: "play-card", with: { action: { do: "counter" } } }],
        })
        .then(() => true),
    );
    await nextRound(gm);
    await use(hero, "check", undefined, { secret: true, matter: "the cellar door" });
    await expect(hero.report("Check")).toContainText("the cellar door");
    for (const tab of [hero, gm, second])
      await expect(tab.row("Hero")).toContainText(/Stance \(Charm\).*Delayed action \(Terror\)/s);
    await expect(gm.row("Foe")).toContainText("Block (Sense");

    await pal.reload();
    const secrets =
      /stance|delayed|terror|charge|"counter|effects\\*",[^\]]*value|"block|cellar|approach\\*":\\*"(charm|sense)/i;
    expect(frames.length).toBeGreaterThan(received + 10);
    expect(
      frames.filter((frame) => secrets.test(frame.replace(/"packs":.*|"distance|"blocked/g, ""))),
    ).toEqual([]);
    // Asking for the keys in somebody else's name, or for all of them, brings none.
    await pal.page.evaluate(() => {
      game.socket.emit("system.soda6", { locks: [], tab: "x", sender: game.users.activeGM.id });
      game.socket.emit("system.soda6", { wantLock: true });
    });
    await pal.page.waitForFunction(() => Object.keys(game.settings.get("soda6", "keyrings")).length > 0);
    const circles = await pal.page.evaluate(() =>
      Object.keys(game.settings.get("soda6", "keyrings")[game.userId].keys).map(
        (lock) => game.users.get(lock.split(":")[0])?.name,
      ),
    );
    expect(circles).toEqual(["Player 2"]);

    // The GM reveals the check from Foundry's menu.
    await gm.page.evaluate(() =>
      game.messages.contents
        .at(-1)
        .update({ whisper: [], blind: false })
        .then(() => true),
    );
    await expect(pal.report("Check")).toContainText(/the cellar door.*Result 7/s);
  });

  test(`a secret outlives reloads and new devices, and a lost one is put to the GM (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, cast());
    let gm = await table.join("Gamemaster");
    let hero = await table.join("Player 1");
    await startCombat(gm);
    await use(hero, "stance", undefined, { approach: "charm" });
    await use(hero, "delayed-action", undefined, { "action.do": "attack", "action.targets": "Foe" });
    await Promise.all([gm.reload(), hero.reload()]);
    await expect(hero.row("Hero")).toContainText("Stance (Charm)");

    await hero.page.context().close();
    hero = await table.join("Player 1");
    await expect(hero.row("Hero")).toContainText("Stance (Charm)");
    await expect(hero.report("Stance")).toContainText("Secret");
    await gm.page.context().close();
    gm = await table.join("Gamemaster");
    await expect(gm.row("Hero")).toContainText("Delayed action (Attack)");
    await roll(gm, 5);
    await nextRound(gm);
    await expectDocuments(gm, { Foe: { life: 7 } });

    await use(hero, "counter", undefined, { "action.do": "attack" });
    await use(hero, "block", "Foe", { approach: "force" });
    const { energy, effects } = await hero.page.evaluate(() => game.user.character.system);
    const secrets = Object.values(effects).length;
    await Promise.all([gm, hero].map(({ page }) => page.context().close()));
    gm = await table.join("Gamemaster");
    await gm.tracker.locator("[data-action=nextRound]").click();
    await expect(gm.page.locator("dialog")).toContainText("Hero has a secret declaration");
    await expectDocuments(gm, { round: 2 });
    for (let left = secrets; left > 1; left--) {
      await gm.confirm("Refund it");
      await gm.page.waitForFunction(
        (left) => Object.keys(game.actors.getName("Hero").system.effects).length === left,
        left - 1,
      );
    }
    await gm.confirm("Enter it again");
    await choose(dialog(gm), { do: "stance" });
    await gm.confirm("Play");
    await choose(dialog(gm).filter({ hasText: "Approach" }), { approach: "quick" });
    await recorded(gm, () => gm.confirm("Play"));
    await expect(gm.row("Hero")).toContainText("Stance (Quick)");
    // The stance and the block cost 1 each, and the new stance 1.
    await expectDocuments(gm, { Hero: { energy: energy.value + 2 - 1 } });
    await nextRound(gm);
    await expectDocuments(gm, { round: 3 });
  });
}
