import { viewedLevel } from "../version/viewed-level.ts";
import type { Point } from "../world/tokens.ts";

export const MOST_FOES = 100;
/** How many squares out from the middle of the view to look for room. */
const SEARCH = 15;

/** The top left corners of the free squares or hexes, from the middle of the view outwards. */
export function freeSquares({ grid, tokens, dimensions }: Scene.Implementation): Point[] {
  const { size, sizeX, sizeY } = grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const view = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
  const middle = {
    x: Math.min(Math.max(view.x, sceneX), sceneX + sceneWidth),
    y: Math.min(Math.max(view.y, sceneY), sceneY + sceneHeight),
  };
  const corners = new Map<string, Point>();
  // Half steps, since rows of hexes lie closer together than their size.
  for (let down = -SEARCH; down <= SEARCH; down += 0.5)
    for (let across = -SEARCH; across <= SEARCH; across += 0.5) {
      const point = { x: middle.x + across * size, y: middle.y + down * size };
      const { x, y } = grid.isGridless
        ? { x: Math.floor(point.x / size) * size, y: Math.floor(point.y / size) * size }
        : grid.getTopLeftPoint(point);
      corners.set(`${x},${y}`, { x: Math.round(x), y: Math.round(y) });
    }
  // The boxes of neighbouring hexes overlap, so there only a middle counts.
  const margin = grid.isHexagonal ? 0 : size / 2 - 1;
  const covers = (
    corner: Point,
    x: number,
    y: number,
    width: number,
    height: number,
    slack: number,
  ): boolean =>
    Math.abs(corner.x + sizeX / 2 - x - width / 2) < width / 2 + slack &&
    Math.abs(corner.y + sizeY / 2 - y - height / 2) < height / 2 + slack;
  const distance = ({ x, y }: Point): number =>
    Math.hypot(x + sizeX / 2 - middle.x, y + sizeY / 2 - middle.y);
  return [...corners.values()]
    .filter(
      (corner) =>
        covers(corner, sceneX, sceneY, sceneWidth, sceneHeight, -size / 4) &&
        !tokens.some(({ _source: { x, y }, width, height }) =>
          covers(corner, x, y, width * sizeX, height * sizeY, margin),
        ),
    )
    .sort((a, b) => distance(a) - distance(b));
}

/** Their numbers go on from the highest that the scene has under this name. */
export async function placeFoes(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  corners: readonly Point[],
): Promise<void> {
  const stem = `${actor.name} `;
  const numbers = scene.tokens.map(
    ({ name }) => (name.startsWith(stem) && Number(name.slice(stem.length))) || 0,
  );
  const first = Math.floor(Math.max(0, ...numbers)) + 1;
  const token = (await actor.getTokenDocument({}, { parent: scene })).toObject();
  const data = corners.map((corner, index) => {
    const name = `${stem}${first + index}`;
    const disposition = CONST.TOKEN_DISPOSITIONS.HOSTILE;
    return { ...token, ...corner, ...viewedLevel(), name, actorLink: false, disposition, delta: { name } };
  });
  await scene.createEmbeddedDocuments("Token", data);
}
