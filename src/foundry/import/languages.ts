import { languageOf, type Language } from "../../rulesets/import/glossary.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text.ts";

let loaded: Language[] | undefined;

async function fetchLanguage(code: string): Promise<Language> {
  const response = await fetch(`systems/${SYSTEM}/lang/${code}.json`);
  return languageOf(await response.json());
}

/** Foundry loads only the user's language, and a paste may be in any. Nothing if one of them cannot be had. */
export async function allLanguages(): Promise<Language[] | undefined> {
  return (loaded ??= await Promise.all(["en", "cn", "ja", "fr"].map(fetchLanguage)).catch(() => undefined));
}

export const ownLanguage: Language = (key, data = {}) =>
  game.i18n.has(key) ? t(key.replace("SODA6.", ""), data) : undefined;
