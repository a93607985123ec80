import type { Data } from "../common/data.ts";
import type { WorldSeed } from "../common/protocol.ts";
import { fight, foe, hexScene, hexToken, item, playerCharacter, vehicle } from "./builders.ts";

const character = { type: "hexCharacter", bars: ["hp"] };

function weapon(name: string, system: Data): Data {
  return item(name, "hexWeapon", system);
}

/** A brawler and a thrower against three foes, one of whom starts next to the brawler. */
export function hexFight(): WorldSeed {
  const fizz = playerCharacter("Fizz", "Player 1", {
    ...character,
    system: { str: 70, con: 60, siz: 60, dex: 70, hp: { value: 12 }, armor: 1, skills: { brawl: 60 } },
    items: [weapon("Bottle Opener", { damage: "1d8", guardValue: 2 })],
  });
  const cola = playerCharacter("Cola", "Player 2", {
    ...character,
    art: "cola",
    system: { dex: 60, skills: { Throw: 65, firstAid: 60 } },
    items: [
      weapon("Cork Gun", { skill: "Throw", damage: "1d8", range: "shot 6", capacity: 6, ammo: { value: 6 } }),
      weapon("Shaken Can", { skill: "Throw", damage: "1d6", range: "origin 6", target: "around 1" }),
      weapon("Soda Jet", { skill: "Throw", damage: "1d6", range: "line 4", target: "all" }),
    ],
  });
  const can = foe("Flat Can", {
    ...character,
    system: { con: 40, siz: 30, dex: 50, hp: { value: 7 }, skills: { brawl: 40 } },
    items: [weapon("Ring Pull", { damage: "1d4+1" })],
  });
  const keg = foe("Rusty Keg", {
    ...character,
    art: "keg",
    system: { str: 80, con: 60, siz: 80, dex: 30, hp: { value: 14 }, armor: 1, skills: { brawl: 45 } },
  });
  const van = vehicle("Delivery Van", { type: "hexVehicle", bars: ["hp"] });
  return fight(
    [fizz, cola, can, keg, van],
    [
      hexToken(fizz, 3, 3),
      hexToken(cola, 1, 5),
      hexToken(can, 4, 3, { name: "Flat Can 1" }),
      hexToken(can, 5, 5, { name: "Flat Can 2" }),
      hexToken(keg, 6, 4),
      hexToken(van, -1, 7, { rotation: 270, disposition: 0 }),
    ],
    { settings: { "soda6.ruleset": "hex" }, scene: hexScene() },
  );
}
