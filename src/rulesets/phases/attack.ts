import { flagNote, nameNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf, choiceOf, itemOf, itemsOf, type Held } from "../shared/actors.ts";
import type { Plan } from "../shared/book.ts";
import { requireFormula, type Term } from "../shared/dice.ts";
import { covers, type Area } from "../shared/geometry.ts";
import { modesIn, spendAmmo, type Mode } from "../shared/guns.ts";
import type { At } from "../shared/model.ts";
import { gapOf } from "../shared/places.ts";
import { provoke, sendTo } from "../shared/rules.ts";
import {
  COVERS,
  DAMAGE_TYPES,
  type Actions,
  type Hit,
  type PhasesBoard,
  type PhasesDeed,
  type PhasesGame,
  type PhasesPlay,
  type Weapon,
} from "./model.ts";
import { isRunning } from "./movement.ts";
import { MOST_TARGETS, RANGES, TEST_INPUTS } from "./options.ts";
import { coverOf, isEnclosed, positionOf } from "./range.ts";
import { asDeclared, goalOf, modified, rollTest, testOf, type Modifiers, type Test } from "./rolls.ts";
import { carrierOf, damageBonusOf, isDead } from "./stats.ts";
import { spend, turnOf } from "./turn.ts";

const D10 = { count: 1, size: 10 };

/** PH-B9. `burst` is added on a single target. */
const FIRE: Record<Mode, { rounds: number; twice: boolean; targets: number; burst: Term[] }> = {
  SS: { rounds: 1, twice: false, targets: 1, burst: [] },
  SA: { rounds: 1, twice: true, targets: 1, burst: [] },
  BF: { rounds: 3, twice: true, targets: 2, burst: [D10] },
  FA: { rounds: 10, twice: false, targets: 3, burst: [D10, { count: 10 }] },
};

function modesOf(weapon: Weapon): Mode[] {
  const modes = modesIn(weapon.modes);
  return modes.length > 0 ? modes : ["SS"];
}

export function weaponOf({ state }: PhasesBoard, { by, options }: PhasesDeed): Held<PhasesGame["tables"]> {
  return itemOf(state, by, "weapon", options.weapon) ?? refuse("needsWeapon", { actor: by });
}

/** One roll for all the targets, each with a target number of its own. */
export function strike(
  play: PhasesPlay,
  deed: PhasesDeed,
  test: Test,
  against: (target: string) => Modifiers,
  blow: Pick<Hit, "melee" | "ram" | "damage">,
): void {
  const { by, targets, notes } = deed;
  if (targets.includes(by)) refuse("notSelf", { action: blow.ram ? "ram" : "attack" });
  const declared = asDeclared(play, deed, test);
  const tests = targets.map((target) => modified(declared, against(target)));
  const roll = rollTest(play, by, tests[0] ?? declared, notes);
  targets.forEach((target, index) => {
    const goal = goalOf(tests[index] ?? declared);
    const carrier = isEnclosed(play, by, target) && carrierOf(play.state, actorOf(play.state, target));
    const hull = carrier ? Math.max(0, carrier.armor[blow.damage.type]) : 0;
    sendTo(play, deed, index, { target, roll: { ...roll, goal }, shift: goal - roll.goal, hull, ...blow });
  });
  provoke(play, by, ...targets);
}

/** The targets of a burst stand in a chain, and those of a blast within its width (PH-B9). */
function requireSpread(
  play: PhasesPlay,
  { targets, options }: PhasesDeed,
  most: number,
  blast: number,
): void {
  if (options.override || targets.length === 1) return;
  if (blast <= 0 && targets.length > most) refuse("tooManyTargets", { action: "attack", need: most });
  const need = blast > 0 ? blast * 2 : Number(play.stage.settings.spread);
  for (const target of targets) {
    const isNear = (other: string): boolean =>
      other !== target && (gapOf(play, target, other)?.metres ?? 0) <= need;
    if (!targets.some(isNear)) refuse("tooFarApart", { need });
  }
}

function attack(play: PhasesPlay, deed: PhasesDeed): void {
  const { by, targets, options, notes } = deed;
  const { state } = play;
  const actor = actorOf(state, by);
  const weapon = weaponOf(play, deed);
  const { melee } = weapon;
  const modes = modesOf(weapon);
  const mode = options.mode ?? (play.setting.assisted ? modes[0] : undefined) ?? "SS";
  const { rounds, twice, burst, targets: most } = FIRE[mode];
  const turn = turnOf(play, deed);
  const isSecond = turn.second === mode + weapon.id;
  const earlier = turn.targets;
  if (!isSecond) spend(play, deed, "complex");
  if (weapon.stowed) refuse("notDrawn", { actor: by });
  if (!modes.includes(mode)) refuse("lacksMode", { term: mode });
  requireSpread(play, deed, most, weapon.blast);
  turn.second = twice && !isSecond ? mode + weapon.id : "";
  if (turn.second) turn.targets = [...targets];

  notes.push(nameNote("weapon", weapon.key));
  if (mode !== "SS") notes.push(flagNote(mode));
  const modifiers: Modifiers = { aim: actor.aim, offHand: options.offHand ? -20 : 0 };
  if (actor.aim !== 0) state.edit("actors", by).aim = 0;
  if (!melee) {
    spendAmmo(by, state.edit("items", weapon.key), rounds, notes);
    modifiers.sight = weapon.sight ? 10 : 0;
    modifiers.running = (options.running ?? isRunning(actor, turn)) ? -20 : 0;
    modifiers.fromCover = coverOf(actor.cover) > 0 ? -10 : 0;
    modifiers.inMelee = options.inMelee ? -30 : 0;
  }
  const against = (target: string): Modifiers =>
    Object.assign(positionOf(play, deed, target, weapon), {
      switched: isSecond && !earlier.includes(target) ? -20 : 0,
    });
  strike(play, deed, modified(testOf(state, by, weapon.skill, melee ? "som" : "coo"), modifiers), against, {
    melee,
    ram: false,
    damage: {
      dice: requireFormula(weapon.damage),
      burst: targets.length === 1 ? burst : [],
      bonus: melee || weapon.thrown ? damageBonusOf(actor) : 0,
      times: 1,
      type: choiceOf(DAMAGE_TYPES, weapon.type) ?? "kinetic",
      // Printed tables give penetration with a minus sign.
      ap: Math.abs(weapon.ap),
    },
  });
}

function plannedWeapon({ state }: PhasesBoard, { by, options }: Plan<PhasesGame>): Weapon | undefined {
  return itemsOf(state, by, "weapon").find(({ id }) => id === (options.weapon ?? id));
}

function isShot(board: PhasesBoard, plan: Plan<PhasesGame>): boolean {
  return !plannedWeapon(board, plan)?.melee;
}

function blastAt(board: PhasesBoard, plan: Plan<PhasesGame>, centre?: At): Area | undefined {
  const radius = plannedWeapon(board, plan)?.blast ?? 0;
  return centre && radius > 0 ? { centre, radius } : undefined;
}

export const ATTACK: Actions[string] = {
  icon: "crosshairs",
  category: "damage",
  time: "complex",
  when: "turn",
  usual: "always",
  targets: [1, MOST_TARGETS],
  inputs: [
    { name: "range", kind: "choice", choices: RANGES, when: isShot },
    { name: "cover", kind: "choice", choices: COVERS },
    { name: "running", kind: "flag", when: isShot },
    { name: "inMelee", kind: "flag", when: isShot },
    { name: "offHand", kind: "flag" },
    ...TEST_INPUTS,
  ],
  cards: ({ state }, by) =>
    itemsOf(state, by, "weapon").flatMap((weapon) =>
      modesOf(weapon).map((mode) => ({
        item: weapon.key,
        with: { weapon: weapon.id, mode },
        terms: mode === "SS" ? [] : [mode],
      })),
    ),
  aim(board, plan, at) {
    const area = blastAt(board, plan, at);
    if (!area) return plan;
    const targets = board.state.ids("actors").filter((id) => {
      const actor = actorOf(board.state, id);
      const caught = id !== plan.by && actor.at && covers(area, actor.at) && !actor.hidden && !isDead(actor);
      return caught && actor.at && board.stage.obstacle(at, actor.at) !== "wall";
    });
    return { ...plan, targets, options: { ...plan.options, way: [at] } };
  },
  area: (board, plan) => blastAt(board, plan, plan.options.way?.[0]),
  play: attack,
};
