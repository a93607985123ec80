import type { Censor } from "../../engine/censor.ts";
import { rehearse, spreadOf, type Work } from "../../engine/odds.ts";
import { Play, type Setting } from "../../engine/play.ts";
import type { Note } from "../../engine/record.ts";
import { Refused, type Refusal } from "../../engine/refusal.ts";
import type { Game, Step } from "../../engine/ruleset.ts";
import { notesOf, readingOf, type Reading } from "./reading.ts";

/** An amount of something, by its term. */
export interface Amount {
  term: string;
  value: number;
}

/** What the odds need to be told about one ruleset. */
export interface OddsRules<G extends Game> extends Censor<G> {
  /** Where a check ends in a word and not a number: the words from worst to best, and the first that succeeds. */
  grades?: { terms: readonly string[]; passing: number };
  /** What was paid between two moments of a step. `notes` are those on the actor's line. */
  cost(before: Play<G>, after: Play<G>, step: Step<G> & { by: string }, notes: readonly Note[]): Amount[];
  /** The actors that a step without targets could be aimed at. */
  targets(setting: Setting<G>, step: Step<G>, aimedAt: (id: string) => Step<G> | undefined): string[];
}

export interface Odds {
  /** The actor whom the figures are about, which for a plain check is the one who makes it. */
  subject: string;
  cost: Amount[];
  /** From 0 to 1: that the quantity is above 0, or else that the check succeeds. Absent if it can neither succeed nor fail. */
  chance?: number;
  /** The term for what `spread` counts. Absent if the step has nothing to count. */
  quantity?: string;
  /** Each value that came up with its probability, lowest first. A grade has a `term`. */
  spread: { value: number; chance: number; term?: string }[];
  /** False if the figures come from a sample. */
  exact: boolean;
  /** How often the step was played for them. */
  plays: number;
}

/** Healing comes before damage, which a backfire deals. Of the rest, the likeliest is the point of the action. */
function mainQuantity(cases: readonly [Reading, number][]): string | undefined {
  const weights = new Map<string, number>();
  for (const [{ amounts }, chance] of cases)
    for (const [term, value] of amounts)
      weights.set(term, (weights.get(term) ?? 0) + (value > 0 ? chance : 0));
  return (
    ["healing", "damage"].find((term) => weights.get(term)) ??
    [...weights].sort((a, b) => b[1] - a[1])[0]?.[0]
  );
}

/** Sums up what the plays of a step came to. */
export function summaryOf(
  cases: readonly [Reading, number][],
  grades?: readonly string[],
): Pick<Odds, "chance" | "quantity" | "spread"> {
  const main = mainQuantity(cases);
  const chances = new Map<number, number>();
  let chance: number | undefined;
  for (const [{ amounts, result, passed }, weight] of cases) {
    const value = main === undefined ? result : (amounts.get(main) ?? 0);
    if (value !== undefined) chances.set(value, (chances.get(value) ?? 0) + weight);
    const succeeds = main === undefined ? passed : value !== 0;
    if (succeeds !== undefined) chance = Math.min(1, (chance ?? 0) + (succeeds ? weight : 0));
  }
  const spread = [...chances]
    .sort(([a], [b]) => a - b)
    .map(([value, chance]) => ({ value, chance, ...(!main && grades && { term: grades[value] }) }));
  return { chance, quantity: main ?? (spread.length > 0 ? "result" : undefined), spread };
}

/** The odds of a step, or why it would be refused. `aimed` is the actor under the card, if any. */
export function* oddsFor<G extends Game>(
  setting: Setting<G>,
  { grades, cost }: OddsRules<G>,
  step: Step<G>,
  aimed?: string,
): Work<Odds | { refusal: Refusal }> {
  const { by = "" } = step;
  try {
    // A play of ones tells whom the step reaches and what it costs, with no max roll to pay anything back.
    const probe = rehearse({ ...setting, die: () => 1 }, step);
    const { line, outcomes } = notesOf(probe.record());
    const reached = outcomes.map(({ target }) => target);
    const others = [...reached.filter((id) => id !== by), ...(step.targets ?? [])];
    const subject = aimed !== undefined && reached.includes(aimed) ? aimed : (others[0] ?? by);
    const paid = step.by === undefined ? [] : cost(new Play(setting), probe, { ...step, by }, line);
    const { cases, exact } = yield* spreadOf(setting, step, (play) =>
      readingOf(play.record(), by, subject, grades),
    );
    return { subject, cost: paid, ...summaryOf(cases, grades?.terms), exact, plays: cases.length };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
