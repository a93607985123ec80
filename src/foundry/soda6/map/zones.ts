import { stationsOf } from "../../../rulesets/soda6/special/moving.ts";
import { inertiaPath } from "../../../rulesets/soda6/vehicle.ts";
import { addLabel } from "../../canvas/label.ts";
import { freshLayer, layerFor, trace } from "../../canvas/layers.ts";
import { listOf, t, termName } from "../../text.ts";
import { identify } from "../../world/names.ts";
import { centreOf, type Point } from "../../world/tokens.ts";
import { stageOf } from "../world/stage.ts";
import { looseItems, viewedState } from "../world/state.ts";
import { mapOf, middleOfZone } from "./scene-map.ts";

/** Outlines the zones of the scene in view. */
export function drawZones(): void {
  const map = mapOf(canvas.scene);
  const layer = freshLayer("zones");
  if (layer)
    trace(layer, 3, 0xffffff, (pen) =>
      map.zones.forEach((zone) => map.outlines(zone).forEach((outline) => pen.drawPolygon(outline))),
    );
}

/** What is written in each zone: a drawn one's name, its stations, and what lies on the ground. */
export function zoneLabels(): Map<string, string[]> {
  const { scene } = canvas;
  const labels = new Map<string, string[]>();
  if (!scene) return labels;
  const add = (zone: string, text: string): void =>
    void labels.set(zone, [...(labels.get(zone) ?? []), text]);
  for (const { id, name } of scene.regions) if (id && mapOf(scene).bounds(id)) add(id, name);
  for (const { place, zone, by } of stationsOf(viewedState()))
    if (place === scene.id && !identify(by, scene).unseen) add(zone, termName("station"));
  const loose = looseItems(scene);
  for (const zone of new Set(loose.map(({ system }) => system.zone))) {
    add(
      zone,
      t("Ground", { items: listOf(loose.flatMap(({ name, system }) => (system.zone === zone ? name : []))) }),
    );
  }
  return labels;
}

/** Where each moving vehicle that the user can see will coast as the round ends, as points on the map. */
export function coastings(): Point[][] {
  const state = viewedState();
  const { scene } = state.venue;
  return [...state.tokens()].flatMap(([key, token]) => {
    if (token.actor?.type !== "vehicle" || identify(key, scene).unseen) return [];
    const path = inertiaPath({ state, stage: stageOf(scene) }, key).flatMap(
      (zone) => middleOfZone(scene, zone) ?? [],
    );
    return path.length > 0 ? [[centreOf(token), ...path]] : [];
  });
}

/** Draws what changes with play: the zones' labels, and the way that each vehicle will take. */
export function drawPlay(): void {
  const size = canvas.scene?.grid.size ?? 0;
  const labels = [...zoneLabels()].flatMap(([zone, lines]) => {
    const box = mapOf(canvas.scene).bounds(zone);
    return box ? { box, text: lines.join("\n") } : [];
  });
  const words = layerFor("labels", labels);
  for (const { box, text } of words ? labels : []) {
    const label = words && addLabel(words, text, size / 4.5);
    label?.position.set(box.x + box.width / 2, box.y + label.height * 0.7);
  }

  const paths = coastings();
  const roads = layerFor("coastings", paths);
  if (!roads) return;
  trace(roads, 8, 0xffc53d, (pen) => {
    for (const path of paths) {
      path.forEach(({ x, y }, place) => (place === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
      path
        .slice(1)
        .forEach(({ x, y }, place) => pen.drawCircle(x, y, size / (place === path.length - 2 ? 2.5 : 8)));
    }
  });
}
