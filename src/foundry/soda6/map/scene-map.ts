import { SYSTEM } from "../../system.ts";
import { termName } from "../../text.ts";
import { centreOf, type MaybeScene, type Point } from "../../world/tokens.ts";
import { DrawnMap, type Shape } from "./drawn-map.ts";
import { GridMap } from "./grid-map.ts";
import { bearing, facingOf, middleOf, type ZoneMap } from "./zone-map.ts";

const NO_MAP = new GridMap({ x: 0, y: 0, width: 0, height: 0 }, 0);
/** How many squares high a zone is on a scene that has no zone grid to say. */
const USUAL_SQUARES = 8;

let maps = new WeakMap<object, ZoneMap>();

/** Call it whenever a scene or a Region changes. */
export function forgetMaps(): void {
  maps = new WeakMap();
}

function zoneSquares(scene: MaybeScene): number {
  const squares = Number(scene?.getFlag(SYSTEM, "zoneSquares"));
  return squares >= 1 ? squares : 0;
}

function shapeOf(region: RegionDocument.Implementation): Shape {
  const { x, y, width, height } = region.bounds;
  // A zone reaches as high as anybody flies, whatever range of elevation its Region has.
  const elevation = Math.max(region.elevation.bottom ?? -Infinity, Math.min(0, region.elevation.top ?? 0));
  return {
    id: region.id ?? "",
    bounds: { x, y, width, height },
    outlines: region.polygons.map(({ points }) => [...points]),
    contains: (point) => region.testPoint({ x: point.x, y: point.y, elevation }),
  };
}

/** The Regions that are marked as zones; failing those the zone grid; failing that, one zone. */
export function mapOf(scene: MaybeScene): ZoneMap {
  if (!scene) return NO_MAP;
  let map = maps.get(scene);
  if (!map) {
    const shapes = scene.regions
      .filter((region) => region.getFlag(SYSTEM, "zone") === true && region.polygons.length > 0)
      .map(shapeOf);
    const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
    const { size } = scene.grid;
    map =
      shapes.length > 0
        ? new DrawnMap(shapes, size / 2)
        : new GridMap({ x, y, width, height }, zoneSquares(scene) * size);
    maps.set(scene, map);
  }
  return map;
}

/** The elevation that makes one zone of altitude: a zone is as high as it is wide. */
export function zoneHeight(scene: MaybeScene): number {
  return (zoneSquares(scene) || USUAL_SQUARES) * (scene?.grid.distance ?? 1);
}

export function zoneOf(token: TokenDocument.Implementation, corner?: Point): string {
  return mapOf(token.parent).at(centreOf(token, corner));
}

export function altitudeOf(token: TokenDocument.Implementation, elevation = token._source.elevation): number {
  return Math.max(0, Math.floor(elevation / zoneHeight(token.parent)));
}

/** In Foundry a token that is not turned faces south. */
export function facingOfRotation(rotation: number): string {
  return facingOf(rotation + 180);
}

/** A drawn zone's name. One of the grid is told by the way to it if it is next door, or else by its column and row. */
export function zoneName(scene: MaybeScene, zone: string, from: string): string {
  const map = mapOf(scene);
  const [here, there] = [map.bounds(from), map.bounds(zone)];
  const way =
    here &&
    there &&
    map.gap(from, zone) === 1 &&
    termName(facingOf(bearing({ x: here.x, y: here.y }, there)));
  return (
    scene?.regions.get(zone)?.name ?? (way || zone.replace(/\d+/g, (index) => ` ${Number(index) + 1}`).trim())
  );
}

export function middleOfZone(scene: MaybeScene, zone: string): Point | undefined {
  const bounds = mapOf(scene).bounds(zone);
  return bounds && middleOf(bounds);
}
