import { Play } from "../../engine/play.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { declineLabel } from "../chat/card-view.ts";
import { deedName } from "../chat/entries.ts";
import { choicesFor } from "../chat/reactions.ts";
import { settingFor } from "../referee/referee.ts";
import { t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { mayKnow, viewedProgress } from "../world/progress.ts";

/** The GM is asked for players who are away, and can answer for the others on the card. */
function isMineToAnswer(key: string): boolean {
  const actor = actorByKey(key);
  if (!game.user.isGM) return actor?.isOwner ?? false;
  return !game.users.some(
    (user) => user.active && !user.isGM && actor?.testUserPermission(user, "OWNER") === true,
  );
}

/** Each actor of this user's that is being asked, with all that its one answer covers. */
export function questions(): object[] {
  const { asked, state } = viewedProgress();
  if (asked.size === 0) return [];
  const play = new Play(settingFor(state.venue));
  const { scene } = state.venue;
  return [...asked].flatMap(([actor, all]) => {
    const mine = all.filter(([, { hit }]) =>
      hit.audience === "gm" ? game.user.isGM : isMineToAnswer(actor),
    );
    const energy = state.get("actors", actor)?.energy.value;
    const hits = mine.map(([id, waiting]) => {
      const known = mayKnow(waiting);
      const { offers = [] } = soda6.foresee(play, waiting.hit);
      // The amount that would just stop a private roll would give that roll away.
      const shown = known ? offers : offers.map((offer) => ({ ...offer, most: offer.most && energy }));
      const { deed, line, forecast, with: terms } = waiting.hit;
      return {
        offers,
        name: terms.matter ?? deedName(deed, line),
        damage: known ? forecast : 0,
        choices: choicesFor(actor, waiting.scene, id, shown),
      };
    });
    if (hits.length === 0) return [];
    const struck = mine.some(
      ([, { hit }]) => !hit.question && !hit.call && !hit.motion && hit.trait !== "heal",
    );
    const title = t(struck ? "Hand.Struck" : "Hand.Asked", { actor: identify(actor, scene).name });
    return {
      actor,
      scene: scene?.id,
      title,
      hits,
      decline: declineLabel(hits.flatMap(({ offers }) => offers)),
    };
  });
}
