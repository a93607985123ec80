import type { Work } from "../../engine/odds.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { oddsFor, type Odds } from "../../rulesets/shared/odds.ts";
import type { Aim, CardRef } from "../hand/card.ts";
import { actorKey } from "../world/keys.ts";
import { queryOf, type Query } from "./query.ts";
import { viewFor } from "./view.ts";

/** Short enough to leave most of a frame to the drag. */
const SLICE_MS = 5;

/** The odds of a drop, or why it would be refused, as plain data. */
export type Forecast = (Odds | { refusal: Refusal }) & {
  ruleset: string;
  action: string;
  /** The target's numbers are not known, so those of an ordinary foe stand in for them. */
  ordinary: boolean;
};

export function* forecastOf(actor: Actor.Implementation, { step, aimed }: Query): Work<Forecast | undefined> {
  const view = viewFor(actor, step);
  if (!view) return undefined;
  const { setting, rules, sight } = view;
  const about = { ruleset: setting.rules.id, action: step.do };
  if (aimed !== undefined && !sight.sees(aimed)) return undefined;
  if (aimed !== undefined && !setting.state.get("actors", aimed)) {
    const refusal = { reason: "otherRuleset", actor: actorKey(actor), target: aimed };
    return { ...about, refusal, ordinary: false };
  }
  // An area may have caught somebody of whom the user knows nothing.
  const targets = step.targets?.filter(sight.sees);
  const odds = yield* oddsFor(setting, rules, { ...step, targets }, aimed);
  const subject = "refusal" in odds ? odds.refusal.target : odds.subject;
  return { ...about, ...odds, ordinary: subject !== undefined && subject !== "" && !sight.knows(subject) };
}

/** Does the work a slice at a time, between frames. If it is no longer `wanted`, it is left where it stands. */
export async function inSlices<T>(work: Work<T>, wanted = () => true): Promise<{ value: T } | undefined> {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    if (!wanted()) return undefined;
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const next = work.next();
      if (next.done) return next;
    }
  }
}

/** What dropping the card would come to, as far as this user may know. Nothing if they could not drop it there. */
export async function oddsOf(
  card: CardRef,
  actor: Actor.Implementation,
  aim: Aim,
): Promise<Forecast | undefined> {
  const query = queryOf(card, actor, aim);
  return query && (await inSlices(forecastOf(actor, query)))?.value;
}
