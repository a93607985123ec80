import { instances } from "../applications/application.ts";
import { listenToLinks } from "../applications/links.ts";
import { watchDocuments } from "../documents/responses.ts";
import { byId } from "../dom.ts";
import { label } from "../labels.ts";
import { ChatLog, startChat } from "./chat-log.ts";
import type { CombatTracker } from "./combat-tracker.ts";
import { Hotbar, startHotbar } from "./hotbar.ts";
import { Notifications } from "./notifications.ts";
import { startToolbar } from "./toolbar.ts";
import { startTooltips } from "./tooltip.ts";

export class Interface {
  readonly notifications = new Notifications();
  readonly chat = new ChatLog();
  readonly hotbar = new Hotbar();
  /** Made after `setup`, from the class that the system has configured by then. */
  combat: CombatTracker | undefined = undefined;
}

export async function startInterface(): Promise<void> {
  const tracker = (ui.combat = new CONFIG.ui.combat());
  let pending = false;
  // Only combats and combatants redraw the tracker. A system that shows actors' values must ask for more.
  watchDocuments(({ document, options }) => {
    if (pending || options.render === false || !document.documentName.startsWith("Combat")) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      void tracker.render();
    });
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
  startToolbar();
  startHotbar();
  startTooltips();
  listenToLinks();
  byId("sidebar").ariaLabel = label("sidebar");
  await Promise.all([tracker.render({ force: true }).catch(console.error), startChat(ui.chat)]);
}
