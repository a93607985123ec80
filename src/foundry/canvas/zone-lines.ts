import { zoneSide } from "../world/zones.ts";

let lines: PIXI.Graphics | undefined;

/** Draws the borders of the zone grid on the scene in view. */
export function drawZoneLines(): void {
  if (lines && !lines.destroyed) lines.destroy();
  const { scene } = canvas;
  const side = zoneSide(scene);
  if (!scene || side === 0) return;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const pen = (lines = new PIXI.Graphics());
  pen.eventMode = "none";
  // A dark line under a light one shows on any map.
  for (const [width, colour] of [
    [8, 0x1b1430],
    [3, 0xffffff],
  ] as const) {
    pen.lineStyle(width, colour, 0.55);
    for (let x = side; x < sceneWidth; x += side)
      pen.moveTo(sceneX + x, sceneY).lineTo(sceneX + x, sceneY + sceneHeight);
    for (let y = side; y < sceneHeight; y += side)
      pen.moveTo(sceneX, sceneY + y).lineTo(sceneX + sceneWidth, sceneY + y);
  }
  canvas.interface?.addChild(pen);
}
