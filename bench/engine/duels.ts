import type { State } from "../../src/engine/state.ts";
import type { HexGame } from "../../src/rulesets/hex/model.ts";
import { hexVocabulary } from "../../src/rulesets/hex/vocabulary.ts";
import type { Passes } from "../../src/rulesets/passes/model.ts";
import { woundsOf } from "../../src/rulesets/passes/sheet.ts";
import { passesVocabulary } from "../../src/rulesets/passes/vocabulary.ts";
import type { PhasesGame } from "../../src/rulesets/phases/model.ts";
import { phasesVocabulary } from "../../src/rulesets/phases/vocabulary.ts";
import type { BookTables } from "../../src/rulesets/shared/model.ts";
import type { Soda6 } from "../../src/rulesets/soda6/model.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";
import type { Die, Duel } from "./fight.ts";

// Everybody is too tough to fall, so that each round has as many turns as the first.

function weapon<T extends BookTables>(state: State<T>, id: string): T["items"] | undefined {
  return state.get("items", state.get("actors", id)?.items[0] ?? "");
}

/** A d8 less weakness, against armor and then life. */
export const soda6: Duel<Soda6> = {
  vocabulary: soda6Vocabulary,
  actor: (_place, lead) => ({ life: 1_000_000, approaches: { force: 8 }, initiative: lead }),
  options: { approach: "force" },
  stats: ["force", "quick", "life"],
  endsTurn: false,
  twin(attacker, victim, die) {
    const damage = Math.max(0, die(8) - attacker.weakness);
    const absorbed = Math.min(damage, victim.armor.value);
    victim.armor.value -= absorbed;
    victim.life.value -= damage - absorbed;
    if (damage > absorbed) victim.weakness++;
  },
};

/** A shot at 5 m against half of Fray, for 1d10 and its margin, less armor. */
export const phases: Duel<PhasesGame, PhasesGame["tables"]["items"]> = {
  vocabulary: phasesVocabulary,
  actor: (place, lead) => ({
    at: [place * 5, 0],
    init: lead,
    dur: 100_000,
    skills: { guns: 70, fray: 50 },
    armor: { kinetic: 2 },
    weapons: [{ id: "gun", ammo: 100_000 }],
  }),
  options: {},
  stats: ["coo", "ref", "guns"],
  endsTurn: true,
  weapon,
  twin(attacker, victim, die, gun) {
    gun.ammo--;
    const [goal, face] = [(attacker.skills[gun.skill] ?? 0) - 10 * attacker.wounds, die(100)];
    if (face > goal) return;
    const fray = die(100);
    const critical = face % 11 === 0;
    if (fray <= Math.floor((victim.skills.fray ?? 0) / 2) - 10 * victim.wounds)
      if (critical === (fray % 11 === 0) ? face <= fray : !critical) return;
    const margin = goal - face >= 60 ? 10 : goal - face >= 30 ? 5 : 0;
    const damage = Math.max(0, die(10) + margin - (critical ? 0 : victim.armor.kinetic - gun.ap));
    victim.damage.value += damage;
    victim.wounds += Math.floor(damage / Math.ceil(victim.dur / 5));
  },
};

function levelOf(roll: number, chance: number): number {
  return roll === 1 ? 4 : [1, 2, 5].filter((part) => roll * part <= chance).length;
}

/** A blow with a club against a free dodge, for 1d6, less armor. */
export const hex: Duel<HexGame, HexGame["tables"]["items"]> = {
  vocabulary: hexVocabulary,
  actor: (place, lead) => ({
    at: [place, 0],
    tieBreak: lead,
    maxHp: 100_000,
    armor: 1,
    skills: { brawl: 70 },
    weapons: [{ id: "club", damage: "1d6" }],
  }),
  options: {},
  stats: ["str", "dex", "brawl"],
  endsTurn: true,
  weapon,
  twin(attacker, victim, die, club) {
    if (attacker.kind !== "character" || victim.kind !== "character") return;
    const level = levelOf(die(100), attacker.skills[club.skill] ?? 0);
    if (levelOf(die(100), Math.floor(victim.dex / 2)) > level || level === 0) return;
    const rolled = die(6);
    victim.hp.value -= Math.max(0, rolled + (level >= 3 ? Math.floor(rolled / 2) : 0) - victim.armor);
  },
};

function hitsOf(pool: number, die: Die): number {
  let hits = 0;
  for (let rolled = 0; rolled < pool; rolled++) if (die(6) >= 5) hits++;
  return hits;
}

/** A shot at 5 m with 12 dice against 3, and a soak with 12. */
export const passes: Duel<Passes, Passes["tables"]["items"]> = {
  vocabulary: passesVocabulary,
  actor: (place) => ({
    at: [place * 5, 0],
    agi: 6,
    bod: 8,
    wil: 100_000,
    skills: { firearms: 6 },
    armor: { ballistic: 4 },
    weapons: [{ id: "gun", dv: 2, type: "stun", ammo: 100_000 }],
  }),
  options: {},
  stats: ["agi", "rea", "firearms"],
  endsTurn: true,
  // A score is a count of dice, so 200 different ones would take pools of hundreds. The GM types them instead.
  arrange(state, id, lead) {
    const [seat, actor] = [state.get("seats", id), state.get("actors", id)];
    if (seat && actor) state.put("seats", id, { ...seat, score: 10 + lead * 10 + woundsOf(actor) });
  },
  weapon,
  twin(attacker, victim, die, gun) {
    const wounds = ({ stun }: typeof victim): number => Math.floor((stun?.value ?? 0) / 3);
    gun.ammo = (gun.ammo ?? 0) - 1;
    const hits = hitsOf(
      (attacker.agi ?? 0) + (attacker.skills?.[gun.skill ?? ""] ?? 0) - wounds(attacker),
      die,
    );
    const net = hits - hitsOf((victim.rea ?? 0) - wounds(victim), die);
    if (net <= 0) return;
    const soak = (victim.bod ?? 0) + (victim.armor?.ballistic ?? 0) + (gun.ap ?? 0);
    const boxes = (gun.dv ?? 0) + net - hitsOf(soak, die);
    if (boxes > 0 && victim.stun) victim.stun.value += boxes;
    if (boxes >= (victim.bod ?? 0)) victim.prone = true;
  },
};
