import type { Data } from "../common/data.ts";
import type { WorldSeed } from "../common/protocol.ts";
import { fight, foe, item, playerCharacter, token, vehicle } from "./builders.ts";

const bars = ["damage", "stress"];
const character = { type: "phasesCharacter", bars };

function weapon(name: string, system: Data): Data {
  return item(name, "phasesWeapon", system);
}

/** A quick shot and a sturdy fighter against two gunners and a bot. Fizz and the bot have a second phase. */
export function phasesFight(): WorldSeed {
  const fizz = playerCharacter("Fizz", "Player 1", {
    ...character,
    system: {
      ref: 20,
      speed: 2,
      moxie: { value: 2 },
      moxieMax: 2,
      skills: { guns: 60, fray: 50 },
      armor: { kinetic: 4, energy: 4 },
    },
    items: [weapon("Cork Gun", { damage: "2d10+2", ap: 2, modes: ["SA", "BF", "FA"] })],
  });
  const cola = playerCharacter("Cola", "Player 2", {
    ...character,
    art: "cola",
    system: {
      som: 25,
      dur: 40,
      moxie: { value: 3 },
      moxieMax: 3,
      skills: { guns: 45, fray: 55, medicine: 50, Blades: 60 },
      armor: { kinetic: 6, energy: 3 },
    },
    items: [
      weapon("Steel Straw", { skill: "Blades", damage: "1d10+3", melee: true }),
      weapon("Shaken Can", { damage: "2d10", thrown: true, blast: 2, ammo: 3, magazine: 3 }),
    ],
  });
  const can = foe("Flat Can", {
    ...character,
    system: { dur: 20, skills: { guns: 40, fray: 30 } },
    items: [weapon("Cap Shooter", { damage: "1d10+4" })],
  });
  const keg = foe("Rusty Keg", {
    type: "phasesBot",
    bars,
    art: "keg",
    system: { int: 10, ref: 10, speed: 2, skills: { guns: 45, fray: 20 }, armor: { kinetic: 5, energy: 5 } },
    items: [weapon("Foam Jet", { damage: "2d10", type: "energy" })],
  });
  const van = vehicle("Delivery Van", {
    type: "phasesVehicle",
    bars,
    system: { dur: 100, walk: 8, run: 40 },
  });
  return fight(
    [fizz, cola, can, keg, van],
    [
      token(fizz, 2, 2),
      token(cola, 4, 4),
      token(can, 9, 1, { name: "Flat Can 1" }),
      token(can, 7, 5, { name: "Flat Can 2" }),
      token(keg, 11, 3),
      token(van, 1, 6, { rotation: 270, disposition: 0 }),
    ],
    { settings: { "soda6.ruleset": "phases" }, scene: { flags: {} } },
  );
}
