import type { Form } from "../shared/book.ts";
import { MODES } from "../shared/guns.ts";
import { ATTRIBUTES, DEVICE, VEHICLE, type Actor, type Tables } from "./model.ts";
import { ANSWERS, NATURES, PROGRAMS } from "./options.ts";
import { ACTORS, edgeLeft, filled, initiativeOf, ITEMS, skillLimit, trackOf, woundsOf } from "./sheet.ts";

const TYPES = ["physical", "stun"];

const vehicle = {
  open: ["skills"],
  holds: ["weapon"],
  reactions: ANSWERS,
  maxima: ({ bod }) => ({ physical: trackOf(bod) }),
  derived: (actor) => ({ ...initiativeOf(filled(actor)), wounds: 0 - woundsOf(actor) }),
} satisfies Partial<Form<Actor>>;

const creature = {
  ...vehicle,
  holds: ["weapon", "spell"],
  checks: [...ATTRIBUTES, "skills"],
  maxima: ({ bod, wil }) => ({ physical: trackOf(bod), stun: trackOf(wil) }),
  derived: (actor) => ({ ...vehicle.derived(actor), edgeLeft: edgeLeft(filled(actor)) }),
} satisfies Partial<Form<Actor>>;

const CREATURE_SECTIONS = {
  condition: ["physical", "stun", "edgeSpent", "edgeAsks", "prone", "retching", "nausea"],
  attributes: ATTRIBUTES,
  combat: ["armor", "passes", "walk", "run"],
  skills: ["skills", "progress"],
};

export const ACTOR_FORMS: Record<string, Form<Actor>> = {
  character: {
    ...creature,
    defaults: ACTORS.passesCharacter,
    sections: {
      ...CREATURE_SECTIONS,
      advancement: ["aptitude", "creation", "tradition", "karma", "money"],
      device: [...DEVICE, "link", "node", "programs", "stopped"],
    },
    choices: { tradition: ["log", "cha", "int"], link: ["ar", "cold", "hot"], stopped: PROGRAMS },
    links: { node: ["node"] },
    derived: (actor) => ({
      ...creature.derived(actor),
      skillLimit: skillLimit(filled({ ...actor, aptitude: "" }), "dodge"),
    }),
  },
  vehicle: {
    ...vehicle,
    defaults: ACTORS.passesVehicle,
    sections: {
      condition: ["physical"],
      attributes: [...VEHICLE, "speed", "acceleration"],
      combat: ["acts", "passes"],
      skills: ["skills", "progress"],
    },
    checks: ["bod", "pilot", "response", "sensor", "skills"],
  },
  spirit: {
    ...creature,
    defaults: ACTORS.passesSpirit,
    sections: {
      spirit: ["force", "acts", "summoner", "services", "bound", "optional", "powers"],
      ...CREATURE_SECTIONS,
    },
    links: { summoner: ["character"] },
  },
  node: { defaults: ACTORS.passesNode, sections: { device: [...DEVICE, "programs"] }, checks: DEVICE },
  ic: {
    defaults: ACTORS.passesIc,
    sections: { device: ["system", "programs", "patrols"] },
    links: { patrols: ["node"] },
  },
};

export const ITEM_FORMS: Record<string, Form<Tables["items"]>> = {
  weapon: {
    defaults: ITEMS.passesWeapon,
    sections: {
      weapon: ["skill", "dv", "type", "ap", "against", "sound", "melee", "reach"],
      fire: ["modes", "ammo", "capacity", "comp", "heavy", "smartlink", "flechette", "ranges"],
    },
    choices: { type: TYPES, against: ["usual", "ballistic", "impact"], modes: MODES },
  },
  spell: {
    defaults: ITEMS.passesSpell,
    sections: { spell: ["force", "nature", "indirect", "type", "drain"] },
    choices: { nature: NATURES, type: TYPES },
  },
};
