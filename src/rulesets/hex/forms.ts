import template from "../../../template.json" with { type: "json" };
import type { Form } from "../shared/book.ts";
import { CHARACTERISTICS, type Actor, type Weapon } from "./model.ts";
import { REACTIONS } from "./options.ts";
import { buildOf, chanceOf, damageBonusOf, maxHpOf, movOf } from "./sheet.ts";

const maxima = (actor: Readonly<Actor>): Record<string, number> => ({ hp: maxHpOf(actor) });

export const character: Form<Actor> = {
  defaults: template.Actor.hexCharacter,
  sections: {
    condition: ["hp", "majorWound", "prone", "knockedOut", "dead"],
    characteristics: [...CHARACTERISTICS, "age"],
    skills: ["dodge", "skills"],
    combat: ["armor", "actives", "passives", "tieBreak", "flying"],
    overrides: ["maxHp", "mov", "build", "damageBonus"],
  },
  open: ["skills"],
  formulas: ["damageBonus"],
  checks: [...CHARACTERISTICS, "dodge", "skills"],
  maxima,
  derived: (actor) => ({
    initiative: Math.floor(chanceOf(actor, "dex") / 5),
    maxHp: maxHpOf(actor),
    mov: movOf(actor),
    build: buildOf(actor),
    damageBonus: actor.kind === "character" ? damageBonusOf(actor) : 0,
    dodge: chanceOf(actor, "dodge"),
  }),
  holds: ["weapon"],
  reactions: REACTIONS,
};

export const vehicle: Form<Actor> = {
  defaults: template.Actor.hexVehicle,
  sections: {
    condition: ["hp", "maxHp", "build", "armor"],
    driving: ["driver", "skill", "mov", "tieBreak", "flying"],
  },
  links: { driver: ["character"] },
  derived: (actor) => ({ maxHp: maxHpOf(actor) }),
  maxima,
};

export const weapon: Form<Weapon> = {
  defaults: template.Item.hexWeapon,
  sections: {
    attack: ["skill", "damage", "range", "target", "overreach"],
    passives: ["guardValue", "offset", "carries"],
    ammo: ["ammo", "capacity", "malfunction"],
  },
  choices: { offset: ["normal", "hard", "never"] },
  formulas: ["damage"],
  maxima: ({ capacity }) => ({ ammo: Math.max(0, capacity) }),
};
