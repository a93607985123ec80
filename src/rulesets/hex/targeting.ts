import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { hexLine, hexesAround, hexesBetween, isSame, type Area } from "../shared/geometry.ts";
import type { At } from "../shared/model.ts";
import type { Arm, HexBoard, HexPlan } from "./model.ts";
import { BOUNDLESS } from "./shapes.ts";
import { isPresent, requireTarget } from "./sheet.ts";
import { armOf, unlessRefused } from "./weapons.ts";

/** A preview stops at this radius, beyond which it shows only the hexes of those who are hit. */
const DRAWN_RADIUS = 30;

type Reach = Pick<Arm, "range" | "reach">;

export const TOUCH: Reach = { range: "melee", reach: 1 };

/** HX-28 to HX-31. Off the map, everything is in reach. */
export function reaches(
  { stage }: HexBoard,
  from: At | null,
  to: At | null,
  arm: Reach,
  far = false,
): boolean {
  if (!from || !to || arm.range === "unlimited") return true;
  const distance = hexesBetween(from, to);
  const [q, r] = [to[0] - from[0], to[1] - from[1]];
  if (arm.range === "line" && (distance === 0 || q * r * (q + r) !== 0)) return false;
  return distance <= arm.reach * (far ? 2 : 1) && stage.obstacle(from, to) !== "wall";
}

export function requireReach(board: HexBoard, actor: string, target: string, arm = TOUCH): void {
  if (!reaches(board, actorOf(board.state, actor).at, actorOf(board.state, target).at, arm))
    refuse("outOfRange", { actor, target });
}

function placesOf({ state }: HexBoard, ids: readonly string[]): At[] {
  return ids.map((id) => state.get("actors", id)?.at).filter((at) => !!at);
}

function isArea({ target }: Arm): boolean {
  return target === "around" || target === "hexes" || target === "all";
}

/** HX-34, HX-R15. Hexes that are not listed stretch towards those who are picked, then cluster round the centre. */
function connectedHexes(board: HexBoard, { options }: HexPlan, centre: At, count: number): At[] {
  const wanted = options.hexes ?? [
    ...placesOf(board, options.only ?? []).flatMap((at) =>
      hexesBetween(centre, at) < count ? hexLine(centre, at) : [],
    ),
    ...hexesAround(centre, Math.ceil(Math.sqrt(count))).sort(
      (a, b) => hexesBetween(centre, a) - hexesBetween(centre, b),
    ),
  ];
  const joined = [centre];
  const has = (hex: At): boolean => joined.some((each) => isSame(each, hex));
  if (!options.hexes) {
    for (const hex of wanted) if (joined.length < count && !has(hex)) joined.push(hex);
    return joined;
  }
  for (const from of joined)
    for (const hex of wanted) if (hexesBetween(from, hex) === 1 && !has(hex)) joined.push(hex);
  return joined.length <= count && wanted.every(has) ? joined : refuse("badHexes", { need: count });
}

interface Ground {
  centre: At;
  radius: number;
  covers(at: At): boolean;
}

/** The hexes that an area attack covers. Walls shelter from it. */
function groundOf(board: HexBoard, plan: HexPlan, arm: Arm, from: At, far: boolean): Ground {
  const hex = plan.options.hex ?? placesOf(board, plan.targets)[0];
  if (arm.target === "around" || arm.target === "hexes") {
    const centre = arm.range === "self" ? from : (hex ?? refuse("needsHex"));
    const hexes = arm.target === "hexes" && connectedHexes(board, plan, centre, arm.count);
    const covers = (at: At): boolean =>
      (!hexes || hexes.some((each) => isSame(each, at))) &&
      reaches(board, centre, at, { ...TOUCH, reach: arm.count });
    return { centre, radius: arm.count, covers };
  }
  // Without a first hex, a line runs towards its target.
  const way =
    plan.options.hex ??
    (hex && arm.range === "line" && hexesBetween(from, hex) <= arm.reach * 2
      ? hexLine(from, hex)[0]
      : undefined);
  const first =
    arm.range === "line" && (way && hexesBetween(from, way) === 1 ? way : refuse("needsDirection"));
  const ahead = (at: At): boolean => {
    const steps = hexesBetween(from, at);
    return (
      !first || isSame(at, [from[0] + (first[0] - from[0]) * steps, from[1] + (first[1] - from[1]) * steps])
    );
  };
  const covers = (at: At): boolean => ahead(at) && reaches(board, from, at, arm, far);
  return { centre: from, radius: arm.reach * (far ? 2 : 1), covers };
}

export interface Sweep {
  targets: string[];
  /** The hexes that it is aimed at. */
  spots: At[];
  far: boolean;
  ground?: Ground;
}

/** Whom an attack affects (HX-32 to HX-35). It refuses one that is out of range. */
export function sweepOf(board: HexBoard, plan: HexPlan, arm: Arm): Sweep {
  const { state } = board;
  const { by, options } = plan;
  const { at: from, side } = actorOf(state, by);
  if (arm.target === "self") return { targets: [by], spots: [], far: false };
  let far = arm.overreach && options.far === true;
  const aimAt = (at: At | null, target?: string): void => {
    if (reaches(board, from, at, arm)) return;
    // HX-27, HX-R13.
    far = arm.overreach && reaches(board, from, at, arm, true);
    if (!far) refuse(target === undefined ? "hexOutOfRange" : "outOfRange", { actor: by, target });
  };

  // A line that names nobody strikes everybody on it (HX-31).
  const wholeLine =
    arm.range === "line" && arm.target === "bodies" && options.hex && plan.targets.length === 0;
  if (!from || !(isArea(arm) || wholeLine)) {
    const { targets } = plan;
    const need = arm.target === "volley" ? 1 : arm.count;
    if (targets.length === 0) refuse("needsTarget", { action: "attack" });
    if (!isArea(arm) && targets.length > need) refuse("tooManyTargets", { action: "attack", need });
    if (!isArea(arm) && targets.includes(by)) refuse("notSelf", { action: "attack" });
    for (const target of targets) aimAt(requireTarget(state, target).at, target);
    return { targets, spots: placesOf(board, targets), far };
  }

  const ground = groundOf(board, plan, arm, from, far);
  const centred = arm.target === "around" || arm.target === "hexes";
  if (centred) aimAt(ground.centre);
  const targets = state.ids("actors").filter((id) => {
    const actor = state.get("actors", id);
    if (!isPresent(state, actor) || !actor.at || !ground.covers(actor.at)) return false;
    if (id === by && (!centred || arm.range === "self")) return false;
    return !arm.selective || (options.only?.length ? options.only.includes(id) : actor.side !== side);
  });
  return { targets, spots: centred ? [ground.centre] : placesOf(board, targets), far, ground };
}

/** The chosen weapon, if it can be read. */
export function chosenArm({ state }: HexBoard, { by, options }: HexPlan): Arm | undefined {
  return unlessRefused(() => armOf(state, by, options.weapon));
}

export function aimAttack(board: HexBoard, plan: HexPlan, at: At): HexPlan {
  const arm = chosenArm(board, plan);
  const from = actorOf(board.state, plan.by).at;
  if (!arm || !from || !isArea(arm)) return plan;
  const options = { ...plan.options, hex: at };
  if (arm.target === "all") {
    if (arm.range === "line") options.hex = hexLine(from, at)[0] ?? at;
    if (arm.overreach && hexesBetween(from, at) > arm.reach) options.far = true;
  }
  return { ...plan, targets: [], options };
}

/** What an attack would cover. Until it is aimed at something in range, that is its range. */
export function attackArea(board: HexBoard, plan: HexPlan): Area | undefined {
  const arm = chosenArm(board, plan);
  const from = actorOf(board.state, plan.by).at;
  if (!arm || !from) return undefined;
  const sweep = unlessRefused(() => sweepOf(board, plan, arm));
  const range: Ground = { centre: from, radius: arm.reach, covers: (at) => reaches(board, from, at, arm) };
  const ground = sweep ? sweep.ground : range;
  const flight =
    sweep && arm.range === "shot" && !ground ? sweep.spots.flatMap((to) => hexLine(from, to)) : [];
  const covered =
    ground && ground.radius < BOUNDLESS
      ? hexesAround(ground.centre, Math.min(ground.radius, DRAWN_RADIUS)).filter(ground.covers)
      : [];
  const hexes = [...flight, ...covered, ...placesOf(board, sweep?.targets ?? [])];
  return { hexes: [...new Map(hexes.map((hex) => [String(hex), hex])).values()] };
}
