import { artPath, SYSTEM } from "../../src/foundry/system.ts";
import { CATEGORIES } from "../../src/rulesets/shared/categories.ts";
import { APPROACHES } from "../../src/rulesets/soda6/model.ts";
import type { CatalogueRow, Price } from "../../src/rulesets/soda6/row.ts";
import { CATALOGUES, type Listed } from "./cards.ts";
import { escaped, paragraphs, stableId, STATS, textPage, type Entry, type Words } from "./entries.ts";

/** A price that the row does not fix is an N, which its hint explains. */
function priceOf(price: Price, words: Words): string {
  if (price === "all" || price === "half") return words(`House.Energy.${price}`);
  return typeof price === "number" ? String(price) : "N";
}

function costOf({ cost = {} }: CatalogueRow, words: Words): string {
  const parts = Object.entries(cost).map(([stat, price]) => {
    const stats = (stat === "chosen" ? ["armor", "life"] : [stat]).map((one) => words(`Term.${one}`));
    return words("Detailed").replace("{name}", stats.join(" / ")).replace("{details}", priceOf(price, words));
  });
  return parts.join(words("ListSeparator"));
}

function checkOf(row: CatalogueRow, words: Words): string {
  const check = row.driving ?? (row.time === "rider" ? undefined : row.check);
  if (!check) return "";
  const approaches =
    check.approaches.length === APPROACHES.length
      ? words("Starter.AnyApproach")
      : check.approaches.map((approach) => words(`Term.${approach}`)).join(" / ");
  const against = check.against && words(check.against === "contest" ? "Term.contest" : "Term.difficulty");
  return [approaches, against].filter(Boolean).join(words("ListSeparator"));
}

/** A card's name is a link, which can be dragged onto a token or a sheet. */
function entryOf({ key, icon, time, card, row }: Listed, words: Words, cards: string): string {
  const name = escaped(words(`${key}.name`));
  const link = card ? `@UUID[Compendium.${SYSTEM}.${cards}.Item.${stableId(key)}]{${name}}` : name;
  const facts = Object.entries({
    time: time.length > 0 ? words(...time) : "",
    cost: row ? costOf(row, words) : "",
    check: row ? checkOf(row, words) : "",
  }).flatMap(([field, text]) =>
    text ? `<strong>${words(`House.Field.${field}`)}</strong> ${escaped(text)}` : [],
  );
  const picture = `<img src="${artPath(icon.name)}" alt="" width="32" height="32">`;
  const text = [`<strong>${link}</strong>`, facts.join(" · "), escaped(words(`${key}.hint`))];
  return `<tr><td style="width:48px">${picture}</td><td>${text.filter(Boolean).join("<br>")}</td></tr>`;
}

export function creditOf(ruleset: string, words: Words): string {
  return words(`${ruleset}.Credit`, "Starter.Credit");
}

/** A journal for each ruleset, with a page for each category. `cards` names the pack that it links to. */
export function rulesJournals(words: Words, cards: string): Entry[] {
  return CATALOGUES.map(({ ruleset, rows }, sort) => {
    const _id = stableId(`rules ${ruleset}`);
    const name = words(`${ruleset}.Name`);
    const about = paragraphs(words(`Ruleset.About.${ruleset}`), creditOf(ruleset, words));
    const chapters = CATEGORIES.flatMap((category, place) => {
      const lines = rows.filter((row) => row.category === category).map((row) => entryOf(row, words, cards));
      const title = words(`${ruleset}.Category.${category}`, `Category.${category}`);
      const table = `<table><tbody>${lines.join("")}</tbody></table>`;
      return lines.length > 0 ? textPage(`${ruleset} ${category}`, title, table, place + 1) : [];
    });
    const pages = [textPage(`${ruleset} about`, name, about, 0), ...chapters].map((page) => ({
      ...page,
      _key: `!journal.pages!${_id}.${page._id}`,
    }));
    return { _id, _key: `!journal!${_id}`, name, pages, sort, _stats: STATS };
  });
}
