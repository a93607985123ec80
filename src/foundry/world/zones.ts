import type { Stage } from "../../rulesets/soda6/model.ts";
import { SYSTEM } from "../system.ts";

export interface Point {
  x: number;
  y: number;
}

type MaybeScene = Scene.Implementation | null | undefined;

/** A scene without a zone grid is this one zone. */
const WHOLE_SCENE = "0,0";

/** The side of a zone in pixels, or 0 if the scene has no zone grid. */
export function zoneSide(scene: MaybeScene): number {
  const squares = Number(scene?.getFlag(SYSTEM, "zoneSquares"));
  return scene && squares >= 1 ? squares * scene.grid.size : 0;
}

export function writePoint({ x, y }: Point): string {
  return `${x},${y}`;
}

export function readPoint(text: string): Point | undefined {
  const [, x, y] = /^(-?[\d.]+),(-?[\d.]+)$/.exec(text) ?? [];
  return Number.isFinite(Number(x) + Number(y)) ? { x: Number(x), y: Number(y) } : undefined;
}

/** The zone that holds a point, named by its column and row. Without a point there is none to name. */
export function zoneAt(scene: MaybeScene, point: Point | undefined): string {
  const side = zoneSide(scene);
  if (!scene || side === 0) return WHOLE_SCENE;
  if (!point) return "";
  const { sceneX, sceneY } = scene.dimensions;
  return writePoint({ x: Math.floor((point.x - sceneX) / side), y: Math.floor((point.y - sceneY) / side) });
}

/** The middle of a token that stands, or would stand, with its top left corner at `corner`. */
export function centreOf(token: TokenDocument.Implementation, corner: Point = token._source): Point {
  const half = (token.parent?.grid.size ?? 0) / 2;
  return { x: corner.x + token.width * half, y: corner.y + token.height * half };
}

export function stageOf(scene: MaybeScene): Stage {
  const side = zoneSide(scene);
  const onMap = (zone: string): Point | undefined => {
    const at = readPoint(zone);
    if (!scene || side === 0) return zone === WHOLE_SCENE ? at : undefined;
    const { sceneWidth, sceneHeight } = scene.dimensions;
    return at && at.x >= 0 && at.y >= 0 && at.x * side < sceneWidth && at.y * side < sceneHeight
      ? at
      : undefined;
  };
  return {
    oneBattlefield: false,
    gap(from, to) {
      const [a, b] = [readPoint(from), onMap(to)];
      return a && b && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    },
  };
}
