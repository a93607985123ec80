import type { Board, Stage } from "../../../rulesets/soda6/model.ts";
import { SYSTEM } from "../../system.ts";
import { shownProgress } from "../../world/progress.ts";
import { sceneInPlay, type MaybeScene } from "../../world/tokens.ts";
import { venueFor } from "../../world/venue.ts";
import { mapOf } from "../map/scene-map.ts";
import { houseSettings } from "../settings.ts";
import { houseRows } from "./house.ts";
import { ours, type Soda6Documents } from "./state.ts";

export interface SceneAspect {
  id: string;
  name: string;
  tag: string;
}

export function sceneAspects(scene: MaybeScene): SceneAspect[] {
  return scene?.getFlag(SYSTEM, "aspects") ?? [];
}

export function stageOf(scene: MaybeScene): Stage {
  return {
    ...houseSettings(),
    oneBattlefield: false,
    place: scene?.id ?? "",
    gap: (from, to) => mapOf(scene).gap(from, to),
    around: (zone) => mapOf(scene).around(zone),
    ahead: (zone, facing) => mapOf(scene).ahead(zone, facing),
    aspects: sceneAspects(scene),
    houseRows: houseRows(),
  };
}

export interface DocumentBoard extends Board {
  state: Soda6Documents;
}

/** The game as these actors would find it on the scene in view. */
export function boardFor(actors: readonly string[]): DocumentBoard {
  return {
    state: ours(shownProgress(venueFor(SYSTEM, sceneInPlay(), actors)).state),
    stage: stageOf(sceneInPlay()),
  };
}
