import { knownTargets } from "../odds/view.ts";
import { actorByKey, actorKey, tokenByKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { owns } from "../world/sight.ts";
import { sceneInPlay, sideOf } from "../world/tokens.ts";
import type { CardRef } from "./card.ts";

export interface Target {
  key: string;
  name: string;
  img?: string;
}

/** Those of these actors whom the user can see: not hidden, not hiding, and not behind a wall. */
export function inSight(keys: readonly string[], scene = sceneInPlay()): Target[] {
  return keys.flatMap((key) => {
    const { name, img, unseen } = identify(key, scene);
    const token = tokenByKey(key, scene);
    // With no map drawn, nobody works out vision, and only the tracker says who is there.
    const shown = !token || owns(key) || (token.object?.isVisible ?? (!scene?.tokenVision || token.inCombat));
    return shown && !unseen ? { key, name, img } : [];
  });
}

/** The other sides come first and the actor last, since the first of them gets the focus. */
export function targetsOf(card: CardRef, actor: Actor.Implementation): Target[] {
  const by = actorKey(actor);
  const side = (key: string): string => sideOf(actorByKey(key) ?? actor, tokenByKey(key, sceneInPlay()));
  const own = side(by);
  return inSight(knownTargets(card, actor))
    .map((target) => ({ target, kinship: Number(side(target.key) === own) + Number(target.key === by) }))
    .sort((a, b) => a.kinship - b.kinship)
    .map(({ target }) => target);
}
