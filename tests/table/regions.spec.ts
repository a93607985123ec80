import { expect } from "@playwright/test";
import { fight, region } from "../../table/world/index.ts";
import { test } from "./fixture.ts";
import { drag, square } from "./mouse.ts";

test.describe("with regions", () => {
  const regions = [
    region("Dock", { column: 1, row: 1, width: 3, height: 2 }, { elevation: { top: 5 } }),
    region("Ramp", [
      [8, 0],
      [12, 0],
      [8, 4],
    ]),
  ];
  test.use({ world: fight([], [], { regions }) });

  test("prepares their shapes and elevation, and keeps them from players", async ({ tiny }) => {
    const player = await tiny.join("Player 1");
    const prepared = await player.evaluate(() =>
      canvas.scene?.regions.map((one) => ({
        points: one.polygons.map(({ points }) => points),
        bounds: [one.bounds.x, one.bounds.y, one.bounds.width, one.bounds.height],
        elevation: one.elevation,
        holds: [
          { x: 150, y: 150, elevation: 0 },
          { x: 150, y: 150, elevation: 6 },
          { x: 850, y: 50, elevation: 6 },
          { x: 1150, y: 350, elevation: 0 },
        ].map((point) => one.testPoint(point)),
      })),
    );
    expect(prepared).toEqual([
      {
        points: [[100, 100, 400, 100, 400, 300, 100, 300]],
        bounds: [100, 100, 300, 200],
        elevation: { bottom: -Infinity, top: 5 },
        holds: [true, false, false, false],
      },
      {
        points: [[800, 0, 1200, 0, 800, 400]],
        bounds: [800, 0, 400, 400],
        elevation: { bottom: -Infinity, top: Infinity },
        holds: [false, false, true, false],
      },
    ]);
    await expect(
      player.evaluate(() => canvas.scene?.regions.getName("Dock")?.setFlag("tiny", "a", 1)),
    ).rejects.toThrow(/lacks permission/);
    await expect(player.locator("#region-mode")).toHaveCount(0);
    expect(await player.evaluate(() => canvas.stage.getChildByName("region-outlines"))).toBeNull();
  });
});

test("lets a GM draw and delete a region, and refuses an invalid shape", async ({ tiny }) => {
  const [player, gm] = [await tiny.join("Player 1"), await tiny.join("Gamemaster")];
  const shapes = (): Promise<unknown> =>
    player.evaluate(() => canvas.scene?.regions.map((one) => one.shapes));
  await gm.locator("#region-mode").click();
  await drag(gm, [1.7, 1.7], [4.7, 3.7]);
  await expect.poll(shapes).toMatchObject([[{ x: 200, y: 200, width: 300, height: 200 }]]);
  // Another tab can hear of a write before its author does.
  await gm.waitForFunction(() => canvas.scene?.regions.size);
  await gm.mouse.click(...(await square(gm, 2, 2)), { button: "right" });
  await expect.poll(shapes).toEqual([]);
  expect(await player.evaluate("seen.filter((hook) => hook.endsWith('Region'))")).toEqual([
    "createRegion",
    "deleteRegion",
  ]);
  expect(tiny.problems).toEqual([]);
  const flat = { name: "Flat", shapes: [{ type: "polygon", points: [0, 0, 1] }] };
  expect(await gm.evaluate((data) => canvas.scene?.createEmbeddedDocuments("Region", [data]), flat)).toEqual(
    [],
  );
});

test.describe("with no scene", () => {
  test.use({ world: fight([], [], { scene: null }) });

  test("starts with an empty map", async ({ tiny }) => {
    const gm = await tiny.join("Gamemaster");
    await gm.locator("#region-mode").click();
    await drag(gm, [2, 2], [4, 4]);
    expect(await gm.evaluate(() => [game.scenes.size, canvas.scene, canvas.ready])).toEqual([0, null, false]);
    expect(tiny.problems).toEqual([]);
  });
});
