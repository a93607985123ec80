import { listOf, t } from "../text.ts";
import { looseItems } from "../world/state.ts";
import { readPoint, zoneSide } from "../world/zones.ts";
import { addLabel } from "./label.ts";

let layer: PIXI.Container | undefined;

/** Draws the borders of the zone grid on the scene in view, and names what lies on the ground in each zone. */
export function drawZones(): void {
  if (layer && !layer.destroyed) layer.destroy({ children: true });
  const { scene } = canvas;
  if (!scene || !canvas.ready) return;
  layer = canvas.interface?.addChild(new PIXI.Container());
  if (!layer) return;
  layer.eventMode = "none";
  const side = zoneSide(scene);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  layer.position.set(sceneX, sceneY);
  const pen = layer.addChild(new PIXI.Graphics());
  // A dark line under a light one shows on any map.
  for (const [width, colour] of side > 0
    ? ([
        [8, 0x1b1430],
        [3, 0xffffff],
      ] as const)
    : []) {
    pen.lineStyle(width, colour, 0.55);
    for (let x = side; x < sceneWidth; x += side) pen.moveTo(x, 0).lineTo(x, sceneHeight);
    for (let y = side; y < sceneHeight; y += side) pen.moveTo(0, y).lineTo(sceneWidth, y);
  }

  const loose = looseItems(scene);
  for (const zone of new Set(loose.map(({ system }) => system.zone))) {
    const { x = 0, y = 0 } = readPoint(zone) ?? {};
    const items = listOf(loose.flatMap(({ name, system }) => (system.zone === zone ? name : [])));
    const label = addLabel(layer, t("Ground", { items }), scene.grid.size / 4.5);
    label.position.set((x + 0.5) * (side || sceneWidth), y * side + label.height);
  }
}
