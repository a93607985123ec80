/** Starts a tab: joins the server, loads the system, and fires Foundry's start-up hooks in order. */
import { installGlobals } from "./api.ts";
import { WORLD_COLLECTIONS } from "../common/protocol.ts";
import { registerHelpers } from "./applications/templates.ts";
import { startCanvas } from "./canvas/board.ts";
import { connect, listen, welcome } from "./connection.ts";
import { loadWorld } from "./documents/responses.ts";
import { element } from "./dom.ts";
import { createCollections, receive } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { isChinese, label } from "./labels.ts";
import { modeName, modeSetting } from "./roll-modes.ts";
import { registerTime } from "./time.ts";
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
  if (imports.length) await styled;
}

async function start(): Promise<void> {
  document.documentElement.lang = isChinese() ? "zh-CN" : "en";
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
  registerTime();
  await loadSystem();
  Hooks.callAll("init");
  game.settings.register("core", modeSetting(), {
    scope: "client",
    type: String,
    default: modeName("public"),
  });
  game.settings.register("core", "noCanvas", {
    scope: "client",
    type: Boolean,
    default: new URLSearchParams(location.search).get("canvas") === "off",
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
