import { subtypeOf } from "../../rulesets/shared/book.ts";
import type { At, SettingValue, Stage } from "../../rulesets/shared/model.ts";
import { SYSTEM } from "../system.ts";
import type { MaybeScene, Point } from "../world/tokens.ts";
import type { AnyBook } from "./models.ts";

/** A scene in feet or yards is measured as such. Any other unit is taken for metres. */
const METRES = new Map([
  ["ft", 0.3048],
  ["feet", 0.3048],
  ["yd", 0.9144],
  ["km", 1000],
]);

/** Turns a scene's pixels into a book's places, and back. */
export interface Chart {
  place(point: Point): At;
  point(at: Readonly<At>): Point;
}

export function pixelsPerMetre({ grid }: Scene.Implementation): number {
  return grid.size / (grid.distance * (METRES.get(grid.units.trim().toLowerCase().replace(".", "")) ?? 1));
}

/** Nothing for a book of hexes on a scene that has none, which is then played without a map. */
export function chartOf({ map }: AnyBook, scene: MaybeScene): Chart | undefined {
  if (!scene) return undefined;
  if (map === "metres") {
    const scale = pixelsPerMetre(scene);
    return {
      place: ({ x, y }) => [x / scale, y / scale],
      point: ([x, y]) => ({ x: x * scale, y: y * scale }),
    };
  }
  if (!scene.grid.isHexagonal) return undefined;
  // The types do not narrow a grid by `isHexagonal`.
  const grid = scene.grid as foundry.grid.HexagonalGrid;
  return {
    place({ x, y }) {
      const { q, r } = grid.getCube({ x, y });
      return [q, r];
    },
    point: ([q, r]) => grid.getCenterPoint({ q, r, s: -q - r }),
  };
}

/** Two values of a wall's `sight`, whose constants have different names in v13 and v14. */
const [LIMITS_SIGHT, BLOCKS_SIGHT] = [10, 20];

/** The wall documents are tested, not the canvas, since the GM may be looking at another scene. */
function obstacleOn(scene: Scene.Implementation, from: Point, to: Point): ReturnType<Stage["obstacle"]> {
  let obstacle: "none" | "low" = "none";
  let terrains = 0;
  for (const { c, move, sight, ds } of scene.walls) {
    const [x = 0, y = 0, farX = 0, farY = 0] = c;
    if (
      ds === CONST.WALL_DOOR_STATES.OPEN ||
      !foundry.utils.lineSegmentIntersects(from, to, { x, y }, { x: farX, y: farY })
    )
      continue;
    // Sight passes one terrain wall, and a window.
    if (sight === BLOCKS_SIGHT || (sight === LIMITS_SIGHT && ++terrains > 1)) return "wall";
    if (move || sight) obstacle = "low";
  }
  return obstacle;
}

export function settingKey({ rules }: AnyBook, name: string): string {
  return subtypeOf(rules.id, name);
}

export function bookStage(book: AnyBook, scene: MaybeScene): Stage {
  const chart = chartOf(book, scene);
  // The types know only the settings that are named to them, and these are made from the book.
  const setting = (name: string): [string, SettingValue] => [
    name,
    game.settings.get(SYSTEM, settingKey(book, name) as "ruleset"),
  ];
  return {
    settings: Object.fromEntries(Object.keys(book.settings ?? {}).map(setting)),
    obstacle: (from, to) => (scene && chart ? obstacleOn(scene, chart.point(from), chart.point(to)) : "none"),
    contains(at) {
      if (!scene || !chart) return true;
      const { x, y } = chart.point(at);
      const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
      return x >= sceneX && y >= sceneY && x <= sceneX + sceneWidth && y <= sceneY + sceneHeight;
    },
  };
}
