import { inertiaPath } from "../../rulesets/soda6/vehicle.ts";
import { stationsOf } from "../../rulesets/soda6/special/moving.ts";
import { centreOf, mapOf, middleOfZone } from "../map/scene-map.ts";
import type { Point } from "../map/zone-map.ts";
import { listOf, t, termName } from "../text.ts";
import { identify } from "../world/names.ts";
import { viewedProgress } from "../world/progress.ts";
import { stageOf } from "../world/stage.ts";
import { looseItems } from "../world/state.ts";
import { addLabel } from "./label.ts";

const layers = new Map<string, PIXI.Container>();

/** An empty layer above the map, in place of the last one of that name. */
function freshLayer(name: string): PIXI.Container | undefined {
  const old = layers.get(name);
  if (old && !old.destroyed) old.destroy({ children: true });
  const layer = canvas.ready ? canvas.interface?.addChild(new PIXI.Container()) : undefined;
  if (!layer) return undefined;
  layer.eventMode = "none";
  layers.set(name, layer);
  return layer;
}

/** A dark line under a light one shows on any map. */
function trace(
  layer: PIXI.Container,
  width: number,
  colour: number,
  draw: (pen: PIXI.Graphics) => void,
): void {
  const pen = layer.addChild(new PIXI.Graphics());
  draw(pen.lineStyle(width + 5, 0x1b1430, 0.45));
  draw(pen.lineStyle(width, colour, 0.6));
}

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
  for (const { place, zone, by } of stationsOf(viewedProgress().state))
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
  const { state } = viewedProgress();
  const { scene } = state.venue;
  return [...state.tokens()].flatMap(([key, token]) => {
    if (token.actor?.type !== "vehicle" || identify(key, scene).unseen) return [];
    const path = inertiaPath({ state, stage: stageOf(scene) }, key).flatMap(
      (zone) => middleOfZone(scene, zone) ?? [],
    );
    return path.length > 0 ? [[centreOf(token), ...path]] : [];
  });
}

const drawn = new Map<string, string>();

/** A fresh layer if what it shows has changed. */
function layerFor(name: string, shown: unknown): PIXI.Container | undefined {
  const look = JSON.stringify([canvas.scene?.id, shown]);
  if (drawn.get(name) === look && layers.get(name)?.destroyed === false) return undefined;
  drawn.set(name, look);
  return freshLayer(name);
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
