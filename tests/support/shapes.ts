import type { Shape } from "../../src/foundry/soda6/map/drawn-map.ts";

export function rectangle(id: string, x: number, y: number, width: number, height: number): Shape {
  return {
    id,
    bounds: { x, y, width, height },
    outlines: [[x, y, x + width, y, x + width, y + height, x, y + height]],
    contains: (point) => point.x >= x && point.y >= y && point.x < x + width && point.y < y + height,
  };
}

/** Squares of 200 pixels, edge to edge, named as a zone grid names them. */
export function tiles(columns: number, rows: number): Shape[] {
  return Array.from({ length: columns * rows }, (_, i) => {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    return rectangle(`${column},${row}`, column * 200, row * 200, 200, 200);
  });
}
