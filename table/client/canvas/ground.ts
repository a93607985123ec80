/** What lies under the tokens: the picture, the grid and the walls. */
import type { Container, Graphics } from "pixi.js";
import { CONST } from "../../common/constants.ts";
import type { Scene } from "../documents/scene.ts";
import { loadTexture, requestPaint } from "./paint.ts";

function gridLines({ grid, dimensions }: Scene): Graphics {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size } = dimensions;
  const lines = new PIXI.Graphics().lineStyle({
    width: 1,
    color: grid.color,
    alpha: grid.alpha,
    native: true,
  });
  if (!grid.isHexagonal) {
    for (let i = size; i < width; i += size) lines.moveTo(x + i, y).lineTo(x + i, y + height);
    for (let i = size; i < height; i += size) lines.moveTo(x, y + i).lineTo(x + width, y + i);
    return lines;
  }
  const [first, last] = [grid.getOffset({ x, y }), grid.getOffset({ x: x + width, y: y + height })];
  for (let i = first.i; i <= last.i + 1; i++) {
    for (let j = first.j; j <= last.j + 1; j++) {
      const center = grid.getCenterPoint({ i, j });
      if (center.x > x && center.x < x + width && center.y > y && center.y < y + height)
        lines.drawPolygon(grid.getVertices({ i, j }));
    }
  }
  return lines;
}

/** Everyone sees walls, because the table has no vision to show where they are. */
export function drawWalls(scene: Scene, ground: Container): void {
  const lines = ground.getChildByName("walls");
  if (!(lines instanceof PIXI.Graphics)) return;
  lines.clear();
  for (const { c, door, ds } of scene.walls) {
    const color = door === CONST.WALL_DOOR_TYPES.DOOR ? 0x4dabf7 : 0xfff3bf;
    lines.lineStyle(6, color, door && ds === CONST.WALL_DOOR_STATES.OPEN ? 0.3 : 1);
    lines.moveTo(c[0], c[1]).lineTo(c[2], c[3]);
  }
  requestPaint();
}

export async function drawGround(scene: Scene, ground: Container): Promise<void> {
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  // v14 keeps the picture on a level. The table shows the first.
  const { src, color } = scene.levels
    ? (scene.levels.contents[0]?.background ?? {})
    : { ...scene.background, color: scene.backgroundColor };
  const texture = src ? await loadTexture(src) : null;
  if (texture) ground.addChild(Object.assign(new PIXI.Sprite(texture), { x, y, width, height }));
  else ground.addChild(new PIXI.Graphics().beginFill(color ?? "#999999").drawRect(x, y, width, height));
  ground.addChild(gridLines(scene), Object.assign(new PIXI.Graphics(), { name: "walls" }));
  drawWalls(scene, ground);
}
