import type { Data } from "../common/data.ts";
import { getProperty, mergeObject } from "../common/utils.ts";
import { welcome } from "./connection.ts";
import { pageLanguage } from "./labels.ts";

/** Codes match literally, as in Foundry: `zh` does not load a file listed under `cn`. */
async function load(lang: string): Promise<Data> {
  const { id, languages = [] } = welcome.manifest;
  const translations: Data = {};
  for (const { path } of languages.filter((entry) => entry.lang === lang)) {
    mergeObject(translations, await (await fetch(`systems/${id}/${path}`)).json());
  }
  return translations;
}

export class Localization {
  lang = pageLanguage();
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    [this.translations, this._fallback] = await Promise.all([
      load(this.lang),
      this.lang === "en" ? {} : load("en"),
    ]);
  }

  #find(key: string, fallback = true): string | undefined {
    const found = [getProperty(this.translations, key), fallback && getProperty(this._fallback, key)];
    return found.find((text) => typeof text === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Only v14 takes data here. */
  localize(key: string, data?: Data): string {
    return data && welcome.generation >= 14 ? this.format(key, data) : (this.#find(key) ?? key);
  }

  /** A value that is missing prints as "undefined", as in Foundry. */
  format(key: string, data: Data = {}): string {
    const text = this.#find(key);
    if (text === undefined && welcome.generation >= 14) return key;
    return (text ?? key).replace(/{([^}]+)}/g, (_match, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
