/** The bar above the map: directories, settings, help, seats and the theme. */
import { DataField } from "../../common/fields/index.ts";
import { byId, element, icon, iconButton } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { gameUrl, label, type Label } from "../labels.ts";
import type { SettingConfig } from "../settings.ts";
import { directory } from "./directory.ts";

function menu(id: Label, symbol: string, content: HTMLElement): HTMLElement {
  const details = element(
    "details",
    "menu",
    element("summary", "", icon(symbol), label(id)),
    element("div", "menu-body", content),
  );
  details.setAttribute("name", "toolbar");
  return Object.assign(details, { id });
}

function settingRow({
  namespace,
  key,
  name,
  hint,
  type,
  choices,
  requiresReload,
}: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  const offered = Object.entries<string>(
    choices ?? Object(type instanceof DataField ? type.options.choices : undefined),
  );
  const control = offered.length
    ? element("select", "", ...offered.map(([choice, text]) => new Option(game.i18n.localize(text), choice)))
    : Object.assign(element("input"), {
        type: typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "number" : "text",
        checked: value === true,
      });
  Object.assign(control, { name: `${namespace}.${key}`, value: String(value) });
  control.addEventListener("change", async () => {
    await game.settings.set(namespace, key, control.type === "checkbox" ? control.checked : control.value);
    if (requiresReload) location.reload();
  });
  return element(
    "label",
    "setting",
    game.i18n.localize(name ?? key),
    control,
    hint && element("small", "", game.i18n.localize(hint)),
  );
}

function settingsMenu(): HTMLElement | false {
  const shown = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );
  const body = element("div");
  const details = menu("settings", "gear", body);
  details.addEventListener("toggle", () => body.replaceChildren(...shown.map(settingRow)));
  return shown.length > 0 && details;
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

export function startToolbar(): void {
  setTheme(localStorage.getItem("theme") === "light");
  const theme = Object.assign(
    iconButton("circle-half-stroke", label("theme"), () =>
      setTheme(document.body.classList.contains("theme-dark")),
    ),
    { id: "theme" },
  );
  const help = element(
    "div",
    "",
    ...label("helpText")
      .split("\n")
      .map((line) => element("p", "", line)),
  );
  const bar = element(
    "nav",
    "toolbar",
    element("span", "brand", Object.assign(element("img"), { src: "art/cap.svg", alt: "" }), label("table")),
    menu("actors", "users", directory("Actor")),
    menu("items", "suitcase", directory("Item")),
    settingsMenu(),
    menu("help", "circle-question", help),
    seats(),
    theme,
  );
  byId("ui-top").append(bar);
  byId("board").addEventListener("pointerdown", () =>
    bar.querySelector("details[open]")?.removeAttribute("open"),
  );
}
