import { ICONS } from "../../src/foundry/soda6/hand/icons.ts";
import { artPath, FORMAT, SYSTEM } from "../../src/foundry/system.ts";
import { BOOKS } from "../../src/rulesets/books.ts";
import type { Category } from "../../src/rulesets/shared/categories.ts";
import { CATALOGUE } from "../../src/rulesets/soda6/catalogue.ts";
import { PRESETS } from "../../src/rulesets/soda6/presets.ts";
import type { CatalogueRow } from "../../src/rulesets/soda6/row.ts";
import { stableId, STATS, type Entry, type Words } from "./entries.ts";
import { iconFor, type Icon } from "./icons.ts";

/** One row of a ruleset's catalogue. */
export interface Listed {
  /** The key under which it has a `name` and a `hint`. */
  key: string;
  category: Category;
  icon: Icon;
  /** The keys that may name what it takes. */
  time: string[];
  /** Absent if it is not played as a card, as a reaction is not. */
  card?: { action: string; options: object };
  /** Soda 6's rows also tell their cost and their check. */
  row?: CatalogueRow;
}

function soda6Row(row: CatalogueRow): Listed {
  const { id, category, time } = row;
  const glyph = ICONS[id];
  if (!glyph) throw new Error(`The row ${id} has no icon`);
  const preset = PRESETS.find((each) => each.id === id);
  const card = preset && { action: preset.action, options: { riders: preset.riders } };
  return { key: `Action.${id}`, category, icon: iconFor(glyph, category), time: [`Time.${time}`], card, row };
}

export const CATALOGUES: { ruleset: string; rows: Listed[] }[] = [
  { ruleset: SYSTEM, rows: CATALOGUE.map(soda6Row) },
  ...BOOKS.map(({ rules: { id: ruleset }, actions }) => ({
    ruleset,
    rows: Object.entries(actions).map(([action, { answers, category, icon, time, when }]) => ({
      key: `${ruleset}.Action.${action}`,
      category,
      icon: iconFor(icon, category),
      time: time
        ? [`${ruleset}.Term.${time}`, `Term.${time}`]
        : answers
          ? ["Time.reaction"]
          : when === "gm"
            ? ["Category.gm"]
            : [],
      card: answers ? undefined : { action, options: {} },
    })),
  })),
];

/** A folder for each ruleset, and in it an action card for each of its actions. */
export function actionCards(words: Words): Entry[] {
  return CATALOGUES.flatMap(({ ruleset, rows }, place) => {
    const folder = stableId(ruleset);
    const name = words(`${ruleset}.Name`);
    const items = rows
      .filter(({ card }) => card)
      .map(({ key, icon, card }, sort) => ({
        _id: stableId(key),
        _key: `!items!${stableId(key)}`,
        name: words(`${key}.name`),
        type: "action",
        img: artPath(icon.name),
        folder,
        sort,
        system: { format: FORMAT, ruleset, ...card },
        effects: [],
        _stats: STATS,
      }));
    return [
      { _id: folder, _key: `!folders!${folder}`, name, type: "Item", sort: place, _stats: STATS },
      ...items,
    ];
  });
}
