import template from "../../../template.json" with { type: "json" };
import type { Form } from "../shared/book.ts";
import { MODES } from "../shared/guns.ts";
import {
  APTITUDES,
  COVERS,
  DAMAGE_TYPES,
  DEFENCES,
  PACES,
  SHELLS,
  type Actor,
  type Weapon,
} from "./model.ts";
import {
  damageBonusOf,
  deathRatingOf,
  durabilityOf,
  initiativeOf,
  lucidityOf,
  thresholdOf,
} from "./stats.ts";

const EGO = [...APTITUDES, "moxieMax"];
const BODY = ["dur", "speed", "init", "initMod", "walk", "run"];
const HEALTH = ["damage", "wounds", "stress", "traumas", "moxie"];
const STATUS = ["prone", "unconscious", "paralysed", "dazed", "fullDefense", "aim", "cover", "aboard"];

const ACTOR: Omit<Form<Actor>, "defaults" | "sections"> = {
  choices: { cover: COVERS },
  links: { aboard: SHELLS },
  open: ["skills"],
  checks: [...APTITUDES, "skills"],
  holds: ["weapon"],
  reactions: DEFENCES,
  maxima: (actor) => ({ damage: durabilityOf(actor), stress: lucidityOf(actor), moxie: actor.moxieMax }),
  // With the fields, these make up the sheet of PH-1.
  derived: (actor) => ({
    initiative: initiativeOf(actor),
    wt: thresholdOf(durabilityOf(actor)),
    dr: deathRatingOf(actor),
    luc: lucidityOf(actor),
    tt: thresholdOf(lucidityOf(actor)),
    db: damageBonusOf(actor),
  }),
};

const SHELL = {
  ...ACTOR,
  choices: { cover: COVERS, pace: PACES },
  links: { aboard: SHELLS, operator: ["character"] },
  sections: {
    health: HEALTH,
    ai: EGO,
    skills: ["skills"],
    shell: [...BODY, "handling", "topSpeed", "passengers"],
    bonus: ["bonus"],
    armor: ["armor"],
    status: ["pace", "operator", "jammed", ...STATUS],
  },
};

export const ACTORS: Record<string, Form<Actor>> = {
  character: {
    ...ACTOR,
    defaults: template.Actor.phasesCharacter,
    sections: {
      health: HEALTH,
      ego: EGO,
      skills: ["skills"],
      morph: [...BODY, "synth"],
      bonus: ["bonus"],
      armor: ["armor"],
      status: [...STATUS, "treated"],
    },
  },
  bot: { ...SHELL, defaults: template.Actor.phasesBot },
  vehicle: { ...SHELL, defaults: template.Actor.phasesVehicle },
};

export const WEAPON: Form<Weapon> = {
  defaults: template.Item.phasesWeapon,
  sections: {
    weapon: ["skill", "damage", "type", "ap", "melee", "reach", "thrown", "blast", "stowed"],
    fire: ["modes", "ammo", "magazine", "sight"],
    ranges: ["ranges"],
  },
  choices: { type: DAMAGE_TYPES, modes: MODES },
  formulas: ["damage"],
};
