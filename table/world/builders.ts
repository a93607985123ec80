/** Plain document sources for seeding a table. The system's data models fill in whatever is left out. */
import { CONST } from "../common/constants.ts";
import { asData, type Data } from "../common/data.ts";
import { cube, layoutOf, topLeftOf } from "../common/hexes.ts";
import type { WorldSeed } from "../common/protocol.ts";

const SQUARE = 100;
const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;

/** A stable document id made from a name, so that tests can address seeded documents. */
export function seedId(name: string): string {
  const letters = name.replace(/[^a-zA-Z0-9]/g, "");
  let hash = 0;
  for (const character of name) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) >>> 0;
  return letters.slice(0, 9) + hash.toString(36).padStart(16 - Math.min(letters.length, 9), "0");
}

export function item(name: string, type: string, system: Data = {}): Data {
  return { _id: seedId(name), name, type, system };
}

export interface ActorOptions {
  /** The actor's subtype. By default `character`, or `vehicle` for a vehicle. */
  type?: string;
  system?: Data;
  items?: Data[];
  /** One of the table's pictures: fizz, cola, can, keg or van. */
  art?: string;
  /** The attributes of its token's bars, if not the manifest's. */
  bars?: string[];
}

function actor(
  name: string,
  { type = "character", system = {}, items = [], art, bars }: ActorOptions,
  token: Data,
): Data {
  const img = `art/${art}.svg`;
  const prototypeToken = {
    name,
    texture: { src: img },
    displayName: ALWAYS,
    lockRotation: true,
    ...token,
    ...(bars && { bar1: { attribute: bars[0] ?? null }, bar2: { attribute: bars[1] ?? null } }),
  };
  return { _id: seedId(name), name, type, img, system, items, prototypeToken };
}

/** A linked, friendly character that belongs to the user named `owner`. */
export function playerCharacter(name: string, owner: string, options: ActorOptions = {}): Data {
  const token = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, displayBars: ALWAYS };
  const ownership = { default: 0, [seedId(owner)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  return { ...actor(name, { art: "fizz", ...options }, token), ownership };
}

/** A hostile base actor, whose tokens are unlinked. */
export function foe(name: string, options: ActorOptions = {}): Data {
  const token = { actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE, displayBars: OWNER };
  return actor(name, { art: "can", ...options }, token);
}

export interface VehicleOptions extends ActorOptions {
  /** The names of the users who own it. */
  owners?: string[];
}

/** A linked, friendly vehicle whose token turns. Its picture faces south at rotation 0. */
export function vehicle(
  name: string,
  { owners = ["Player 1", "Player 2"], ...options }: VehicleOptions = {},
): Data {
  const token = {
    actorLink: true,
    disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    displayBars: ALWAYS,
    lockRotation: false,
    bar1: { attribute: "armor" },
  };
  const levels = owners.map((owner) => [seedId(owner), CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]);
  const ownership = { default: 0, ...Object.fromEntries(levels) };
  return { ...actor(name, { art: "van", type: "vehicle", ...options }, token), ownership };
}

/** A polygon's corners or a rectangle, in squares from the top left of the map. */
export type Area =
  [column: number, row: number][] | { column: number; row: number; width: number; height: number };

/** A region of one shape. Its id is `seedId("Region " + name)`. */
export function region(name: string, area: Area, overrides: Data = {}): Data {
  const shape = Array.isArray(area)
    ? { type: "polygon", points: area.flat().map((squares) => squares * SQUARE) }
    : {
        type: "rectangle",
        x: area.column * SQUARE,
        y: area.row * SQUARE,
        width: area.width * SQUARE,
        height: area.height * SQUARE,
      };
  return { _id: seedId(`Region ${name}`), name, shapes: [shape], ...overrides };
}

/** A token on the square at `column` and `row`, counted from 0. Its id is `seedId("Token " + name)`. */
export function token(base: Data, column: number, row: number, overrides: Data = {}): Data {
  const name = String(overrides.name ?? base.name);
  const place = { x: column * SQUARE, y: row * SQUARE };
  return {
    ...asData(base.prototypeToken),
    _id: seedId(`Token ${name}`),
    actorId: base._id,
    ...place,
    ...overrides,
  };
}

/** The `scene` option of `fight` for a map of hexes, of grid type 2 to 5. Pointy hexes in odd rows by default. */
export function hexScene(type: number = CONST.GRID_TYPES.HEXODDR, overrides: Data = {}): Data {
  return { grid: { type, size: SQUARE, alpha: 0.35 }, flags: {}, ...overrides };
}

/** A token on the axial hex `q`, `r`, as `grid.getCube` counts. `gridType` must be the scene's. */
export function hexToken(
  base: Data,
  q: number,
  r: number,
  overrides: Data = {},
  gridType: number = CONST.GRID_TYPES.HEXODDR,
): Data {
  const { x, y } = topLeftOf(layoutOf(gridType, SQUARE), cube(q, r));
  return token(base, 0, 0, { x: Math.round(x), y: Math.round(y), ...overrides });
}

/** A wall between two points, in pixels. */
export function wall(c: [x0: number, y0: number, x1: number, y1: number], overrides: Data = {}): Data {
  return { _id: seedId(`Wall ${c.join(" ")}`), c, ...overrides };
}

export interface FightOptions {
  /** How many users there are, named "Player 1" and up. */
  players?: number;
  /** How many GMs there are, named "Gamemaster", "Gamemaster 2" and up. */
  gms?: number;
  regions?: Data[];
  walls?: Data[];
  /** World settings by full key, such as `{ "soda6.ruleset": "hex" }`. */
  settings?: Data;
  /** Replaces whole top-level fields of the scene, such as `width` or `flags`. Null leaves the scene out. */
  scene?: Data | null;
}

/** A world with one active scene of two zones, a Gamemaster and players. */
export function fight(
  actors: Data[],
  tokens: Data[],
  { players = 2, gms = 1, regions = [], walls = [], settings = {}, scene: overrides = {} }: FightOptions = {},
): WorldSeed {
  const colors = ["#ff9f43", "#4dabf7", "#69db7c", "#f783ac"];
  const users = Array.from({ length: players }, (_, index): Data => {
    const name = `Player ${index + 1}`;
    const character = actors.find(
      ({ type, ownership }) => !/vehicle/i.test(String(type)) && seedId(name) in asData(ownership),
    )?._id;
    return {
      _id: seedId(name),
      name,
      role: CONST.USER_ROLES.PLAYER,
      color: colors[index % colors.length],
      character,
    };
  });
  const masters = Array.from({ length: gms }, (_, index): Data => {
    const name = index ? `Gamemaster ${index + 1}` : "Gamemaster";
    return { _id: seedId(name), name, role: CONST.USER_ROLES.GAMEMASTER, color: "#b197fc" };
  });
  const scene = {
    _id: seedId("Bottling Yard"),
    name: "Bottling Yard",
    active: true,
    width: 16 * SQUARE,
    height: 8 * SQUARE,
    padding: 0,
    background: { src: "art/yard.svg" },
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, alpha: 0.12 },
    tokenVision: false,
    tokens,
    regions,
    walls,
    flags: { soda6: { zoneSquares: 8 } },
    ...overrides,
  };
  return {
    users: [...masters, ...users],
    actors,
    scenes: overrides ? [scene] : [],
    settings: Object.entries(settings).map(([key, value]) => ({
      _id: seedId(key),
      key,
      value: JSON.stringify(value),
    })),
  };
}
