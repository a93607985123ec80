import fc from "fast-check";
import { expect, test } from "vitest";
import { DrawnMap } from "../../src/foundry/soda6/map/drawn-map.ts";
import { GridMap } from "../../src/foundry/soda6/map/grid-map.ts";
import { degreesOf, facingOf, NOWHERE } from "../../src/foundry/soda6/map/zone-map.ts";
import { rectangle, tiles } from "../support/shapes.ts";
import { STEPS } from "../../src/rulesets/soda6/grid.ts";

test("zones drawn as a grid behave as the zone grid does", () => {
  const drawn = new DrawnMap(tiles(7, 5), 50);
  const grid = new GridMap({ x: 0, y: 0, width: 1400, height: 1000 }, 200);
  const point = fc.record({
    x: fc.integer({ min: -100, max: 1500 }),
    y: fc.integer({ min: -100, max: 1100 }),
  });
  fc.assert(
    fc.property(point, point, (a, b) => {
      const [from, to] = [grid.at(a), grid.at(b)];
      expect([drawn.at(a), drawn.at(b)]).toEqual([from, to]);
      expect(drawn.gap(from, to)).toBe(grid.gap(from, to));
      expect(drawn.around(from).toSorted()).toEqual(grid.around(from).toSorted());
      for (const { way } of STEPS) expect(drawn.ahead(from, way)).toBe(grid.ahead(from, way));
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("drawn zones are neighbours if they touch, nearly touch, cross or nest", () => {
  const map = new DrawnMap(
    [
      rectangle("yard", 0, 0, 1000, 1000),
      rectangle("shed", 400, 400, 200, 200),
      rectangle("lane", 1030, 0, 100, 1000),
      rectangle("bridge", 1100, 400, 2000, 100),
      rectangle("river", 2000, -500, 100, 2000),
      rectangle("island", 5000, 0, 100, 100),
    ],
    50,
  );
  expect(map.around("yard").toSorted()).toEqual(["lane", "shed"]);
  expect([map.at({ x: 500, y: 500 }), map.at({ x: 100, y: 100 }), map.at({ x: 1015, y: 5 })]).toEqual([
    "shed",
    "yard",
    NOWHERE,
  ]);
  expect([map.gap("shed", "river"), map.gap("yard", "island"), map.gap("yard", NOWHERE)]).toEqual([
    4,
    Infinity,
    undefined,
  ]);
});

test("finding a point's zone tests a few zones, however many there are", () => {
  let tested = 0;
  const counting = tiles(20, 20).map((shape) => ({
    ...shape,
    contains: (point) => ++tested > 0 && shape.contains(point),
  }));
  expect(new DrawnMap(counting, 50).at({ x: 3950, y: 3950 })).toBe("19,19");
  expect(tested).toBeLessThanOrEqual(4);
});

test("a scene with no zones is one zone, and the grid's last zone may be cut short", () => {
  const area = { x: 100, y: 100, width: 1000, height: 400 };
  const whole = new GridMap(area, 0);
  expect([whole.at({ x: -5, y: 9000 }), whole.at(undefined), whole.around("0,0")]).toEqual([
    "0,0",
    "0,0",
    [],
  ]);
  const grid = new GridMap(area, 400);
  expect(grid.bounds("2,0")).toEqual({ x: 900, y: 100, width: 200, height: 400 });
  expect([grid.gap("0,0", "0.5,0"), grid.gap("0,0", "3,0")]).toEqual([undefined, undefined]);
});

test("every facing survives being a rotation", () => {
  for (const { way } of STEPS)
    for (const turns of [-360, 0, 360]) expect(facingOf(degreesOf(way) + turns + 20)).toBe(way);
});
