/** Hex arithmetic, for the client's grid and for placing seeded tokens. */
import { CONST } from "./constants.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Offset {
  i: number;
  j: number;
}

export interface Cube {
  q: number;
  r: number;
  s: number;
}

export interface Layout {
  /** Flat-topped hexes stand in columns, and pointy ones in rows. */
  columns: boolean;
  /** Whether the even rows or columns are the ones pushed half a hex along. */
  even: boolean;
  /** From flat side to flat side. */
  size: number;
  sizeX: number;
  sizeY: number;
}

export function layoutOf(type: number, size: number): Layout {
  const { HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const columns = type === HEXODDQ || type === HEXEVENQ;
  const long = (size * 2) / Math.sqrt(3);
  const even = type === HEXEVENR || type === HEXEVENQ;
  return { columns, even, size, sizeX: columns ? long : size, sizeY: columns ? size : long };
}

/** Adding 0 turns -0 into 0. */
export function cube(q: number, r: number): Cube {
  return { q: q + 0, r: r + 0, s: 0 - q - r };
}

export function round(place: Cube): Cube {
  const [q, r, s] = [Math.round(place.q), Math.round(place.r), Math.round(place.s)];
  const [dq, dr, ds] = [Math.abs(q - place.q), Math.abs(r - place.r), Math.abs(s - place.s)];
  if (dq > dr && dq > ds) return cube(-r - s, r);
  return cube(q, dr > ds ? -q - s : r);
}

/** How far the axial numbering of a row or column has drifted from its offsets. */
function drift({ even }: Layout, line: number): number {
  return even ? Math.ceil(line / 2) : Math.floor(line / 2);
}

export function offsetToCube(layout: Layout, { i, j }: Offset): Cube {
  return layout.columns ? cube(j, i - drift(layout, j)) : cube(j - drift(layout, i), i);
}

export function cubeToOffset(layout: Layout, { q, r }: Cube): Offset {
  return layout.columns ? { i: r + drift(layout, q), j: q } : { i: r, j: q + drift(layout, r) };
}

/** On an odd grid, the map's edge cuts the first hex in half. */
export function centerOf({ columns, even, size, sizeX, sizeY }: Layout, { q, r }: Cube): Point {
  const shift = even ? 0.5 : 0;
  return columns
    ? { x: (0.75 * q + 0.5) * sizeX, y: (r + q / 2 + shift) * size }
    : { x: (q + r / 2 + shift) * size, y: (0.75 * r + 0.5) * sizeY };
}

export function topLeftOf(layout: Layout, place: Cube): Point {
  const { x, y } = centerOf(layout, place);
  return { x: x - layout.sizeX / 2, y: y - layout.sizeY / 2 };
}

export function pointToCube({ columns, even, size, sizeX, sizeY }: Layout, { x, y }: Point): Cube {
  const line = ((columns ? x / sizeX : y / sizeY) - 0.5) / 0.75;
  const along = (columns ? y : x) / size - line / 2 - (even ? 0.5 : 0);
  return columns ? cube(line, along) : cube(along, line);
}
