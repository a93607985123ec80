import { flagNote, totalNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Step } from "../../engine/ruleset.ts";
import { fightOf } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import type { Input } from "../shared/book.ts";
import { HEX_DIRECTIONS, METRES_PER_HEX, hexLine, hexesBetween } from "../shared/geometry.ts";
import type { At } from "../shared/model.ts";
import { isBound } from "../shared/rules.ts";
import { payForPace, spend } from "./budget.ts";
import { advance } from "./leaving.ts";
import type { Actor, HexAction, HexBoard, HexDeed, HexGame, HexPlan, HexPlay } from "./model.ts";
import { LONGEST_PATH, SACRIFICES, type Options } from "./options.ts";
import { movOf } from "./sheet.ts";

const PACES = [1, 2, 3];

/** HX-3 to HX-6: multiply, then round. */
function hexesAt(actor: Readonly<Actor>, pace: number): number {
  return Math.floor((movOf(actor) * pace) / METRES_PER_HEX);
}

/** A path, with the slowest pace that covers it. */
function paced(actor: Readonly<Actor>, path: At[]): Options {
  return {
    path: path.slice(0, LONGEST_PATH),
    pace: PACES.find((pace) => path.length <= hexesAt(actor, pace)) ?? 3,
  };
}

function through({ state }: HexBoard, by: string, corners: At[]): Options {
  const actor = actorOf(state, by);
  const { at } = actor;
  return at
    ? paced(
        actor,
        corners.flatMap((to, i) => hexLine(corners[i - 1] ?? at, to)),
      )
    : {};
}

export function drag(board: HexBoard, by: string, way: At[]): Step<HexGame> {
  return { by, do: "move", with: through(board, by, way) };
}

/** A flyer passes over low obstacles. */
function isOpen({ stage }: HexBoard, { flying }: Readonly<Actor>, from: At, to: At): boolean {
  const obstacle = stage.obstacle(from, to);
  return obstacle === "none" || (obstacle === "low" && flying);
}

/** The shortest straight run off the battlefield, if it is within a full sprint. */
function wayOut(board: HexBoard, actor: Readonly<Actor>): At[] | undefined {
  const { at } = actor;
  if (!at) return undefined;
  for (let steps = 1; steps <= Math.min(hexesAt(actor, 3), LONGEST_PATH); steps++) {
    for (const [q, r] of HEX_DIRECTIONS) {
      const to: At = [at[0] + q * steps, at[1] + r * steps];
      if (!board.stage.contains(to) && isOpen(board, actor, at, to)) return hexLine(at, to);
    }
  }
  return undefined;
}

function travel(play: HexPlay, deed: HexDeed, flees: boolean): void {
  const { by, options, notes } = deed;
  const { pace = 1, disengage = false } = options;
  const actor = actorOf(play.state, by);
  const { at } = actor;
  if (!PACES.includes(pace)) refuse("badChoice", { action: "move" });
  spend(play, deed, "moves");
  const path = (at && (options.path ?? (flees ? wayOut(play, actor) : []))) ?? [];
  const end = path.at(-1);
  if (at && !flees && !end) refuse("needsHex");
  // A case's map has no edge, so there the end of the path counts as one.
  if (at && flees && !options.override && (!end || (play.setting.assisted && play.stage.contains(end))))
    refuse("noWayOut", { actor: by });
  const have = hexesAt(actor, pace);
  if (path.length > have && !options.override) refuse("tooFar", { actor: by, need: path.length, have });
  path.forEach((to, i) => {
    const from = path[i - 1] ?? at ?? to;
    if (hexesBetween(from, to) !== 1) refuse("brokenPath");
    if (!options.override && !isOpen(play, actor, from, to)) refuse("wayBlocked", { actor: by });
  });
  payForPace(play, deed, pace);
  // HX-12.
  if (disengage) spend(play, deed, "actives");
  if (at) notes.push(totalNote("hexes", path.length));
  if (pace > 1) notes.push(totalNote("pace", pace));
  if (disengage) notes.push(flagNote("disengage"));
  advance(play, deed.line, { mover: by, path, passed: [], flees }, disengage || options.override);
}

const inputs: Input<HexGame>[] = [
  { name: "pace", kind: "number", default: 1 },
  {
    name: "giveUp",
    kind: "choice",
    choices: SACRIFICES,
    required: true,
    when: ({ state }, plan) => plan.options.pace === 2 && isBound(state, plan),
  },
  { name: "disengage", kind: "flag" },
];

const walking = { category: "movement", time: "moves", when: "turn", inputs } as const;

function withWay(plan: HexPlan, way: Options): HexPlan {
  return { ...plan, targets: [], options: { ...plan.options, ...way } };
}

export const move: HexAction = {
  ...walking,
  icon: "person-running",
  usual: "always",
  cards: () => [{}, { with: { disengage: true }, terms: ["disengage"] }],
  aim: (board, plan, at) => withWay(plan, through(board, plan.by, [at])),
  area: (_board, { options }) => options.path && { hexes: options.path },
  play: (play, deed) => travel(play, deed, false),
};

export const escape: HexAction = {
  ...walking,
  icon: "door-open",
  aimsItself: true,
  aim(board, plan) {
    const actor = actorOf(board.state, plan.by);
    const path = wayOut(board, actor);
    return withWay(plan, path ? paced(actor, path) : {});
  },
  area: move.area,
  play: (play, deed) =>
    fightOf(play.state) ? travel(play, deed, true) : refuse("needsCombat", { action: "escape" }),
};
