import { CATALOGUE } from "../../src/rulesets/soda6/catalogue.ts";
import { seedId, token, vehicle } from "../../table/world/index.ts";
import { cast } from "../support/cast.ts";
import { answer, expectDocuments, nextRound, recorded, roll, startCombat, use } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { ROWS, type Moves, type Row } from "./catalogue-rows.ts";
import { expect, test } from "./fixture.ts";

const WORLD = cast({ Hero: { system: { healer: true } } }, true);
/** Parked in the left zone, facing east. */
const VAN = vehicle("Van");
WORLD.actors.push(VAN);
WORLD.scenes[0].tokens.push(token(VAN, 5, 5, { rotation: 270 }));
/** Names some rows, to play only those: `ROWS=attack,dual`. */
const ONLY = process.env.ROWS?.split(",");

/** Puts the cast back as it was seeded, with what the row gives it. */
function arrange(gm: Tab, { given = {}, ground = [], aspects = [], height = 800 }: Row): Promise<void> {
  return gm.page.evaluate(
    async ({ actors, tokens, given, ground, aspects, height }) => {
      const { scene } = canvas;
      const ids = (documents) => documents.map(({ id }) => id);
      await game.combat?.delete();
      const strays = scene.tokens.filter(({ id }) => !tokens.some(({ _id }) => _id === id));
      const writes = [
        strays.length > 0 && scene.deleteEmbeddedDocuments("Token", ids(strays)),
        scene.updateEmbeddedDocuments(
          "Token",
          tokens.map(({ _id, name, x, y, rotation = 0, disposition }) => ({
            _id,
            x,
            y,
            rotation,
            disposition,
            elevation: 0,
            ...given[name]?.token,
          })),
        ),
        scene.update({ height, "flags.soda6.aspects": aspects }),
        game.items.size > 0 && Item.deleteDocuments(ids(game.items)),
        ...ground.map((name) =>
          Item.create({ name, type: "weapon", system: { place: "ground", scene: scene.id, zone: "0,0" } }),
        ),
        Actor.updateDocuments(
          actors.map(({ _id, name, system }) => {
            const { items, token, effects = [], ...own } = given[name] ?? {};
            const placed = effects.map((effect, i) => [
              `given${i}`,
              { value: 0, ends: "combat", since: 0, ...effect },
            ]);
            const whole = { ...system, ...own, effects: Object.fromEntries(placed), stamp: 0 };
            return { _id, system: foundry.data.operators.ForcedReplacement.create(whole) };
          }),
          { recursive: false },
        ),
        ...actors.map(async ({ _id, name }) => {
          const actor = game.actors.get(_id);
          if (actor.items.size > 0) await actor.deleteEmbeddedDocuments("Item", ids(actor.items));
          if (given[name]?.items) await actor.createEmbeddedDocuments("Item", given[name].items);
        }),
      ];
      await Promise.all(writes);
    },
    { actors: WORLD.actors, tokens: WORLD.scenes[0].tokens, given, ground, aspects, height },
  );
}

test("the table of rows is the catalogue", () => {
  expect(Object.keys(ROWS).sort()).toEqual(CATALOGUE.map(({ id }) => id).sort());
});

test("a player uses every row from the interface", async ({ open }) => {
  test.setTimeout(600_000);
  const table = await open(14, WORLD);
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const moves: Moves = {
    gm,
    player,
    use: (...args) => use(player, ...args),
    answer: (name) => answer(player, name),
    nextRound: () => nextRound(gm),
    other: (by, action, target, options = {}) =>
      recorded(player, () =>
        gm.page.evaluate((step) => game.combat.request({ steps: [step] }).then(() => undefined), {
          by: seedId(by),
          do: action,
          targets: target ? [seedId(target)] : [],
          with: options,
        }),
      ),
  };

  for (const [id, row] of Object.entries(ROWS)) {
    if (ONLY && !ONLY.includes(id)) continue;
    await test
      .step(id, async () => {
        await arrange(gm, row);
        if (row.combat) await startCombat(gm);
        await roll(gm, ...(row.dice ?? []));
        await expectDocuments(player, { round: row.combat ? 1 : 0 });
        await (row.play ? row.play(moves) : moves.use(id, row.on, row.choose));
        await expectDocuments(player, row.then);
        await expect(player.question).toHaveCount(0);
        await expect(player.page.locator("body")).not.toContainText("SODA6.");
      })
      .catch(async (error) => {
        // One run names every row that fails.
        expect.soft(error.message, id).toBe("");
        await player.reload();
      });
  }
});
