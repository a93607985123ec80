/** The bar above the map: directories, packs, settings, help, the clock, seats and the theme. */
import { regionButton } from "../canvas/regions.ts";
import { watchDocuments } from "../documents/responses.ts";
import { byId, element, icon, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { gameUrl, label, type Label } from "../labels.ts";
import { compendiums } from "./compendiums.ts";
import { acceptImports, directory } from "./directory.ts";
import { settingsForm, shownMenus, shownSettings } from "./settings-form.ts";
import { tourButtons } from "./tour-card.ts";

/** A menu that is not `named` shows only its icon, so that the bar keeps to one row. */
function menu(id: Label, symbol: string, content: HTMLElement, named = true): HTMLElement {
  const summary = element("summary", "", icon(symbol), named && label(id));
  if (!named) summary.title = summary.ariaLabel = label(id);
  const details = element("details", "menu", summary, element("div", "menu-body", content));
  details.setAttribute("name", "toolbar");
  return Object.assign(details, { id });
}

function settingsMenu(): HTMLElement | false {
  if (!shownSettings().length && !shownMenus().length) return false;
  const body = element("div");
  const details = menu("settings", "gear", body);
  details.addEventListener("toggle", settingsForm(body));
  return details;
}

/** Hours, minutes and seconds since the world began. */
function clock(): HTMLElement {
  const face = Object.assign(element("span"), { id: "world-time", title: label("worldTime") });
  const draw = (): void => {
    const time = game.time.worldTime;
    const parts = [time / 3600, (time / 60) % 60, time % 60];
    face.hidden = time <= 0;
    face.replaceChildren(
      icon("clock"),
      parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":"),
    );
  };
  watchDocuments(({ document }) => document.documentName === "Setting" && draw());
  draw();
  return face;
}

function seats(): HTMLElement {
  const list = Object.assign(element("div"), { id: "players" });
  const draw = (): void =>
    list.replaceChildren(
      ...game.users.map((user) => {
        const seat = element(
          user.isSelf ? "strong" : "a",
          user.active ? "player active" : "player",
          user.name,
        );
        seat.style.setProperty("--seat", user.color);
        return user.isSelf
          ? seat
          : Object.assign(seat, { href: gameUrl(user.name), target: "_blank", title: label("openSeat") });
      }),
    );
  Hooks.on("userConnected", draw);
  draw();
  return list;
}

function setTheme(light: boolean): void {
  document.body.classList.toggle("theme-light", light);
  document.body.classList.toggle("theme-dark", !light);
  localStorage.setItem("theme", light ? "light" : "dark");
}

function helpMenu(): HTMLElement {
  const body = element("div");
  const lines = label("helpText")
    .split("\n")
    .map((line) => element("p", "", line));
  const details = menu("help", "circle-question", body, false);
  // A system may register a tour at any time.
  details.addEventListener("toggle", () => body.replaceChildren(...tourButtons(), ...lines));
  return details;
}

export function startToolbar(): void {
  setTheme(localStorage.getItem("theme") === "light");
  const theme = Object.assign(
    iconButton("circle-half-stroke", label("theme"), () =>
      setTheme(document.body.classList.contains("theme-dark")),
    ),
    { id: "theme" },
  );
  const packs = compendiums();
  const bar = element(
    "nav",
    "toolbar",
    element(
      "span",
      "brand",
      Object.assign(element("img"), { src: "art/cap.svg", alt: "" }),
      element("span", "", label("table")),
    ),
    acceptImports(menu("actors", "users", directory("Actor")), "Actor"),
    acceptImports(menu("items", "suitcase", directory("Item")), "Item"),
    acceptImports(menu("journal", "book-open", directory("JournalEntry"), false), "JournalEntry"),
    acceptImports(menu("macros", "code", directory("Macro"), false), "Macro"),
    game.user.isGM && menu("scenes", "map", directory("Scene"), false),
    packs && menu("compendiums", "book-atlas", packs),
    settingsMenu(),
    helpMenu(),
    game.user.isGM && regionButton(),
    clock(),
    seats(),
    theme,
  );
  bar.ariaLabel = label("table");
  byId("ui-top").append(bar);
  byId("board").addEventListener("pointerdown", () =>
    bar.querySelector("details[open]")?.removeAttribute("open"),
  );
}
