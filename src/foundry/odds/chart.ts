import type { Odds } from "../../rulesets/shared/odds.ts";
import { refusalText } from "../referee/refusals.ts";
import { templatePath } from "../system.ts";
import { actionName, listOf, t, termName } from "../text.ts";
import { identify } from "../world/names.ts";
import { sceneInPlay } from "../world/tokens.ts";
import type { Forecast } from "./forecast.ts";

/** Values above 0 share this many bars at most. */
const MOST_BARS = 8;

/** Rounding never makes a chance look certain or impossible. */
function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  const rounded = Math.abs(chance * 100 - whole) > 1e-6;
  return t("Odds.Percent", {
    value: rounded && whole === 0 ? "<1" : rounded && whole === 100 ? ">99" : whole,
  });
}

function barsOf({ spread }: Odds, ruleset: string): object[] {
  const least = spread.find(({ value }) => value > 0)?.value ?? 0;
  const most = spread.at(-1)?.value ?? 0;
  const span = Math.ceil((most - least + 1) / MOST_BARS);
  const bars = new Map<string, number>();
  for (const { value, chance, term } of spread) {
    const from = value - ((value - least) % span);
    const to = Math.min(most, from + span - 1);
    const label = term ? termName(term, ruleset) : value > 0 && to > from ? `${from}–${to}` : String(value);
    bars.set(label, (bars.get(label) ?? 0) + chance);
  }
  const longest = Math.max(...bars.values());
  return [...bars].map(([label, chance]) => ({
    label,
    nothing: label === "0",
    percent: percent(chance),
    width: Math.round((100 * chance) / longest),
  }));
}

function figuresOf(odds: Odds, ruleset: string): object {
  const { subject, cost, chance, quantity, spread, exact, plays } = odds;
  const about = (text: string): string => (exact ? text : t("Odds.About", { value: text }));
  const mean = spread.reduce((sum, { value, chance }) => sum + value * chance, 0);
  const name = quantity && termName(quantity, ruleset);
  return {
    subject: subject && identify(subject, sceneInPlay()).name,
    cost: listOf(cost.map(({ term, value }) => `${termName(term, ruleset)} ${value}`)),
    chance: chance !== undefined && plays > 1 && about(percent(chance)),
    quantity:
      name && spread.length > 1 && !spread[0]?.term
        ? t("Odds.Mean", { name, value: about(mean.toFixed(1).replace(".", t("Odds.Point"))) })
        : name,
    bars: barsOf(odds, ruleset),
  };
}

/** The chart's markup. It is a table, and so is its own text for a screen reader. */
export function chartOf(forecast: Forecast): Promise<string> {
  const { ruleset, action, ordinary } = forecast;
  return foundry.applications.handlebars.renderTemplate(templatePath("odds"), {
    title: actionName(action, ruleset),
    ordinary,
    ...("refusal" in forecast
      ? { refusal: refusalText({ ...forecast.refusal, ruleset }, sceneInPlay()) }
      : figuresOf(forecast, ruleset)),
  });
}
