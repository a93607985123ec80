import { censored, type Sight } from "../../engine/censor.ts";
import { Play, type Setting } from "../../engine/play.ts";
import type { Game, Step } from "../../engine/ruleset.ts";
import type { OddsRules } from "../../rulesets/shared/odds.ts";
import type { CardRef } from "../hand/card.ts";
import { waitingHits } from "../referee/journal.ts";
import { settingFor } from "../referee/referee.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey, actorKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { mayKnow, shownProgress } from "../world/progress.ts";
import { knowsNumbers, owns } from "../world/sight.ts";
import type { DocumentState } from "../world/state.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { venueFor } from "../world/venue.ts";

/** The game as this user knows it, ready to try an actor's steps on. */
export interface View {
  setting: Setting<Game>;
  rules: OddsRules<Game>;
  sight: Sight;
}

function sightOf(state: DocumentState): Sight {
  const waiting = new Map(waitingHits());
  return {
    sees(key) {
      // A token that is out of sight is still known to be there if the tracker lists it.
      const obscured = state.tokens().get(key)?.object?.visible === false && !state.combatants().has(key);
      return owns(key) || !(obscured || identify(key, state.venue.scene).unseen);
    },
    knows: knowsNumbers,
    owns,
    seesPending(id) {
      const row = waiting.get(id);
      return row !== undefined && (mayKnow(row) || (row.open && owns(row.hit.by)));
    },
  };
}

/** The view for steps like this one, whatever they are aimed at. It keeps what it has read. */
export function viewFor(actor: Actor.Implementation, step: Step<Game>): View | undefined {
  const { id = "", odds: rules } = rulesetOf(actor) ?? {};
  if (!rules) return undefined;
  const { state } = shownProgress(venueFor(id, sceneInPlay(), [actorKey(actor)]));
  const real = { ...settingFor(state), id: "odds" };
  const sight = sightOf(state);
  const inTurn = step.by !== undefined && real.rules.takesTurn(step, new Play(real));
  return { setting: { ...real, state: censored(real, rules, sight, inTurn) }, rules, sight };
}

/** The keys of the actors that a card may be dropped on, as far as this user can tell. */
export function knownTargets(card: CardRef, actor: Actor.Implementation): string[] {
  const stepAt = (target?: Actor.Implementation): Step<Game> | undefined =>
    rulesetOf(actor)?.dealing.step(card, actor, { targets: target ? [target] : [], ask: false });
  const step = stepAt();
  const view = step && viewFor(actor, step);
  return view ? view.rules.targets(view.setting, step, (key) => stepAt(actorByKey(key))) : [];
}
