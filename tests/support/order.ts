import { expect } from "@playwright/test";
import { recorded } from "./play.ts";
import type { Tab } from "./tab.ts";

function order(tab: Tab) {
  return tab.page.evaluate(() => {
    const names = (selector: string) =>
      [...document.querySelectorAll(`${selector} strong`)].map(({ textContent }) => textContent);
    return {
      acting: names(".soda6-row.active:not(.done)"),
      done: names(".soda6-row.done"),
      round: game.combat.round,
    };
  });
}

export const expectOrder = (tab: Tab, wanted: object) => expect.poll(() => order(tab)).toMatchObject(wanted);
export const next = (gm: Tab) => recorded(gm, () => gm.tracker.locator("[data-action=nextTurn]").click());
