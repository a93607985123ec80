import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { bearingOf, covers, metresBetween, type Area } from "../shared/geometry.ts";
import { WEAPON_INPUT, weaponCards } from "../shared/guns.ts";
import type { At } from "../shared/model.ts";
import { sendTo } from "../shared/rules.ts";
import { FIGHTERS, type Action, type Board, type Deed, type Game, type Plan } from "./model.ts";
import { declare, ROLL_INPUTS, type Sequel } from "./pool.ts";
import { isDead, sheetOf, skillDice, weaponOf, weaponsOf, type Arm } from "./sheet.ts";
import { inTurn, onceSeated } from "./turn.ts";
import { ATTACK, blowOf, engage, modesOf, openFire, wield } from "./weapons.ts";

/** PS-13. None if the weapon cannot suppress. */
function bulletsOf(arm: Arm): number {
  if (arm.flechette && !arm.melee) return 10;
  return modesOf(arm).includes("FA") ? 20 : 0;
}

/** 90° out to medium range, along the step's bearing or else towards its first target (PS-13). */
function arcOf({ state }: Board, { by, targets: [target], options }: Plan): Area | undefined {
  const centre = actorOf(state, by).at;
  const ahead = target === undefined ? undefined : state.get("actors", target)?.at;
  const arm = weaponsOf(state, by).find(({ id }) => id === (options.weapon ?? id));
  if (!centre || !arm) return undefined;
  const bearing = options.bearing ?? (ahead ? bearingOf(centre, ahead) : undefined);
  if (bearing === undefined) return undefined;
  return { centre, radius: arm.ranges.medium, bearing: ((bearing % 360) + 360) % 360, degrees: 90 };
}

function isExposed({ stage }: Board, area: Area, at: At): boolean {
  return covers(area, at) && "centre" in area && stage.obstacle(area.centre, at) !== "wall";
}

/** Friend or foe (PS-R5). */
function caughtBy(board: Board, plan: Plan): string[] {
  const area = arcOf(board, plan);
  if (!area) return [];
  return board.state.ids("actors").filter((id) => {
    const actor = actorOf(board.state, id);
    if (id === plan.by || !actor.at || !FIGHTERS.includes(actor.kind) || isDead(actor)) return false;
    return isExposed(board, area, actor.at);
  });
}

export const SUPPRESSION: Sequel = {
  term: "suppress",
  finish(play, test, roll, notes) {
    const { by, blow, targets } = test;
    const area = arcOf(play, test) ?? null;
    if (blow)
      onceSeated(
        play,
        by,
        ({ turn }) => (turn.arc = { blow: { ...blow, hits: roll.hits }, area, tested: targets }),
      );
    ATTACK.finish(play, test, roll, notes);
  },
};

/** Looks at the way every quarter of a metre, or at 400 points of a longer leg. */
function crosses(board: Board, area: Area, way: readonly At[]): boolean {
  return way.some((to, i) => {
    const from = way[i - 1] ?? to;
    const steps = Math.min(400, Math.ceil(metresBetween(from, to) * 4));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: 0 | 1): number => from[axis] + ((to[axis] - from[axis]) * step) / steps;
      if (isExposed(board, area, [along(0), along(1)])) return true;
    }
    return false;
  });
}

/** Tests a mover once against each arc that the way enters, or that the step names (PS-R5). */
export function enterArcs(play: Game, { by: target, line, options }: Deed, way: readonly At[]): void {
  const { state } = play;
  state.ids("seats").forEach((by, index) => {
    const arc = state.get("seats", by)?.turn.arc;
    if (!arc || by === target || arc.tested.includes(target)) return;
    if (options.into !== by && !(arc.area && crosses(play, arc.area, way))) return;
    state.edit("seats", by).turn.arc?.tested.push(target);
    sendTo(play, { by, line }, index, { target, blow: arc.blow });
  });
}

export const suppress: Action = inTurn("complex", {
  icon: "burst",
  category: "damage",
  usual: "always",
  targets: [0, 200],
  inputs: [WEAPON_INPUT, ...ROLL_INPUTS],
  cards: ({ state }, by) => weaponCards(weaponsOf(state, by).filter(bulletsOf)),
  aim(board, plan, at) {
    const from = actorOf(board.state, plan.by).at;
    if (!from) return plan;
    const aimed = { ...plan, options: { ...plan.options, bearing: bearingOf(from, at) } };
    // The hidden are caught too, but the preview must not give them away.
    return { ...aimed, targets: caughtBy(board, aimed).filter((id) => !actorOf(board.state, id).hidden) };
  },
  area: arcOf,
  play(play, declared) {
    const deed = { ...declared, targets: [...new Set([...declared.targets, ...caughtBy(play, declared)])] };
    const sheet = sheetOf(play.state, deed.by);
    const arm = weaponOf(play.state, deed.by, deed.options.weapon);
    engage(play, deed, "suppress");
    wield(play, deed, arm, bulletsOf(arm) || refuse("cannotSuppress"));
    // PS-14, PS-R5: no recoil, range or cover.
    const base = sheet.agi + skillDice(sheet, arm.skill);
    const pool = { base, ...openFire(play, deed, sheet), smartlink: arm.smartlink ? 2 : 0 };
    declare(play, SUPPRESSION, deed, pool, { blow: { ...blowOf(sheet, arm), kind: "suppression" } });
  },
});
