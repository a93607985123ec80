import { refuse } from "../../engine/refusal.ts";
import { isRuleset, rulesetOf, worldRuleset } from "../rulesets.ts";
import { actorByKey } from "../world/keys.ts";
import { venueFor, venueOf, type Venue } from "../world/venue.ts";
import type { Entry } from "./journal.ts";
import { declarationOf } from "./permission.ts";
import { actorsOf, stepsOf, type Request } from "./request.ts";

/** The one ruleset of all the actors that a request names, if it names any. */
function rulesetNamed({ intent }: Request): string | undefined {
  const targets = stepsOf(intent).flatMap(({ targets = [] }) => targets);
  const named = [...actorsOf(intent), ...targets].flatMap((key) => {
    const id = rulesetOf(actorByKey(key))?.id;
    return id ? { key, id } : [];
  });
  const [first] = named;
  const stranger = named.find(({ id }) => id !== first?.id);
  return stranger ? refuse("otherRuleset", { actor: first?.key, target: stranger.key }) : first?.id;
}

/** An undo is played where its action was. Its combat's id is kept even if that has ended, to bring it back. */
export function locate(request: Request, records: readonly Entry[]): { venue: Venue; combat: string } {
  const { intent } = request;
  const place = ("undo" in intent && declarationOf(records, intent.undo)) || request;
  const scene = game.scenes.get(place.scene);
  const named = game.combats.get(place.combat);
  const ruleset = rulesetNamed(request) ?? named?.ruleset ?? (place.ruleset || worldRuleset().id);
  if (!isRuleset(ruleset)) refuse("malformed", { detail: "ruleset" });
  if (named?.ruleset === ruleset) return { venue: venueOf(named), combat: place.combat };
  if (place.combat && !named)
    return { venue: { ruleset, scene }, combat: place === request ? "" : place.combat };
  const venue = venueFor(ruleset, scene, actorsOf(intent));
  return { venue, combat: venue.combat?.id ?? "" };
}
