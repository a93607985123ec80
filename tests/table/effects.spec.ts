import { expect } from "@playwright/test";
import { test } from "./fixture.ts";

for (const generation of [13, 14] as const) {
  test.describe(`v${generation}`, () => {
    test.use({ hostGeneration: generation });

    test("applies effects to an unlinked actor, draws their icons, and rolls with the result", async ({
      tiny,
    }) => {
      const gm = await tiny.join("Gamemaster");
      const key = "system.life.max";
      const [add, double] =
        generation === 13
          ? [{ changes: [{ key, mode: 2, value: "1" }] }, { changes: [{ key, mode: 1, value: "2" }] }]
          : [
              { system: { changes: [{ key, type: "add", value: 1, phase: "final", priority: 0 }] } },
              { system: { changes: [{ key, type: "multiply", value: 2 }] } },
            ];
      const read = await gm.evaluate(
        async ([own, carried]) => {
          const token = canvas.tokens.placeables.find(({ name }) => name === "Flat Can 1");
          const actor = token?.actor;
          token?.control();
          await actor?.createEmbeddedDocuments("ActiveEffect", [
            { name: "Own", ...own },
            { name: "Off", disabled: true, ...own },
          ]);
          const effects = [
            { name: "On", ...carried },
            { name: "Kept", transfer: false, ...carried },
          ];
          await actor?.createEmbeddedDocuments("Item", [{ name: "Charm", type: "gear", effects }]);
          await actor?.toggleStatusEffect("dead");
          await ui.chat.processMessage("/r 1d@life.max");
          return {
            overrides: actor?.overrides,
            stored: actor?.toObject().system,
            statuses: [...(actor?.statuses ?? [])],
            formula: game.messages.contents[0]?.rolls[0]?.formula,
          };
        },
        [add, double],
      );
      expect(read).toMatchObject({
        overrides: { system: { life: { max: 13 } } },
        stored: { life: { max: 6 } },
        statuses: ["dead"],
        formula: "1d13",
      });
      const icons = (): Promise<number[]> =>
        gm.evaluate(() => canvas.tokens.placeables.map(({ effects }) => effects.children.length));
      await expect.poll(icons).toEqual([0, 0, 1, 0, 0, 0]);
      await gm.evaluate(() => canvas.tokens.controlled[0]?.actor?.toggleStatusEffect("dead"));
      await expect.poll(icons).toEqual([0, 0, 0, 0, 0, 0]);
      expect(tiny.problems).toEqual([]);
    });
  });
}
