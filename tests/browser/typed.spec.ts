import { READY_FIGHTS } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { expectDocuments, recorded, roll } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

async function say(tab: Tab, text: string): Promise<void> {
  await tab.page.locator("#chat-message").fill(text);
  await tab.page.keyboard.press("Enter");
}

const act = (tab: Tab, text: string) => recorded(tab, () => say(tab, text));

for (const generation of [13, 14] as const) {
  test(`chat commands act, answer and end a turn (v${generation})`, async ({ open }) => {
    const table = await open(generation, cast({ Hero: { system: { reaction: "ask" } } }));
    const gm = await table.join("Gamemaster");
    const hero = await table.join("Player 1");
    await gm.page.evaluate(async () => {
      await canvas.scene.tokens.getName("Foe").update({ name: "哥布林 <王>" });
      await canvas.scene.tokens.getName("Thug").update({ hidden: true });
    });
    await hero.page.waitForFunction(() => canvas.scene.tokens.getName("Thug").hidden);
    for (const [line, notice] of [
      ["/act atack", "Did you mean: Attack"],
      ["/act attack forse", "“forse” is not an option of this action. Did you mean: Force d8"],
      ["/act attack @Thu", "Nobody in sight is called “Thu”. Choose from: Hero, Pal, 哥布林 <王>"],
      ["/check -3", "Difficulty is outside"],
    ]) {
      await say(hero, line);
      await expect(hero.notices).toContainText(notice);
    }
    await expect(hero.notices).not.toContainText("Thug");

    await roll(gm, 3, 6);
    await act(hero, "／ａｃｔ　攻击 感知 all out ＠哥布林 <王>");
    await expect(hero.report("Attack")).toContainText(/Sense d8.*All out/s);
    await expectDocuments(hero, { "哥布林 <王>": { life: 4 }, Hero: { energy: 0 } });

    await gm.page.evaluate(
      async () => void (await game.actors.getName("Hero").update({ "system.energy.value": 5 })),
    );
    await act(hero, "/act end-turn");
    await gm.select("Pal");
    await act(gm, "/act end turn");
    await gm.select("哥布林 <王>");
    await act(gm, "/act attaquer @hero");
    await expect(hero.question).toBeVisible();
    await act(hero, "/act emergency defence 3");
    // 6, less 1 for the wounded attacker's weakness and 3 for the defence.
    await expectDocuments(hero, { Hero: { energy: 2, armor: 0, life: 10 } });
  });
}

for (const [ruleset, generation, attack, shown, check] of [
  ["phases", 14, "cork gun BF +10", /Burst/i, "guns"],
  ["hex", 13, "攻击 bottle opener bonus=1", /Bottle Opener/, "str"],
  ["passes", 14, "attack +2", /\+2/, "firearms 2"],
] as const) {
  test(`chat commands in ${ruleset}`, async ({ open }) => {
    const table = await open(generation, READY_FIGHTS.get(ruleset)());
    const gm = await table.join("Gamemaster");
    await gm.page.evaluate(async () => {
      CONFIG.Dice.randomUniform = () => 0.8;
      await canvas.scene.tokens.getName("Flat Can 1").actor.update({ "system.reaction": "ask" });
    });
    await gm.select("Fizz");
    await act(gm, `/check ${check}`);
    await act(gm, `/act ${attack} @flat can 1`);
    await expect(gm.question).toBeVisible();
    await act(gm, `/act ${{ phases: "fray", hex: "dodge", passes: "defend" }[ruleset]}`);
    await expect(gm.report("Attack")).toContainText(shown);
    await expect(gm.question).toHaveCount(0);
    await act(gm, "/act 结束回合");
  });
}

test("journal buttons, the API and its hooks", async ({ open }) => {
  const table = await open(14, cast());
  const gm = await table.join("Gamemaster");
  const hero = await table.join("Player 1");
  await gm.page.evaluate(async () => {
    const content = "<p>[[/check sense 5]] [[/act attack force]]{Strike} [[/other]]</p>";
    const pages = [{ name: "Door", type: "text", text: { content } }];
    await JournalEntry.create({ name: "Cellar", ownership: { default: 2 }, pages });
  });
  await hero.page.waitForFunction(() => game.journal.getName("Cellar"));
  await hero.page.evaluate(async () => {
    globalThis.heard = [];
    Hooks.on("soda6.action", ({ lines: [{ action, actor, outcomes }] }) =>
      heard.push([action, actor?.name, ...outcomes.map((outcome) => outcome.actor.name)]),
    );
    await game.journal.getName("Cellar").sheet.render({ force: true, position: { top: 0, height: 300 } });
  });
  await roll(gm, 6, 3, 3, 3);
  await recorded(hero, () => hero.page.getByRole("button", { name: "Check Sense 5" }).click());
  await expect(hero.report("Check")).toContainText(/Sense d8.*5.*Success/s);
  await expect(hero.page.locator(".journal-page-content")).toContainText("[[/other]]");
  await hero.page.getByRole("button", { name: "Strike" }).press("Enter");
  await expect(hero.page.locator(".soda6-tray")).toContainText("Choose a target");
  await hero.page.keyboard.press("Escape");

  const results = await hero.page.evaluate(async () => {
    const { play, cards, undo } = game.soda6;
    const foe = canvas.scene.tokens.getName("Foe");
    const fails = (call: Promise<unknown>) => call.catch((error) => error.message);
    const hook = Hooks.on("soda6.prePlay", () => false);
    const vetoed = await play("attack", { targets: foe });
    Hooks.off("soda6.prePlay", hook);
    return [
      vetoed,
      await fails(play("atack")),
      await fails(play("attack", { target: foe })),
      await fails(play("attack", { targets: ["nobody"] })),
      await fails(play("attack", { options: { approach: "loud" } })),
      await fails(play("attack", { actor: foe })),
      await fails(undo("nothing")),
      cards().find(({ id }) => id === "revive"),
      await play("攻击", {
        actor: game.user.character.uuid,
        targets: [foe.object],
        options: { approach: "quick" },
      }),
    ];
  });
  expect(results).toEqual([
    false,
    expect.stringContaining("Did you mean: Attack"),
    expect.stringContaining("“target”"),
    expect.stringContaining("got nobody"),
    expect.stringContaining("“options.approach”"),
    "You do not own that actor.",
    expect.stringContaining("not an action’s chat card"),
    expect.objectContaining({ name: "Revive", usable: false, reason: expect.any(String) }),
    true,
  ]);
  await expectDocuments(hero, { Foe: { life: 9 } });

  const played = await gm.page.evaluate(async () => {
    const [actor, thug] = ["Pal", "Thug"].map((name) => canvas.scene.tokens.getName(name));
    await game.soda6.endTurn({ actor: game.actors.getName("Hero") });
    const secret = await game.soda6.play("check", { actor, options: { secret: true } });
    const undone = await game.soda6.undo();
    await game.soda6.endTurn({ actor });
    await thug.update({ hidden: true });
    await game.soda6.endTurn({ actor: canvas.scene.tokens.getName("Foe") });
    return [secret, undone, await game.soda6.act("attack @Pal", { actor: thug })];
  });
  expect(played, await gm.notices.innerText()).toEqual([true, true, true]);
  await expect
    .poll(() => hero.page.evaluate(() => heard.filter(([action]) => /check|attack/.test(action))))
    .toEqual([
      ["check", "Hero"],
      ["attack", "Hero", "Foe"],
      ["attack", undefined, "Pal"],
    ]);
});
