/// <reference types="vite/types/importMeta.d.ts" />
import manifest from "../../system.json" with { type: "json" };
import { languageOf, type Language } from "../rulesets/import/glossary.ts";

const FILES = Object.entries(import.meta.glob("../../lang/*/*.json", { eager: true, import: "default" }));

function language(shipped: string): Language {
  const folder = shipped.replace(".json", "/");
  return languageOf(...FILES.flatMap(([file, texts]) => (file.includes(folder) ? [texts] : [])));
}

export const ENGLISH = language("lang/en.json");
export const LANGUAGES = [...new Set(manifest.languages.map(({ path }) => path))].map(language);
