/** The levels that hold a scene's pictures in v14. */
import { asData, asRows, type Data } from "../data.ts";
import type { Fields } from "../fields/index.ts";
import { alpha, color, group, id, integer, list, media, name, number, object, text } from "./parts.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

export function level(): Fields {
  const picture = (): Fields => ({ src: media(), tint: color("#ffffff"), alphaThreshold: alpha(0.75) });
  return {
    _id: id(),
    name: name(),
    elevation: group({ bottom: number(0, { nullable: true }), top: number(20, { nullable: true }) }),
    background: group({ ...picture(), color: color("#999999") }),
    foreground: group(picture()),
    fog: group({ src: media() }),
    textures: group({
      anchorX: number(0.5),
      anchorY: number(0.5),
      offsetX: integer(0),
      offsetY: integer(0),
      fit: text({ initial: "fill" }),
      scaleX: number(1),
      scaleY: number(1),
      rotation: number(0),
    }),
    visibility: group({ levels: list(id()) }),
    sort: integer(0),
    flags: object(),
  };
}

/** Moves a v13 scene's background to a level. Only a world that is being opened gets this. */
export function migrateToLevels(scene: Data): void {
  if (asRows(scene.levels).length) return;
  const background = { src: asData(scene.background).src, color: scene.backgroundColor };
  scene.levels = [{ _id: DEFAULT_LEVEL, name: "Level", background }];
}
