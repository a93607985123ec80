import { changeNote, flagNote, totalNote, veiled } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import { actorOf, keyIn, plainName, scoreIn } from "../shared/actors.ts";
import { verdictNote } from "../shared/dice.ts";
import { remember } from "../shared/rules.ts";
import { ATTRIBUTES, type Action } from "./model.ts";
import { declare, ROLL_INPUTS, type Sequel } from "./pool.ts";
import { BLANK, sheetOf, skillDice, skillLimit, statOf, type Full } from "./sheet.ts";

/** The attribute of each skill that does not go with Agility. */
const LINKED = new Map(
  Object.entries({
    dodge: "rea",
    spellcasting: "magic",
    counterspelling: "magic",
    summoning: "magic",
    binding: "magic",
    hacking: "log",
    computer: "log",
  }),
);

/** An attribute, with a second if one is named; or a skill with its attribute (PS-B1). */
function diceOf(sheet: Full, stat: string, attribute?: string): number {
  const own = statOf(sheet, stat);
  if (own !== undefined) return own + (statOf(sheet, attribute ?? "") ?? 0);
  return skillDice(sheet, stat) + (statOf(sheet, attribute ?? LINKED.get(plainName(stat)) ?? "agi") ?? 0);
}

export const CHECK: Sequel = {
  term: "hits",
  finish(play, { by, options: { threshold, extended } }, { hits, glitch }, notes) {
    const { progress } = actorOf(play.state, by);
    const total = hits + (extended ? (progress ?? 0) : 0);
    const success = total >= (threshold ?? 1);
    if (extended && progress !== undefined) {
      play.state.edit("actors", by).progress = success && threshold !== undefined ? 0 : total;
      notes.push(totalNote("progress", total));
    }
    if (threshold !== undefined) notes.push(veiled(totalNote("threshold", threshold)), verdictNote(success));
    remember(play, by, { hits, glitch, success });
  },
};

/** PS-2, PS-R14. `sign` is that of the change in karma. */
function exchange(action: string, icon: string, sign: 1 | -1): Action {
  return {
    icon,
    category: "general",
    kinds: ["character"],
    inputs: [
      { name: "points", kind: "number", default: 1, required: true },
      { name: "rate", kind: "number", gm: true },
    ],
    play({ state, stage }, { by, options: { points = 1, rate = Number(stage.settings.rate) }, notes }) {
      if (points < 1 || !Number.isInteger(points)) refuse("needsAmount", { action });
      if (rate < 5000 || rate > 10_000 || !Number.isInteger(rate)) refuse("badRate");
      const actor = state.edit("actors", by);
      for (const [term, change] of [
        ["karma", sign * points],
        ["money", -sign * points * rate],
      ] as const) {
        const have = actor[term] ?? 0;
        if (change < 0 && have < -change) refuse("cannotPay", { actor: by, term, need: -change, have });
        actor[term] = have + change;
        notes.push(changeNote(term, change));
      }
    },
  };
}

export const SKILL_ACTIONS: Record<string, Action> = {
  check: {
    icon: "dice",
    category: "general",
    usual: "always",
    inputs: [
      { name: "stat", kind: "text" },
      { name: "attribute", kind: "choice", choices: ATTRIBUTES },
      { name: "pool", kind: "number", required: true, when: (_, { options }) => !options.stat },
      { name: "threshold", kind: "number" },
      { name: "extended", kind: "flag" },
      { name: "explode", kind: "flag" },
      ...ROLL_INPUTS,
    ],
    play(play, deed) {
      const { stat, attribute, pool = 0, explode = false } = deed.options;
      // A bare pool is rolled as it is given.
      if (!stat) return declare(play, CHECK, deed, { base: pool, wounds: 0 }, { explode });
      const sheet = sheetOf(play.state, deed.by);
      // A skill that a user has added has no term to show.
      if (statOf(sheet, stat) !== undefined || scoreIn(BLANK.skills, stat) !== undefined)
        deed.notes.push(flagNote(plainName(stat)));
      declare(play, CHECK, deed, { base: pool + diceOf(sheet, stat, attribute) }, { explode });
    },
  },
  // PS-1
  "set-skill": {
    icon: "graduation-cap",
    category: "general",
    kinds: ["character"],
    inputs: [
      { name: "skill", kind: "text", required: true },
      { name: "value", kind: "number", required: true },
      { name: "creation", kind: "flag" },
    ],
    play({ state }, { by, options: { skill = "", value = -1, creation }, notes }) {
      if (!skill.trim() || skill === "__proto__") refuse("needsSkill");
      const need = skillLimit(sheetOf(state, by), skill, creation);
      if (value < 0 || value > need || !Number.isInteger(value))
        refuse("skillLimit", { detail: skill, need });
      const skills = (state.edit("actors", by).skills ??= {});
      skills[keyIn(skills, skill) ?? skill] = value;
      notes.push(veiled(totalNote("skill", value)));
    },
  },
  "sell-karma": exchange("sell-karma", "coins", -1),
  "buy-karma": exchange("buy-karma", "star", 1),
  // PS-R10: no rounds are counted outside a fight.
  recover: {
    icon: "mug-hot",
    category: "healing",
    kinds: ["character", "spirit"],
    usual: "timely",
    play({ state }, { by }) {
      if (fightOf(state)) refuse("needsCalm", { action: "recover" });
      if (!actorOf(state, by).nausea) refuse("noChoice", { action: "recover" });
      Object.assign(state.edit("actors", by), { nausea: 0, retching: 0 });
    },
  },
};
