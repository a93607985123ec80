import { Play } from "../../engine/play.ts";
import { deedName } from "../chat/entries.ts";
import { choicesFor } from "../chat/reactions.ts";
import { waitingHits } from "../referee/journal.ts";
import { settingFor } from "../referee/referee.ts";
import { t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { mayKnow, shownProgress, type Progress } from "../world/progress.ts";
import { owns } from "../world/sight.ts";
import { venueFor, type Venue } from "../world/venue.ts";

/** The GM is asked for players who are away, and can answer for the others on the card. */
function isMineToAnswer(key: string): boolean {
  const actor = actorByKey(key);
  if (!game.user.isGM) return actor?.isOwner ?? false;
  return !game.users.some(
    (user) => user.active && !user.isGM && actor?.testUserPermission(user, "OWNER") === true,
  );
}

function questionsIn({ asked, state }: Progress): object[] {
  if (asked.size === 0) return [];
  const play = new Play(settingFor(state));
  const { scene } = state.venue;
  const { id: ruleset, rules, asking } = state.binding;
  return [...asked].flatMap(([actor, all]) => {
    const hits = all.flatMap(([id, waiting]) => {
      const { hit } = waiting;
      const known = mayKnow(waiting);
      const { offers, struck, name } = asking.question(
        state,
        hit,
        rules.foresee(play, hit).offers ?? [],
        known,
      );
      const mine = hit.audience === "gm" ? game.user.isGM : isMineToAnswer(actor);
      // Somebody else may be able to step in, as by covering the target.
      if (!mine && !offers.some(({ by }) => by !== undefined && isMineToAnswer(by))) return [];
      return {
        ...{ offers, struck },
        name: name ?? deedName(hit.deed, hit.line),
        damage: known ? hit.forecast : 0,
        choices: choicesFor(ruleset, actor, waiting.scene, id, offers),
      };
    });
    if (hits.length === 0) return [];
    return {
      actor,
      scene: scene?.id,
      title: t(hits.some(({ struck }) => struck) ? "Hand.Struck" : "Hand.Asked", {
        actor: identify(actor, scene).name,
      }),
      hits,
      decline: owns(actor) ? asking.declineLabel(hits.flatMap(({ offers }) => offers)) : undefined,
    };
  });
}

/** Each actor of this user's that is being asked, with all that its one answer covers. */
export function questions(): object[] {
  // A hit is judged where it was struck, whichever scene is in view, or none.
  const venues = new Map<string, Venue>();
  for (const { ruleset, hit, ...place } of waitingHits().values()) {
    if (!hit.asked) continue;
    const [scene, combat] = [game.scenes.get(place.scene), game.combats.get(place.combat)];
    const venue = combat ? { ruleset, scene, combat } : venueFor(ruleset, scene, []);
    venues.set([ruleset, scene?.id, venue.combat?.id].join(), venue);
  }
  return [...venues.values()].flatMap((venue) => questionsIn(shownProgress(venue)));
}
