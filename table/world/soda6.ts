import type { WorldSeed } from "../common/protocol.ts";
import { fight, foe, item, playerCharacter, token, vehicle } from "./builders.ts";

/**
 * Two players against three foes in the left zone, and the players' van in the right one. The two cans tie
 * with the players for turn order.
 */
export function readyFight(): WorldSeed {
  const fizz = playerCharacter("Fizz", "Player 1", {
    art: "fizz",
    system: { approaches: { force: 8, quick: 6, clever: 4, sense: 6, stealth: 4, charm: 4 } },
    items: [
      item("Bottle Opener", "weapon", { place: "hand" }),
      item("Crate Lid", "gear"),
      item("Shaken, Never Stirred", "aspect"),
    ],
  });
  const cola = playerCharacter("Cola", "Player 2", {
    art: "cola",
    system: { approaches: { force: 4, quick: 6, clever: 8, sense: 4, stealth: 4, charm: 6 }, healer: true },
    items: [
      item("Steel Straw", "weapon", { place: "hand" }),
      item("Ice Bucket", "gear"),
      item("Secret Recipe", "aspect"),
    ],
  });
  const can = foe("Flat Can", {
    system: { approaches: { quick: 6 }, life: { value: 6, max: 6 }, armor: { value: 1, max: 1 } },
  });
  const keg = foe("Rusty Keg", { art: "keg", system: { approaches: { force: 8, quick: 4 } } });
  const van = vehicle("Delivery Van");
  return fight(
    [fizz, cola, can, keg, van],
    [
      token(fizz, 2, 2),
      token(cola, 1, 4),
      token(can, 5, 1, { name: "Flat Can 1" }),
      token(can, 4, 5, { name: "Flat Can 2" }),
      token(keg, 6, 3),
      token(van, 12, 5, { rotation: 90 }),
    ],
  );
}
