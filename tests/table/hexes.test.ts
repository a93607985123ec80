import { expect, test } from "vitest";
import { HexagonalGrid } from "../../table/client/canvas/grid.ts";
import { lineSegmentIntersects } from "../../table/common/geometry.ts";

test.each([2, 3, 4, 5])("points, offsets and cubes agree on grid type %i", (type) => {
  const grid = new HexagonalGrid({ type, size: 100 });
  for (let i = -2; i < 4; i++) {
    for (let j = -2; j < 4; j++) {
      const cube = grid.getCube({ i, j });
      const center = grid.getCenterPoint(cube);
      expect(grid.columns ? cube.q : cube.r).toBe(grid.columns ? j : i);
      for (const { x, y } of grid.getVertices({ i, j }))
        expect(grid.getOffset({ x: x * 0.99 + center.x * 0.01, y: y * 0.99 + center.y * 0.01 })).toEqual({
          i,
          j,
        });
      const next = grid.getCenterPoint({ q: cube.q + 1, r: cube.r - 1, s: cube.s });
      expect(Math.hypot(next.x - center.x, next.y - center.y)).toBeCloseTo(100);
    }
  }
});

test("segments that touch cross, and segments on one line do not", () => {
  const crosses = (x0: number, y0: number, x1: number, y1: number): boolean =>
    lineSegmentIntersects({ x: 0, y: 0 }, { x: 4, y: 0 }, { x: x0, y: y0 }, { x: x1, y: y1 });
  expect([crosses(1, -1, 1, 1), crosses(4, 0, 4, 1), crosses(5, -1, 5, 1), crosses(1, 0, 2, 0)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
