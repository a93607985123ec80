import { inertiaPath } from "../../rulesets/soda6/motion.ts";
import { centreOf, mapOf, middleOfZone } from "../map/scene-map.ts";
import type { Point } from "../map/zone-map.ts";
import { listOf, t } from "../text.ts";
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
function trace(layer: PIXI.Container, width: number, colour: number, draw: (pen: PIXI.Graphics) => void): void {
  const pen = layer.addChild(new PIXI.Graphics());
  draw(pen.lineStyle(width + 5, 0x1b1430, 0.45));
  draw(pen.lineStyle(width, colour, 0.6));
}

/** Outlines the zones of the scene in view, and names the drawn ones and what lies on the ground in each. */
export function drawZones(): void {
  const { scene } = canvas;
  const layer = freshLayer("zones");
  if (!scene || !layer) return;
  const map = mapOf(scene);
  const { zones } = map;
  trace(layer, 3, 0xffffff, (pen) => zones.forEach((zone) => map.outlines(zone).forEach((outline) => pen.drawPolygon(outline))));

  const loose = looseItems(scene);
  for (const zone of zones) {
    const items = loose.flatMap(({ name, system }) => (system.zone === zone ? name : []));
    const lines = [scene.regions.get(zone)?.name ?? [], items.length > 0 ? t("Ground", { items: listOf(items) }) : []].flat();
    const box = lines.length > 0 && map.bounds(zone);
    if (!box) continue;
    const label = addLabel(layer, lines.join("\n"), scene.grid.size / 4.5);
    label.position.set(box.x + box.width / 2, box.y + label.height * 0.7);
  }
}

/** Where each moving vehicle that the user can see will coast as the round ends, as points on the map. */
export function coastings(): Point[][] {
  const { state } = viewedProgress();
  const { scene } = state.venue;
  return [...state.tokens()].flatMap(([key, token]) => {
    if (token.actor?.type !== "vehicle" || identify(key, scene).unseen) return [];
    const path = inertiaPath({ state, stage: stageOf(scene) }, key).flatMap((zone) => middleOfZone(scene, zone) ?? []);
    return path.length > 0 ? [[centreOf(token), ...path]] : [];
  });
}

let drawn = "";

export function drawCoastings(): void {
  const paths = coastings();
  const look = JSON.stringify([canvas.scene?.id, paths]);
  if (look === drawn && !layers.get("coastings")?.destroyed) return;
  drawn = look;
  const layer = freshLayer("coastings");
  const radius = (canvas.scene?.grid.size ?? 0) / 8;
  if (!layer) return;
  trace(layer, 8, 0xffc53d, (pen) => {
    for (const path of paths) {
      path.forEach(({ x, y }, place) => (place === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
      path.forEach(({ x, y }, place) => place > 0 && pen.drawCircle(x, y, place === path.length - 1 ? 3 * radius : radius));
    }
  });
}
