import { changeNote, flagNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { fightOf } from "../../engine/state.ts";
import { itemsOf } from "../shared/actors.ts";
import { reloadNotes, WEAPON_INPUT, weaponCards } from "../shared/guns.ts";
import { provoke } from "../shared/rules.ts";
import { manoeuvreOf, sendBlow } from "./blows.ts";
import { active, editCharacter, spend } from "./budget.ts";
import { chase } from "./chase.ts";
import { AUTO_HIT, BONUS, check, useSkill } from "./checks.ts";
import { block, parting } from "./leaving.ts";
import type { Blow, HexAction, HexState, Weapon } from "./model.ts";
import { escape, move } from "./movement.ts";
import { GAINS, GOALS } from "./options.ts";
import { REGULAR, rollStat } from "./percentile.ts";
import { react } from "./reactions.ts";
import { maxHpOf, requireTarget } from "./sheet.ts";
import { aimAttack, attackArea, chosenArm, requireReach, sweepOf } from "./targeting.ts";
import { UNARMED, armNote, armOf, requireLoaded, weaponsOf } from "./weapons.ts";

const kinds = ["character"];

const attack = active({
  icon: "burst",
  category: "damage",
  usual: "always",
  targets: [0, 200],
  inputs: [
    WEAPON_INPUT,
    BONUS,
    {
      name: "only",
      kind: "actors",
      when(board, plan) {
        const arm = chosenArm(board, plan);
        return arm?.selective === true || arm?.target === "hexes";
      },
    },
    { name: "far", kind: "flag", when: (board, plan) => chosenArm(board, plan)?.overreach === true },
    AUTO_HIT,
  ],
  cards: ({ state }, by) =>
    weaponsOf(state, by).map(({ id, key }) => ({
      with: { weapon: id },
      ...(key ? { item: key } : { terms: [UNARMED] }),
    })),
  aim: aimAttack,
  area: attackArea,
  play(play, deed) {
    const { by, options } = deed;
    const arm = armOf(play.state, by, options.weapon);
    requireLoaded(play.state, by, arm);
    const { targets, spots, far } = sweepOf(play, deed, arm);
    const blow: Blow = { arm, bonus: options.bonus ?? 0, far, autoHit: options.autoHit };
    if (arm.range === "shot") blow.spots = spots;
    if (arm.target === "volley") blow.volley = { left: arm.count - 1, target: targets[0] ?? by };
    deed.notes.push(armNote(arm));
    sendBlow(play, deed, blow, targets);
  },
});

const manoeuvre = active({
  icon: "people-pulling",
  category: "damage",
  targets: [1, 1],
  inputs: [{ name: "goal", kind: "choice", choices: GOALS, default: "trip" }, BONUS, AUTO_HIT],
  cards: () => GOALS.map((goal) => ({ with: { goal }, terms: [goal] })),
  play(play, deed) {
    const { goal = "trip", bonus = 0, autoHit } = deed.options;
    const [target = ""] = deed.targets;
    if (target === deed.by) refuse("notSelf", { action: "manoeuvre" });
    requireTarget(play.state, target);
    const blow = manoeuvreOf(play, deed.by, target, goal);
    deed.notes.push(flagNote(goal));
    sendBlow(play, deed, { ...blow, bonus: blow.bonus + bonus, autoHit }, [target]);
  },
});

/** HX-13. */
const alert = active({
  icon: "shield",
  category: "defence",
  usual: "always",
  inputs: [{ name: "gain", kind: "choice", choices: GAINS, default: "passive" }],
  cards: () => GAINS.map((gain) => ({ with: { gain }, terms: [gain] })),
  play(play, { by, options, notes }) {
    const gain = options.gain === "die" ? "alertDice" : "alertPassives";
    const actor = editCharacter(play, by);
    if (actor) actor[gain]++;
    notes.push(changeNote(gain, 1));
  },
});

/** HX-B6. It also brings round somebody who was knocked out. */
const firstAid = active({
  icon: "kit-medical",
  category: "healing",
  targets: [1, 1],
  inputs: [BONUS],
  play(play, { by, targets: [target = ""], options, line, notes }) {
    const { state } = play;
    const before = requireTarget(state, target);
    const mends = before.hp.value < maxHpOf(before);
    if (before.kind === "vehicle" || !(mends || before.knockedOut)) refuse("nothingToTreat", { target });
    requireReach(play, by, target);
    const patient =
      rollStat(play, by, "firstAid", notes, options.bonus) >= REGULAR && editCharacter(play, target);
    if (!patient) return;
    const changes: Note[] = mends ? [changeNote("hp", 1)] : [];
    if (patient.knockedOut || patient.hp.value <= 0) changes.push(flagNote("roused"));
    if (mends) patient.hp.value = Math.max(0, patient.hp.value) + 1;
    patient.knockedOut = false;
    if (fightOf(state)) provoke(play, target);
    play.report({ line, index: 0, target, notes: changes });
  },
});

function gunsOf(state: HexState, by: string): (Weapon & { key: string })[] {
  return itemsOf(state, by, "weapon").filter(({ capacity }) => capacity > 0);
}

const reload = active({
  icon: "rotate",
  category: "item",
  usual: "timely",
  inputs: [WEAPON_INPUT],
  cards: ({ state }, by) => weaponCards(gunsOf(state, by)),
  play({ state }, { by, options, notes }) {
    const { key, capacity, ammo } =
      gunsOf(state, by).find(
        (gun) => gun.id === (options.weapon ?? gun.id) && gun.ammo.value < gun.capacity,
      ) ?? refuse("nothingToLoad", { actor: by });
    notes.push(...reloadNotes(key, capacity - ammo.value));
    state.edit("items", key).ammo.value = capacity;
  },
});

const standUp: HexAction = {
  icon: "person-arrow-up-from-line",
  category: "movement",
  time: "moves",
  when: "turn",
  usual: "timely",
  kinds,
  play(play, deed) {
    spend(play, deed, "moves");
    const actor = editCharacter(play, deed.by);
    if (!actor?.prone) refuse("notProne", { actor: deed.by });
    actor.prone = false;
  },
};

/** HX-22. */
const free: HexAction = {
  icon: "comment",
  category: "general",
  time: "frees",
  kinds,
  play: (play, deed) => spend(play, deed, "frees"),
};

export const actions: Record<string, HexAction> = {
  attack,
  move,
  alert,
  manoeuvre,
  "use-skill": useSkill,
  "use-item": active({ icon: "toolbox", category: "item", play: () => undefined }),
  "first-aid": firstAid,
  reload,
  "stand-up": standUp,
  free,
  escape,
  chase,
  check,
  react,
  block,
  parting,
};
