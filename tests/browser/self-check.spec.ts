import fs from "node:fs";
import manifest from "../../system.json" with { type: "json" };
import { FORMAT } from "../../src/foundry/system.ts";
import type { Tab } from "../support/tab.ts";
import { endRoundIn, worldIn } from "../support/upkeep.ts";
import { expect, test } from "./fixture.ts";

const OFF = { canvas: false };
const running = () => JSON.parse(fs.readFileSync(`tests/fixtures/world-${FORMAT}.json`, "utf8"));

async function start(gm: Tab): Promise<void> {
  await gm.page.locator("#settings > summary").click();
  await gm.page.getByRole("button", { name: "Open the self-check" }).click();
  await gm.page.getByRole("button", { name: "Run the self-check" }).click();
}

async function check(gm: Tab): Promise<string[]> {
  await start(gm);
  await expect(gm.page.locator("#soda6-self-check [role=status]")).toContainText("passed", {
    timeout: 60_000,
  });
  const report = gm.page.getByLabel("Report");
  await expect(report).toBeFocused();
  const selected = await report.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  return selected.split("\n");
}

/** The journal is written and put back, which moves its time of change. */
async function stateOf(gm: Tab) {
  const world = await worldIn(gm);
  for (const entry of world.journal) delete entry._stats;
  return {
    ...world,
    ...(await gm.page.evaluate(() => ({ time: game.time.worldTime, combat: game.combat?.id }))),
  };
}

for (const generation of [13, 14] as const) {
  test(`the self-check passes, and leaves running fights as they were (v${generation})`, async ({ open }) => {
    const gm = await (
      await open(generation, running())
    ).join("Gamemaster", "en", { canvas: generation === 14 });
    const before = await stateOf(gm);
    const [head, , , , ...lines] = await check(gm);
    expect(head).toContain(`Foundry ${generation}.`);
    expect(lines.filter((line) => !line.startsWith("PASS"))).toEqual([]);
    expect(lines).toEqual(
      expect.arrayContaining([
        ...Object.keys(manifest.documentTypes.Actor).map((type) => `PASS sheet: ${type}`),
        ...Object.keys(manifest.documentTypes.Combat).map((id) => `PASS round: ${id}`),
        ...manifest.packs.map(({ name }) => `PASS pack: ${name}`),
      ]),
    );
    expect(await stateOf(gm)).toEqual(before);
    expect(await endRoundIn(gm, "soda6")).toBe(3);
  });
}

test("a failure is reported and cleaned up after, and no round is played beside other users", async ({
  open,
}) => {
  const table = await open(13, running());
  const gm = await table.join("Gamemaster", "en", OFF);
  const player = await table.join("Player 1", "en", OFF);
  const before = await stateOf(player);
  await gm.page.evaluate(() => void Hooks.on("preCreateCombat", () => false));
  const lines = await check(gm);
  expect(lines).toContain(
    "FAIL fact: a token and its combatant are created at once — Error: A document was not created",
  );
  expect(lines).toContain("SKIP round: hex — other users are connected");
  expect(lines.at(-1)).toBe("PASS clean-up");
  await expect.poll(() => stateOf(player)).toEqual(before);
});

test("what a check leaves behind at a reload is removed", async ({ open }) => {
  const gm = await (await open(13, running())).join("Gamemaster", "en", OFF);
  const before = await stateOf(gm);
  await gm.page.evaluate(
    () => void Hooks.on("createChatMessage", ({ rolls }) => rolls.length && location.reload()),
  );
  await Promise.all([gm.page.waitForEvent("load", { timeout: 60_000 }), start(gm)]);
  await gm.ready();
  await expect.poll(() => stateOf(gm)).toEqual(before);
});
