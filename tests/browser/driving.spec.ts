import { fight, foe, playerCharacter, seedId, token, vehicle } from "../../table/world/index.ts";
import { answer, documents, expectDocuments, recorded, roll, undo, use } from "../support/play.ts";
import type { Tab } from "../support/tab.ts";
import { expect, test } from "./fixture.ts";

const [ANN, BO] = ["Ann", "Bo"].map(seedId);
const gauge = (value: number) => ({ value, max: value });

/** Zones of two squares, twelve by six. The van stands in zone 0,1 and faces east. */
function road() {
  const ann = playerCharacter("Ann", "Player 1", {
    system: { approaches: { clever: 8 }, life: gauge(30), initiative: 1 },
  });
  const bo = playerCharacter("Bo", "Player 2", {
    art: "cola",
    system: { life: gauge(30), reaction: "never" },
  });
  const van = vehicle("Van", { system: { armor: gauge(6) } });
  const walker = foe("Walker", { system: { life: gauge(3) } });
  const cover = { wall: { kind: "cover", value: 30, ends: "combat", since: 0, twins: [] } };
  const sentry = foe("Sentry", { art: "keg", system: { effects: cover } });
  const tokens = [
    token(ann, 0, 2),
    token(bo, 0, 3),
    token(van, 1, 2, { rotation: 270 }),
    token(walker, 13, 5),
    token(sentry, 15, 7, { actorLink: true }),
  ];
  sentry.system.effects.wallt = { kind: "sheltered", value: 0, ends: "combat", since: 0, by: sentry._id };
  return fight([ann, bo, van, walker, sentry], tokens, {
    scene: { width: 2400, height: 1200, flags: { soda6: { zoneSquares: 2 } } },
  });
}

function startChase(gm: Tab, actorIds: string[]): Promise<void> {
  return gm.page.evaluate(async (actorIds) => {
    const combatants = actorIds.map((actorId) => {
      const token = canvas.scene?.tokens.find((token) => token.actorId === actorId);
      return { actorId, tokenId: token?.id, sceneId: token?.parent.id };
    });
    await (await Combat.create({ scene: canvas.scene?.id ?? null, active: true, combatants })).startCombat();
  }, actorIds);
}

for (const generation of [13, 14] as const) {
  test(`a player boards, accelerates twice, veers, runs a foe down, crashes, and it is undone (v${generation})`, async ({
    open,
  }) => {
    const table = await open(generation, road());
    const [gm, ann] = [await table.join("Gamemaster"), await table.join("Player 1")];

    await use(ann, "board", "Van");
    const sheet = await gm.openSheet("Van");
    await gm.click(gm.page.locator("#actors > summary"));
    await recorded(gm, () =>
      gm.drag(gm.page.locator(`#actors [data-entry-id="${BO}"]`), sheet.locator(".soda6-seats")),
    );
    await expect(sheet.locator(".soda6-seats li")).toContainText([/Ann\s+At the wheel/, "Bo"]);
    await gm.page.keyboard.press("Escape");
    await startChase(gm, [ANN]);

    await roll(gm, 4, 4);
    await use(ann, "accelerate");
    await expectDocuments(ann, { round: 2, Van: { x: 500, speed: 1 }, Ann: { x: 400 }, Bo: { x: 400 } });
    await use(ann, "accelerate");
    await expectDocuments(ann, { round: 3, Van: { x: 1100, y: 200, speed: 2, rotation: 270 } });
    const before = await documents(ann);

    // Two d8 run the walker down. Coasting on, two d7 do not break the cover, and each lands on a d6.
    await roll(gm, 3, 4, [3, 7], [3, 7], [2, 6], [5, 6]);
    await use(ann, "drive", "Walker");
    await expectDocuments(ann, { Walker: { life: -2 }, Van: { armor: 5, rotation: 315, x: 1500, y: 600 } });
    await expect(ann.report("Drive")).toContainText(/Crush.*Walker.*Dead.*Van.*−1 Armor/s);
    await answer(ann, "Cover, Sentry");
    await expectDocuments(ann, {
      Van: { armor: 0, speed: 0, occupants: [] },
      Sentry: { effects: ["cover 24", "sheltered"] },
      Ann: { life: 24, x: 1800 },
      Bo: { life: 21, x: 1800 },
    });
    await expect(ann.report("End of the round")).toContainText(
      /Crash.*Wrecked.*Ann\s+Thrown out.*Bo\s+Thrown out/s,
    );

    // Each of the two collisions has one card, and one undo.
    await undo(gm, "End of the round");
    await expectDocuments(ann, {
      round: 3,
      Van: { speed: 2, occupants: [ANN, BO] },
      Sentry: { effects: ["cover 30", "sheltered"] },
      Ann: { life: 30 },
      Bo: { life: 30 },
    });
    await undo(gm, "Drive");
    await expect.poll(() => documents(ann)).toMatchObject({ ...before, Ann: { ...before.Ann, actions: 1 } });
  });
}

test("dragging the van drives it, turning its token is the action, and outside a fight its occupants follow", async ({
  open,
}) => {
  const world = road();
  world.actors[2].system.occupants = [ANN];
  const table = await open(14, world);
  const [gm, ann] = [await table.join("Gamemaster"), await table.join("Player 1")];

  await ann.drag("Van", await ann.square(5, 2));
  await expectDocuments(gm, { Van: { x: 500, y: 200, rotation: 270 }, Bo: { x: 0 } });
  await expect.poll(async () => Math.floor((await gm.token("Ann")).x / 200)).toBe(2);

  await startChase(gm, [ANN]);
  await expectDocuments(ann, { round: 1 });
  await ann.drag("Van", await ann.square(1, 2));
  await expect(ann.notices).toContainText("The vehicle cannot reach that in one move");
  await recorded(ann, () => ann.page.keyboard.press("e"));
  await expectDocuments(gm, { Van: { x: 500, rotation: 315 } });
  await expect(gm.report("Turn")).toBeVisible();
  await recorded(ann, () => ann.square(5, 4).then((to) => ann.drag("Van", to)));
  await expectDocuments(gm, { round: 2, Van: { x: 500, y: 400, rotation: 0 } });
});

test("a car chase needs no map", async ({ open }) => {
  const { actors } = road();
  Object.assign(actors[2].system, { occupants: [ANN, BO], speed: 3 });
  const table = await open(13, fight(actors, [], { scene: null }));
  const [gm, ann] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await startChase(gm, [ANN, BO, seedId("Walker")]);
  await roll(gm, 3, [2, 4]);
  await use(ann, "flee");
  // Her d8 of 3 and the van's speed of 3 beat the walker's quick of 4.
  await expect(gm.tracker.locator(".soda6-slot.out .soda6-row")).toContainText(["Ann", "Bo"]);
  await expect(ann.report("Flee")).toContainText("+3 Speed");
});
