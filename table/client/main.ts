/** Starts a tab: joins the server, loads the system, and fires Foundry's start-up hooks in order. */
import { installGlobals } from "./api.ts";
import { WORLD_COLLECTIONS } from "../common/protocol.ts";
import { AdventureImporter } from "./applications/adventure-importer.ts";
import { ActiveEffectConfig } from "./applications/effect-config.ts";
import { JournalEntrySheet } from "./applications/journal-sheet.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { registerHelpers } from "./applications/templates.ts";
import { HTMLEnrichedContentElement } from "./applications/text-editor.ts";
import { startCanvas } from "./canvas/board.ts";
import { connect, listen, welcome } from "./connection.ts";
import { loadWorld } from "./documents/responses.ts";
import { element } from "./dom.ts";
import { createCollections, receive } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { startKeybindings } from "./keybindings.ts";
import { isChinese, label, pageLanguage } from "./labels.ts";
import { modeName, modeSetting } from "./roll-modes.ts";
import { registerTime } from "./time.ts";
import { registerHotbarKeys } from "./ui/hotbar.ts";
import { startInterface } from "./ui/index.ts";

async function loadSystem(): Promise<void> {
  const { id, styles = [], esmodules = [] } = welcome.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url(${JSON.stringify(`/systems/${id}/${src}`)})${layer ? ` layer(${layer})` : ""};`;
  });
  const sheet = element("style", "", imports.join("\n"));
  const styled = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
  document.head.append(sheet);
  for (const file of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${file}`);
  for (const { script = "" } of welcome.modules)
    await import(/* @vite-ignore */ URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  if (imports.length) await styled;
}

function registerCore(): void {
  const noCanvas = new URLSearchParams(location.search).get("canvas") === "off";
  game.settings.register("core", "noCanvas", { scope: "client", type: Boolean, default: noCanvas });
  game.settings.register("core", "tourProgress", { scope: "client", default: {} });
  game.settings.register("core", "adventureImports", { scope: "world", default: {} });
  registerTime();
  registerHotbarKeys();
  DocumentSheetConfig.registerSheet(CONFIG.JournalEntry.documentClass, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(CONFIG.Adventure.documentClass, "core", AdventureImporter);
  DocumentSheetConfig.registerSheet(CONFIG.ActiveEffect.documentClass, "core", ActiveEffectConfig);
  customElements.define(HTMLEnrichedContentElement.tagName, HTMLEnrichedContentElement);
}

async function start(): Promise<void> {
  document.documentElement.lang = isChinese() ? "zh-CN" : pageLanguage();
  const userName = new URLSearchParams(location.search).get("user") ?? "";
  try {
    await connect(userName, () => ui.notifications.warn(label("lost"), { permanent: true, console: false }));
  } catch {
    return location.replace("/");
  }
  document.title = `${userName} · ${welcome.manifest.title}`;
  document.body.classList.add(`system-${welcome.manifest.id}`);
  installGlobals();
  registerHelpers();
  registerCore();
  await loadSystem();
  Hooks.callAll("init");
  startKeybindings();
  game.settings.register("core", modeSetting(), {
    scope: "client",
    type: String,
    default: modeName("public"),
  });
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");

  createCollections();
  const first = ["Setting", "User"];
  loadWorld(first);
  for (const user of game.users) user.active = welcome.online.includes(String(user.id));
  loadWorld(Object.keys(WORLD_COLLECTIONS).filter((name) => !first.includes(name)));
  Hooks.callAll("setup");
  const drawn = startInterface();
  listen(receive);
  await drawn;
  await startCanvas();
  game.ready = true;
  Hooks.callAll("ready");
}

void start();
