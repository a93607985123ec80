import type { At } from "./model.ts";

/** What an action covers: hexes, a sector whose `bearing` is in degrees clockwise from north, or a circle. */
export type Area = { hexes: At[] } | { centre: At; radius: number; bearing?: number; degrees?: number };

export const METRES_PER_HEX = 2;

export const HEX_DIRECTIONS: readonly At[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

export function isSame(a: Readonly<At>, b: Readonly<At>): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function hexesBetween([q, r]: Readonly<At>, [toQ, toR]: Readonly<At>): number {
  return (Math.abs(toQ - q) + Math.abs(toR - r) + Math.abs(toQ - q + toR - r)) / 2;
}

function nearestHex(q: number, r: number): At {
  const [wholeQ, wholeR, wholeS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offQ, offR, offS] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(wholeS + q + r)];
  // Adding 0 turns −0 into 0.
  if (offQ > offR && offQ > offS) return [-wholeR - wholeS + 0, wholeR + 0];
  return [wholeQ + 0, (offR > offS ? -wholeQ - wholeS : wholeR) + 0];
}

/** The hexes entered on the straight way to `to`. Along an edge there are two ways, and `side` picks one. */
export function hexLine(from: Readonly<At>, to: Readonly<At>, side: 1 | -1 = 1): At[] {
  const length = hexesBetween(from, to);
  const along = (axis: 0 | 1, step: number): number => from[axis] + ((to[axis] - from[axis]) * step) / length;
  return Array.from({ length }, (_, i) =>
    nearestHex(along(0, i + 1) + side * 1e-6, along(1, i + 1) + side * 2e-6),
  );
}

/** The centre and every hex within `radius` of it. */
export function hexesAround([q, r]: Readonly<At>, radius: number): At[] {
  const hexes: At[] = [];
  for (let across = -radius; across <= radius; across++) {
    for (let down = Math.max(-radius, -across - radius); down <= Math.min(radius, radius - across); down++)
      hexes.push([q + across, r + down]);
  }
  return hexes;
}

/** Rounded to a centimetre, so that pixels do not put a neighbour just out of reach. */
export function metresBetween(a: Readonly<At>, b: Readonly<At>): number {
  return Math.round(Math.hypot(b[0] - a[0], b[1] - a[1]) * 100) / 100;
}

export function metresAlong(from: Readonly<At>, way: readonly At[]): number {
  return way.reduce((sum, corner, i) => sum + metresBetween(way[i - 1] ?? from, corner), 0);
}

/** In degrees clockwise from north. */
export function bearingOf(from: Readonly<At>, to: Readonly<At>): number {
  return ((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI + 360) % 360;
}

/** Edges count as inside. */
export function covers(area: Area, at: Readonly<At>): boolean {
  if ("hexes" in area) return area.hexes.some((hex) => isSame(hex, at));
  const { centre, radius, bearing = 0, degrees = 360 } = area;
  const off = Math.abs(((bearingOf(centre, at) - bearing + 540) % 360) - 180);
  return metresBetween(centre, at) <= radius && (isSame(centre, at) || off <= degrees / 2 + 1e-6);
}
