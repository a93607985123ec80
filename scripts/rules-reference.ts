import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import en from "../lang/en/system.json" with { type: "json" };
import { CATALOGUE, isAction } from "../src/rulesets/soda6/catalogue.ts";
import { APPROACHES } from "../src/rulesets/soda6/model.ts";
import { CATEGORIES } from "../src/rulesets/shared/categories.ts";
import type { CatalogueRow, Price } from "../src/rulesets/soda6/row.ts";

const TEXT: Partial<Record<string, { name: string; hint: string }>> = en.SODA6.Action;

const TIMES: Record<CatalogueRow["time"], string> = {
  standard: "standard",
  free: "free",
  minutes: "5 minutes",
  great: "great round",
  rider: "rider",
  reaction: "reaction",
  trigger: "reaction",
  automatic: "automatic",
};

const PRICES: Record<Exclude<Price, number>, string> = {
  amount: "N",
  all: "all",
  half: "half",
  perSpared: "1 per hit spared,",
  listed: "the GM's price in",
  fee: "0 or 1",
};

function time(row: CatalogueRow): string {
  if (!isAction(row)) return TIMES[row.time];
  if (row.payments) return `${row.payments} standard`;
  return row.span ? `${row.span} great rounds` : TIMES[row.time] + (row.free ? " or free" : "");
}

function cost(row: CatalogueRow): string {
  const parts = Object.entries(row.cost ?? {}).map(
    ([stat, price]) =>
      `${typeof price === "number" ? price : PRICES[price]} ${stat === "chosen" ? "armor or life" : stat}`,
  );
  return [...parts, ...(row.actions ? [`${row.actions} action`] : [])].join(", ");
}

function check(row: CatalogueRow): string {
  const rolled = row.driving ?? (row.time === "rider" ? undefined : row.check);
  const barred = APPROACHES.filter((approach) => !rolled?.approaches.includes(approach));
  const approaches =
    barred.length === 0
      ? "any"
      : barred.length === 1
        ? `not ${barred.join()}`
        : rolled?.approaches.join(" or ");
  const against = row.driving || rolled?.against === "surgery" ? "difficulty" : rolled?.against;
  const die = isAction(row) && row.die ? `1d${row.die}` : undefined;
  return [approaches, die, against, ...(row.divide ?? []).map((by) => `÷${by}`)].filter(Boolean).join(", ");
}

function line(row: CatalogueRow): string {
  const { name = "", hint = "" } = TEXT[row.id] ?? {};
  const marks = isAction(row)
    ? [row.unique && "Unique.", row.secret && "Secret.", row.aspect && `Needs a \`${row.aspect}\` aspect.`]
    : [];
  const inputs = [
    ...(isAction(row) && row.modes ? ["mode"] : []),
    ...(row.inputs ?? []).map((input) => input.name),
  ];
  const cells = [
    `${name} \`${row.id}\``,
    time(row),
    cost(row),
    check(row),
    inputs.map((input) => `\`${input}\``).join(" "),
    [hint, ...marks].filter(Boolean).join(" "),
  ];
  return `| ${cells.join(" | ")} |`;
}

/** The text of docs/actions.md. */
export function rulesReference(): string {
  const chapters = CATEGORIES.map((category) =>
    [
      `## ${category.charAt(0).toUpperCase()}${category.slice(1)}`,
      "",
      ...(category === "healing"
        ? ["These need a healer, unless the `healingUnlock` setting is off.", ""]
        : []),
      "| Action | Time | Cost | Check | Inputs | Effect |",
      "| --- | --- | --- | --- | --- | --- |",
      ...CATALOGUE.filter((row) => row.category === category).map(line),
    ].join("\n"),
  );
  const intro =
    "Every Soda 6 action. [The rules](rules.md) explain the terms, and [Scenario files](scenarios.md) the inputs.\n" +
    "`npm run docs` writes this page from `src/rulesets/soda6/rows/` and `lang/en/system.json`.";
  return `${["# Actions", intro, ...chapters].join("\n\n")}\n`;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href)
  writeFileSync(new URL("../docs/actions.md", import.meta.url), rulesReference());
