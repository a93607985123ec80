import { expect } from "@playwright/test";
import type { DialogV2 } from "../../table/client/applications/dialog.ts";
import { test } from "./fixture.ts";

// Globals of the page.
declare const seen: string[];
declare const foundry: { applications: { api: { DialogV2: typeof DialogV2 } } };

for (const generation of [13, 14] as const) {
  test.describe(`as v${generation}`, () => {
    test.use({ hostGeneration: generation });

    test("lets a system take a chat command and add a status", async ({ tiny }) => {
      const gm = await tiny.join("Gamemaster");
      await gm.evaluate('Hooks.on("chatMessage", (_log, text) => { seen.push(text); return false; })');
      await gm.locator("#chat-message").fill("/ask 1 < 2");
      await gm.keyboard.press("Enter");
      await expect(gm.locator("#chat-message")).toHaveValue("");
      expect(await gm.evaluate(() => [seen.at(-1), game.messages.size])).toEqual([
        generation === 14 ? "<p>/ask 1 &lt; 2</p>" : "/ask 1 < 2",
        0,
      ]);
      await expect(gm.locator(".notification")).toHaveCount(0);

      await gm.evaluate(
        generation === 14
          ? 'CONFIG.statusEffects.wet = { id: "wet" }'
          : 'CONFIG.statusEffects.push({ id: "wet" })',
      );
      expect(await gm.evaluate(() => Object.values(CONFIG.statusEffects).map(({ id }) => id))).toEqual([
        "dead",
        "wet",
      ]);
      expect(tiny.problems).toEqual([]);
    });
  });
}

test("keeps a sheet's tab, shows plain tooltips, and hands a prompt to its render callback", async ({
  tiny,
}) => {
  const gm = await tiny.join("Gamemaster");
  await gm.evaluate(
    async () =>
      void (await CONFIG.Item.documentClass.create({ name: "Cup", type: "gear" }, { renderSheet: true })),
  );
  await gm.locator(".tiny-item .tabs [data-tab=back]").click();
  await gm.evaluate(async () => void (await game.items.getName("Cup")?.update({ name: "<b>Mug</b>" })));
  await expect(gm.locator(".tiny-item input")).toHaveValue("<b>Mug</b>");
  await expect(gm.locator(".tiny-item .active")).toHaveText(["Back", "back"]);
  await gm.locator(".tiny-item [data-tooltip-text]").hover();
  await expect(gm.locator("#tooltip:visible")).toHaveText("<b>Mug</b>");

  const answer = gm.evaluate(() =>
    foundry.applications.api.DialogV2.prompt({
      content: "<output></output>",
      render: (_event: Event, dialog: DialogV2) => dialog.element.querySelector("output")?.append("Ready"),
    }),
  );
  await expect(gm.locator("dialog output")).toHaveText("Ready");
  await gm.locator("dialog [data-action=ok]").click();
  expect(await answer).toBe("ok");
  expect(tiny.problems).toEqual([]);
});
