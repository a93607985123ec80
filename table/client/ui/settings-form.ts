import { asData, messageOf } from "../../common/data.ts";
import { BooleanField, DataField, NumberField } from "../../common/fields/index.ts";
import { escapeHTML } from "../../common/utils.ts";
import { watchDocuments } from "../documents/responses.ts";
import { element } from "../dom.ts";
import { SettingsConfig } from "../reload.ts";
import type { MenuConfig, SettingConfig } from "../settings.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function choicesOf({ type, choices }: SettingConfig): HTMLOptionElement[] {
  const given = choices ?? (type instanceof DataField ? type.options.choices : undefined);
  const offered: unknown = typeof given === "function" ? given() : given;
  const pairs = Array.isArray(offered) ? offered.map((one) => [one, one]) : Object.entries(asData(offered));
  return pairs.map(
    ([value, text]) => new Option(game.i18n.localize(String(asData(text).label ?? text)), String(value)),
  );
}

function controlFor(config: SettingConfig): Control {
  const { type, range } = config;
  const options = choicesOf(config);
  if (options.length) return element("select", "", ...options);
  const input = element("input");
  if (type === Boolean || type instanceof BooleanField) input.type = "checkbox";
  else if (type === Number || type instanceof NumberField) {
    const { min, max, step } = type instanceof NumberField ? type : (range ?? {});
    Object.assign(input, { type: "number", min: min ?? "", max: max ?? "", step: step ?? "any" });
    input.required = !(type instanceof NumberField && type.nullable);
  }
  return input;
}

function show(control: Control, { namespace, key }: SettingConfig): void {
  const value = game.settings.get(namespace, key);
  if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value === true;
  else control.value = String(value ?? "");
}

async function save(control: Control, config: SettingConfig): Promise<void> {
  try {
    if (!control.checkValidity()) throw new Error(control.validationMessage);
    const value =
      control instanceof HTMLInputElement && control.type === "checkbox" ? control.checked : control.value;
    await game.settings.set(config.namespace, config.key, value);
    if (config.requiresReload) void SettingsConfig.reloadConfirm({ world: config.scope === "world" });
  } catch (error) {
    ui.notifications.error(escapeHTML(messageOf(error)), { console: false });
  }
  show(control, config);
}

function row(control: Control, config: SettingConfig): HTMLElement {
  const field = config.type instanceof DataField ? config.type : undefined;
  const hint = config.hint || field?.hint;
  control.name = `${config.namespace}.${config.key}`;
  control.addEventListener("change", () => void save(control, config));
  show(control, config);
  return element(
    "label",
    "setting",
    element("span", "", game.i18n.localize(config.name || field?.label || config.key)),
    control,
    hint && element("small", "", game.i18n.localize(hint)),
  );
}

function menuRow({ namespace, key, name = "", label = "", hint, type }: MenuConfig): HTMLElement {
  const button = Object.assign(element("button", "", game.i18n.localize(label)), { type: "button" });
  button.dataset.key = `${namespace}.${key}`;
  button.addEventListener("click", () => void new type().render({ force: true }));
  return element(
    "div",
    "setting",
    element("span", "", game.i18n.localize(name)),
    button,
    hint && element("small", "", game.i18n.localize(hint)),
  );
}

export function shownMenus(): MenuConfig[] {
  return [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM);
}

export function shownSettings(): SettingConfig[] {
  return [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );
}

/** Keeps `body` filled with the settings that this user may change. Returns a function that redraws it. */
export function settingsForm(body: HTMLElement): () => void {
  let controls: [Control, SettingConfig][] = [];
  watchDocuments(({ document }) => {
    if (document.documentName !== "Setting") return;
    for (const [control, config] of controls)
      if (control.name === document._source.key) show(control, config);
  });
  return () => {
    controls = shownSettings().map((config) => [controlFor(config), config]);
    body.replaceChildren(
      ...shownMenus().map(menuRow),
      ...controls.map(([control, config]) => row(control, config)),
    );
  };
}
