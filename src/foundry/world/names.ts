import { t } from "../text.ts";
import { actorByKey, tokenByKey } from "./keys.ts";
import { perceives } from "./sight.ts";
import { sceneAspects } from "./stage.ts";
import type { DocumentState } from "./state.ts";
import { stationsOf } from "../../rulesets/soda6/special/moving.ts";
import { zoneName } from "../map/scene-map.ts";
import { NOWHERE } from "../map/zone-map.ts";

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

/** The name of an item, of an actor's or the scene's aspect, or of a teleport station. */
export function thingName(state: DocumentState, key: string): string | undefined {
  const named = state.item(key) ?? sceneAspects(state.venue.scene).find(({ id }) => id === key);
  const station = named ? undefined : stationsOf(state).find((each) => each.key === key);
  const scene = station && game.scenes.get(station.place);
  return scene
    ? t("Detailed", { name: scene.name, details: zoneName(scene, station.zone, NOWHERE) })
    : named?.name;
}
