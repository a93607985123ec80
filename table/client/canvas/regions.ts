/** The GM's view of regions: faint outlines, and a mode that draws and deletes them. */
import type { Graphics, Rectangle } from "pixi.js";
import { iconButton } from "../dom.ts";
import { label } from "../labels.ts";
import type { Point } from "./grid.ts";
import { requestPaint } from "./paint.ts";

let editing = false;

export function editingRegions(): boolean {
  return editing;
}

export function regionButton(): HTMLElement {
  const button = iconButton("draw-polygon", label("regions"), () => setMode(!editing));
  function setMode(on: boolean): void {
    editing = on;
    button.ariaPressed = String(on);
    document.body.classList.toggle("editing-regions", on);
  }
  addEventListener("keydown", ({ key }) => key === "Escape" && setMode(false));
  setMode(false);
  return Object.assign(button, { id: "region-mode" });
}

/** Makes a region of `box`, with each side moved to the nearest grid line. */
export function createRegion(box: Rectangle): void {
  if (!canvas.scene) return;
  const { grid, regions } = canvas.scene;
  const line = (value: number): number => Math.round(value / grid.size) * grid.size;
  const [x, y] = [line(box.left), line(box.top)];
  const shape = { type: "rectangle", x, y, width: line(box.right) - x, height: line(box.bottom) - y };
  if (!shape.width || !shape.height) return;
  let number = 1;
  while (regions.getName(`${label("region")} ${number}`)) number++;
  void canvas.scene.createEmbeddedDocuments("Region", [
    { name: `${label("region")} ${number}`, shapes: [shape] },
  ]);
}

export function deleteRegionAt({ x, y }: Point): void {
  void canvas.scene?.regions.contents
    .findLast((region) => region.testPoint({ x, y, elevation: region.elevation.bottom }))
    ?.delete();
}

let lines: Graphics | undefined;

export function outlineRegions(): void {
  if (!game.user.isGM) return;
  lines ??= canvas.stage.addChildAt(new PIXI.Graphics(), canvas.stage.getChildIndex(canvas.interface));
  lines.name = "region-outlines";
  lines.clear();
  for (const { color, polygons } of canvas.scene?.regions ?? [])
    for (const polygon of polygons) lines.lineStyle(3, color, 0.45).drawPolygon(polygon);
  requestPaint();
}
