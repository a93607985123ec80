import type { Data } from "../common/data.ts";
import type { WorldSeed } from "../common/protocol.ts";
import { fight, foe, item, playerCharacter, token, vehicle } from "./builders.ts";

const character = { type: "passesCharacter", bars: ["physical", "stun"] };

function weapon(name: string, system: Data): Data {
  return item(name, "passesWeapon", system);
}

/** A gunner, and a mage who also hacks, against three foes and the yard's gate. */
export function passesFight(): WorldSeed {
  const fizz = playerCharacter("Fizz", "Player 1", {
    ...character,
    system: {
      bod: 4,
      agi: 5,
      rea: 6,
      int: 5,
      edge: 3,
      skills: { firearms: 5, dodge: 3 },
      armor: { ballistic: 6, impact: 4 },
    },
    items: [
      weapon("Cork Gun", {
        ap: -1,
        comp: 2,
        modes: ["SA", "BF", "FA"],
        ammo: 40,
        capacity: 40,
        ranges: { short: 6, medium: 12, long: 24, extreme: 40 },
      }),
    ],
  });
  const cola = playerCharacter("Cola", "Player 2", {
    ...character,
    art: "cola",
    system: {
      ...{ wil: 5, log: 5, int: 4, magic: 5, edge: 2, karma: 3, armor: { ballistic: 4, impact: 2 } },
      skills: { spellcasting: 4, summoning: 4, binding: 3, hacking: 4, computer: 3, dodge: 2 },
      programs: { exploit: 4, stealth: 3, spoof: 2, edit: 3 },
    },
    items: [item("Brain Freeze", "passesSpell", { force: 5, nature: "mental" })],
  });
  const can = foe("Flat Can", {
    ...character,
    system: { bod: 2, skills: { firearms: 2, dodge: 1 }, armor: { ballistic: 2, impact: 1 } },
    items: [weapon("Cap Shooter", { dv: 4 })],
  });
  const keg = foe("Rusty Keg", {
    ...character,
    art: "keg",
    system: { bod: 6, str: 6, rea: 2, skills: { unarmed: 4 }, armor: { ballistic: 4, impact: 4 } },
  });
  const gate = foe("Yard Gate", { type: "passesNode", bars: [], art: "cap" });
  // It has no token. Cola's player may pick it from a card's list of targets.
  const sprite = playerCharacter("Bubble Sprite", "Player 2", {
    ...character,
    type: "passesSpirit",
    art: "cap",
    system: { force: 3, magic: 3, optional: ["Mist", "Sting"] },
  });
  const van = vehicle("Delivery Van", { type: "passesVehicle", bars: ["physical"], system: { acts: false } });
  return fight(
    [fizz, cola, can, keg, gate, sprite, van],
    [
      token(fizz, 2, 2),
      token(cola, 2, 4),
      token(can, 7, 1, { name: "Flat Can 1" }),
      token(can, 7, 4, { name: "Flat Can 2" }),
      token(keg, 11, 6),
      token(gate, 14, 1),
      token(van, 0, 6, { rotation: 270 }),
    ],
    { settings: { "soda6.ruleset": "passes" }, scene: { flags: {} } },
  );
}
