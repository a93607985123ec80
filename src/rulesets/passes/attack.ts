import { flagNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import type { Variant } from "../shared/book.ts";
import { bandOf, BANDS, MODES, reloadNotes, WEAPON_INPUT, weaponCards, type Mode } from "../shared/guns.ts";
import { gapOf } from "../shared/places.ts";
import type { Action, Board, Deed, Game, Passes, Plan } from "./model.ts";
import { COVERS } from "./options.ts";
import { declare, ROLL_INPUTS } from "./pool.ts";
import { FISTS, fighterOf, skillDice, weaponOf, weaponsOf, type Arm } from "./sheet.ts";
import { inTurn, requireSeat } from "./turn.ts";
import { ATTACK, blowOf, engage, modesOf, openFire, wield } from "./weapons.ts";

/** PS-9 to PS-12. A mode's recoil is also its bonus to DV. */
const FIRE: Record<Mode, [bullets: number, recoil: number, targets: number]> = {
  SS: [1, 0, 1],
  SA: [3, 1, 1],
  BF: [5, 3, 2],
  FA: [7, 5, 3],
};

/** How near a melee attacker must be before Reach, from the middle of one token to the other's. */
const MELEE_METRES = 2;

/** Range and cover, by the step or else by the map. One roll takes the worst of its targets (PS-B5). */
function sightOf(board: Board, { by, targets, options }: Plan, arm: Arm): Record<string, number> {
  let [range, cover] = [0, 0];
  for (const target of targets) {
    const gap = gapOf(board, by, target);
    if (!gap) continue;
    const { metres, obstacle } = gap;
    const touches = metres <= MELEE_METRES + Math.max(0, arm.reach);
    const band = arm.melee ? (touches ? 0 : -1) : bandOf(arm.ranges, metres);
    if (band < 0 && !options.range && !options.override) refuse("outOfRange", { actor: by, target });
    if (obstacle === "wall" && !options.cover && !options.override) refuse("blocked", { actor: by });
    range = Math.max(range, band < 0 ? 3 : band);
    if (obstacle !== "none") cover = 1;
  }
  if (!arm.melee)
    return {
      range: -(options.range ? BANDS.indexOf(options.range) : range),
      cover: -2 * (options.cover ? COVERS.indexOf(options.cover) : cover),
    };
  const theirs = targets
    .flatMap((id) => weaponsOf(board.state, id))
    .map(({ melee, reach }) => (melee ? reach : 0));
  return { reach: arm.reach - Math.max(0, ...theirs) };
}

/** One weapon's roll at these targets. */
function attackWith(
  play: Game,
  deed: Deed,
  arm: Arm,
  base: number,
  shared: Record<string, number>,
  index = 0,
): void {
  const { state, setting } = play;
  const { by, targets, options, notes } = deed;
  const modes = modesOf(arm);
  // A semi-automatic also fires as SS (PS-10).
  const single = !modes.includes("SS") && modes.includes("SA") ? "SA" : "SS";
  const mode = options.mode ?? (setting.assisted ? modes[0] : undefined) ?? single;
  if (!modes.includes(mode === "SS" ? single : mode)) refuse("unlistedMode", { term: mode });
  if (options.burst && mode === "SS") refuse("unlistedMode", { term: "burst" });
  const [bullets, recoil, most] = FIRE[mode === "SA" && !options.burst ? "SS" : mode];
  if (targets.length > most) refuse("tooManyTargets", { action: "attack", need: most });
  targets.slice(1).forEach((target, i) => {
    if ((options.gap ?? gapOf(play, targets[i] ?? target, target)?.metres ?? 0) > 1)
      refuse("tooFarApart", { target });
  });
  wield(play, deed, arm, bullets);
  if (!arm.melee) notes.push(flagNote(mode));
  const pool = {
    base,
    ...shared,
    ...sightOf(play, deed, arm),
    ...(arm.melee && { aim: 0 }),
    recoil: -Math.max(0, recoil - Math.max(0, arm.comp)) * (arm.heavy ? 2 : 1),
    smartlink: arm.smartlink && !arm.melee ? 2 : 0,
    offHand: options.offHand ? -2 : 0,
  };
  const blow = { bonus: targets.length > 1 ? 0 : recoil, ...blowOf(fighterOf(state, by), arm) };
  declare(play, ATTACK, deed, pool, { blow, index });
}

function attack(play: Game, deed: Deed): void {
  const { state } = play;
  const { by, targets, options } = deed;
  const sheet = fighterOf(state, by);
  const arm = options.unarmed ? FISTS : weaponOf(state, by, options.weapon);
  engage(play, deed, "attack");
  const shared = openFire(play, deed, sheet);
  if (!options.split && options.second === undefined)
    return attackWith(play, deed, arm, sheet.agi + skillDice(sheet, arm.skill), shared);

  // PS-16, PS-R7
  const other =
    weaponsOf(state, by).find(({ id }) => id !== arm.id && id === (options.second ?? id)) ??
    refuse("needsTwoWeapons", { actor: by });
  const whole = sheet.agi + Math.min(skillDice(sheet, arm.skill), skillDice(sheet, other.skill));
  const [first, second] = options.split ?? [Math.ceil(whole / 2), Math.floor(whole / 2)];
  if (first + second !== whole || Math.min(first, second) < 1 || !Number.isInteger(first))
    refuse("badSplit", { need: whole });
  if (targets.length > 2) refuse("tooManyTargets", { action: "attack", need: 2 });
  const { edge: _, ...rest } = options;
  attackWith(play, { ...deed, targets: targets.slice(0, 1) }, arm, first, shared);
  const offHand = { ...deed, targets: targets.slice(-1), options: { ...rest, offHand: true } };
  attackWith(play, offHand, other, second, shared, 1);
}

function attackCards({ state }: Board, by: string): Variant<Passes>[] {
  const arms = weaponsOf(state, by);
  const cards = arms.flatMap((arm): Variant<Passes>[] => {
    const { id: weapon, key: item } = arm;
    if (arm.melee) return [{ item, with: { weapon } }];
    return modesOf(arm).flatMap((mode) => [
      { item, with: { weapon, mode }, terms: [mode] },
      ...(mode === "SA" ? [{ item, with: { weapon, mode, burst: true }, terms: [mode, "burst"] }] : []),
    ]);
  });
  for (const melee of [true, false]) {
    const [first, second] = arms.filter((arm) => arm.melee === melee);
    if (first && second)
      cards.push({ item: first.key, with: { weapon: first.id, second: second.id }, terms: ["twoWeapons"] });
  }
  if (actorOf(state, by).kind !== "vehicle") cards.push({ with: { unarmed: true }, terms: ["unarmed"] });
  return cards;
}

export const ATTACK_ACTIONS: Record<string, Action> = {
  attack: inTurn("simple", {
    icon: "gun",
    category: "damage",
    usual: "always",
    targets: [1, 3],
    inputs: [
      WEAPON_INPUT,
      { name: "mode", kind: "choice", choices: MODES },
      { name: "burst", kind: "flag", when: (_, { options }) => options.mode === "SA" },
      { name: "range", kind: "choice", choices: BANDS },
      { name: "cover", kind: "choice", choices: COVERS },
      { name: "gap", kind: "number", when: (_, { targets }) => targets.length > 1 },
      { ...WEAPON_INPUT, name: "second" },
      { name: "split", kind: "pair", when: (_, { options }) => options.second !== undefined },
      { name: "running", kind: "flag" },
      { name: "offHand", kind: "flag" },
      ...ROLL_INPUTS,
    ],
    cards: attackCards,
    play: attack,
  }),
  aim: inTurn("simple", {
    icon: "crosshairs",
    category: "preparation",
    usual: "always",
    play(play, { by }) {
      const seat = requireSeat(play, by, "aim");
      if (seat.aimed) refuse("noChoice", { action: "aim" });
      seat.aimed = true;
    },
  }),
  reload: inTurn("complex", {
    icon: "rotate",
    category: "item",
    usual: "timely",
    inputs: [WEAPON_INPUT],
    cards: ({ state }, by) => weaponCards(weaponsOf(state, by).filter(({ melee }) => !melee)),
    play({ state }, { by, options, notes }) {
      const { key, melee, ammo, capacity } = weaponOf(state, by, options.weapon);
      if (!key || melee || ammo >= capacity) refuse("noChoice", { action: "reload" });
      state.edit("items", key).ammo = capacity;
      notes.push(...reloadNotes(key, capacity - ammo));
    },
  }),
};
