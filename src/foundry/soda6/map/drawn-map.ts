import type { Point } from "../../world/tokens.ts";
import { bearing, degreesOf, middleOf, NOWHERE, type Box, type ZoneMap } from "./zone-map.ts";

/** A zone that the GM has drawn. */
export interface Shape {
  id: string;
  bounds: Box;
  outlines: number[][];
  contains(point: Point): boolean;
}

type Edge = [Point, Point];

function edgesOf({ outlines }: Shape): Edge[] {
  return outlines.flatMap((numbers) => {
    const corners = numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] ?? 0 }));
    return corners.map((corner, i): Edge => [corner, corners[(i + 1) % corners.length] ?? corner]);
  });
}

function distanceTo(point: Point, [a, b]: Edge): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(
    0,
    Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)),
  );
  return Math.hypot(point.x - a.x - along * dx, point.y - a.y - along * dy);
}

function cross([a, b]: Edge, [c, d]: Edge): boolean {
  const side = (p: Point, q: Point, r: Point): number =>
    Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

function touch(a: Shape, b: Shape, slack: number): boolean {
  const [ours, theirs] = [edgesOf(a), edgesOf(b)];
  const reaches = (edges: Edge[], shape: Shape, others: Edge[]): boolean =>
    edges.some(
      (edge) =>
        shape.contains(edge[0]) ||
        others.some((other) => distanceTo(edge[0], other) <= slack || cross(edge, other)),
    );
  return reaches(ours, b, theirs) || reaches(theirs, a, ours);
}

/** Drawn zones, of which those that touch are neighbours. Nothing here looks at every zone to answer about one. */
export class DrawnMap implements ZoneMap {
  readonly zones: string[];
  readonly #shapes: Map<string, Shape>;
  /** Shapes by the cells of a coarse grid that their bounds overlap, smallest shape first. */
  readonly #cells = new Map<string, Shape[]>();
  readonly #cellSize: number;
  readonly #slack: number;
  readonly #around = new Map<string, string[]>();
  readonly #gaps = new Map<string, Map<string, number>>();

  /** Shapes that come within `slack` of each other touch, since nobody draws exactly. */
  constructor(shapes: readonly Shape[], slack: number) {
    const area = ({ bounds }: Shape): number => bounds.width * bounds.height;
    this.zones = shapes.map(({ id }) => id);
    this.#shapes = new Map(shapes.map((shape) => [shape.id, shape]));
    this.#slack = slack;
    // Cells of the average size keep both the cells per shape and the shapes per cell few.
    this.#cellSize = Math.max(
      1,
      slack,
      Math.sqrt(shapes.reduce((sum, shape) => sum + area(shape), 0) / shapes.length),
    );
    for (const shape of shapes.toSorted((a, b) => area(a) - area(b))) {
      for (const cell of this.#cellsOf(shape.bounds, 0))
        this.#cells.set(cell, [...(this.#cells.get(cell) ?? []), shape]);
    }
  }

  #cellsOf({ x, y, width, height }: Box, margin: number): string[] {
    const index = (pixels: number): number => Math.floor(pixels / this.#cellSize);
    const cells: string[] = [];
    for (let column = index(x - margin); column <= index(x + width + margin); column++) {
      for (let row = index(y - margin); row <= index(y + height + margin); row++)
        cells.push(`${column},${row}`);
    }
    return cells;
  }

  #near(box: Box, margin: number): Shape[] {
    return [...new Set(this.#cellsOf(box, margin).flatMap((cell) => this.#cells.get(cell) ?? []))];
  }

  /** Where zones overlap, the smaller one wins, so a room can be drawn inside a yard. */
  at(point: Point | undefined): string {
    return (
      (point &&
        this.#near({ ...point, width: 0, height: 0 }, 0).find((shape) => shape.contains(point))?.id) ??
      NOWHERE
    );
  }

  around(zone: string): string[] {
    let found = this.#around.get(zone);
    const shape = this.#shapes.get(zone);
    if (!found && shape) {
      found = this.#near(shape.bounds, this.#slack).flatMap((other) =>
        other !== shape && touch(shape, other, this.#slack) ? other.id : [],
      );
      this.#around.set(zone, found);
    }
    return found ?? [];
  }

  gap(from: string, to: string): number | undefined {
    if (!this.#shapes.has(to)) return undefined;
    if (from === to) return 0;
    if (this.around(from).includes(to)) return 1;
    let gaps = this.#gaps.get(from);
    if (!gaps) {
      this.#gaps.set(from, (gaps = new Map([[from, 0]])));
      // A Map is iterated in the order of insertion, which makes this a breadth-first search.
      for (const [zone, steps] of gaps)
        for (const next of this.around(zone)) if (!gaps.has(next)) gaps.set(next, steps + 1);
    }
    return gaps.get(to) ?? Infinity;
  }

  /** The neighbour whose middle lies most nearly that way, if any is less than 45° off. */
  ahead(zone: string, facing: string): string | undefined {
    const from = this.bounds(zone);
    const off = (other: string): number => {
      const to = this.bounds(other);
      return from && to
        ? Math.abs(((bearing(middleOf(from), middleOf(to)) - degreesOf(facing) + 900) % 360) - 180)
        : 180;
    };
    const [best] = this.around(zone).toSorted((a, b) => off(a) - off(b));
    return best !== undefined && off(best) < 44.9 ? best : undefined;
  }

  bounds(zone: string): Box | undefined {
    return this.#shapes.get(zone)?.bounds;
  }

  outlines(zone: string): number[][] {
    return this.#shapes.get(zone)?.outlines ?? [];
  }
}
