// Retakes the README's picture: `npm run screenshot`.
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.ts";
import { Table } from "../tests/support/table.ts";

const browser = await chromium.launch(launchOptions());
const table = await Table.open(browser, 14);
const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
await gm.loadDice([5, 8], [4, 6], [8, 8]);
await player.drop("Attack", "Rusty Keg");
await gm.holds("Flat Can 1");
await gm.drop("Attack", "Cola");
await expect(player.reports).toHaveCount(3);
await player.drop("Attack", "Flat Can 1");
await expect(player.row("Flat Can 1")).toContainText("−8");
await expect.poll(async () => (await player.token("Cola")).legal).toBe(false);
await player.page.screenshot({ path: "docs/screenshot.png" });
await table.close();
await browser.close();
