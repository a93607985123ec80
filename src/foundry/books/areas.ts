import type { Area } from "../../rulesets/shared/geometry.ts";
import { layerFor, trace } from "../canvas/layers.ts";
import { pixelsPerMetre } from "./map.ts";
import { BookDocuments } from "./state.ts";

function outlinesOf(state: BookDocuments, area: Area): number[][] {
  const {
    chart,
    venue: { scene },
  } = state;
  if (!chart || !scene) return [];
  if ("hexes" in area)
    return area.hexes.map((hex) => scene.grid.getVertices(chart.point(hex)).flatMap(({ x, y }) => [x, y]));
  const { centre, radius, bearing = 0, degrees = 360 } = area;
  const { x, y } = chart.point(centre);
  const reach = radius * pixelsPerMetre(scene);
  const rim = Array.from({ length: 49 }, (_, step) => {
    const angle = ((bearing + degrees * (step / 48 - 0.5)) * Math.PI) / 180;
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return [[...(degrees < 360 ? [x, y] : []), ...rim.flat()]];
}

/** The outlines that each layer shows, as x, y, x, y… */
const shownAreas = new Map<string, number[][]>();

/** Shades these areas on the map, in place of what the layer showed before. */
export function drawAreas(
  name: string,
  state: BookDocuments | undefined,
  areas: readonly Area[],
  colour: number,
): void {
  const outlines = state ? areas.flatMap((area) => outlinesOf(state, area)) : [];
  if (outlines.length === 0 && !shownAreas.get(name)?.length) return;
  shownAreas.set(name, outlines);
  const layer = layerFor(name, [outlines, colour]);
  if (!layer) return;
  layer.name = name;
  trace(layer, 3, colour, (pen) => {
    for (const outline of outlines) pen.beginFill(colour, 0.16).drawPolygon(outline).endFill();
  });
}
