import type { Data } from "../common/data.ts";
import { DataField } from "../common/fields/index.ts";
import { deepClone } from "../common/utils.ts";
import { ApplicationV2 } from "./applications/application.ts";
import { sources } from "./connection.ts";
import { getDocumentClass, settingDocuments } from "./documents/registry.ts";
import { watchDocuments } from "./documents/responses.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => void;
}

export interface MenuConfig {
  namespace: string;
  key: string;
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: new () => ApplicationV2;
  restricted?: boolean;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  const primitive = [String, Number, Boolean].find((known) => known === type);
  return primitive && value !== null ? primitive(value) : value;
}

/** Read from the sources, because a system may ask during `init`, before there are documents. */
function stored(id: string, { scope }: SettingConfig): Data | undefined {
  return sources
    .all("Setting")
    .find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
}

/** Tabs of one browser share local storage but stand for different people, so each user has their own keys. */
function storageKey(id: string): string {
  return `${game.userId}.${id}`;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  constructor() {
    watchDocuments(({ document, options, userId }) => {
      const id = String(document._source.key);
      const config = document.documentName === "Setting" && this.settings.get(id);
      if (config && stored(id, config)?._id === document.id)
        config.onChange?.(this.get(config.namespace, config.key), options, userId);
    });
  }

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key">): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(`${namespace}.${key}`, {
      scope: "client",
      default: initial,
      ...config,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "namespace" | "key">): void {
    if (!(config.type?.prototype instanceof ApplicationV2))
      throw new Error("A settings menu's type must be a subclass of ApplicationV2.");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered setting.`);
    return config;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(storageKey(id)) : stored(id, config)?.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const failure = config.type instanceof DataField && config.type.validate(config.type.clean(value));
    if (failure) throw new Error(`${id}: ${failure.message}`);
    const json = JSON.stringify(
      config.type instanceof DataField ? config.type.clean(value) : cast(config, value),
    );
    if (config.scope === "client") {
      const changed = localStorage.getItem(storageKey(id)) !== json;
      localStorage.setItem(storageKey(id), json);
      if (changed) config.onChange?.(this.get(namespace, key), options, game.userId);
    } else {
      if (!game.ready) throw new Error("A world setting cannot be set before the game is ready.");
      const data: Data = { key: id, value: json, user: config.scope === "user" ? game.userId : null };
      const held = settingDocuments.get(stored(id, config)?._id);
      await (held?.update({ value: json }, options) ?? getDocumentClass("Setting").create(data, options));
    }
    return this.get(namespace, key);
  }
}
