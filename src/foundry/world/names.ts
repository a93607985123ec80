import { t } from "../text.ts";
import { actorByKey, tokenByKey } from "./keys.ts";
import { perceives } from "./sight.ts";
import type { DocumentState } from "./state.ts";

export interface Identity {
  name: string;
  img?: string;
  /** The user may not know who this is. */
  unseen: boolean;
}

/** Who an actor is, as far as this user may know. `remembered` stands in for one that has been deleted. */
export function identify(
  key: string,
  scene: Scene.Implementation | null | undefined,
  remembered?: string,
): Identity {
  const actor = actorByKey(key);
  const token = tokenByKey(key, scene);
  if (!actor) return { name: remembered || t("Unseen"), unseen: !remembered && !game.user.isGM };
  if ((token?.hidden && !actor.isOwner) || !perceives(key)) return { name: t("Unseen"), unseen: true };
  return {
    name: token?.name ?? actor.name,
    img: token?.texture.src ?? actor.img ?? undefined,
    unseen: false,
  };
}

/** The name of what a note refers to: an item, or something of the ruleset's own. */
export function thingName(state: DocumentState, key: string): string | undefined {
  return state.item(key)?.name ?? state.binding.showing.thingName?.(state, key);
}
