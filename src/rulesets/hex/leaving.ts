import { flagNote } from "../../engine/notes.ts";
import type { Offer } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Landed } from "../../engine/ruleset.ts";
import { fightOf } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import { hexesBetween } from "../shared/geometry.ts";
import type { At } from "../shared/model.ts";
import { sendTo } from "../shared/rules.ts";
import { manoeuvreOf, sendBlow } from "./blows.ts";
import type { Blow, HexAction, HexBoard, HexPlay, Row, Way } from "./model.ts";
import { byInitiative, isOut } from "./order.ts";
import { onlookers } from "./reactions.ts";
import { isAble, requireAble } from "./sheet.ts";
import { TOUCH, reaches, requireReach } from "./targeting.ts";
import { armNote, armOf, requireLoaded, unlessRefused, weaponsOf } from "./weapons.ts";

/** Those who could still hinder the mover, in initiative order. At a table, neutral and hidden tokens keep out of it. */
function watchersOf({ state, setting }: HexPlay, { mover, passed }: Way): string[] {
  const { side } = actorOf(state, mover);
  const watchers = onlookers(state).filter((id) => {
    const actor = state.get("actors", id);
    if (actor?.kind !== "character" || !actor.at || actor.hidden || actor.side === side) return false;
    return (
      !(setting.assisted && [side, actor.side].includes("neutral")) &&
      !passed.includes(id) &&
      !isOut(state, id)
    );
  });
  return byInitiative(state, watchers);
}

/** Walks until the path ends or an enemy gets its chance (HX-7, HX-R5). A disengaging mover is `unhindered`. */
export function advance(play: HexPlay, line: number, way: Way, unhindered = false): void {
  const { state, stage } = play;
  const { mover, path } = way;
  if (!isAble(state.get("actors", mover))) return;
  const watchers = unhindered ? [] : watchersOf(play, way);
  const actor = state.edit("actors", mover);
  for (const [step, next] of path.entries()) {
    const leaves = (at: At | null): boolean =>
      !!at && hexesBetween(at, next) > 1 && reaches(play, at, actor.at, TOUCH);
    const target = watchers.find((id) => leaves(actorOf(state, id).at));
    if (target !== undefined) {
      const rest = { ...way, path: path.slice(step), passed: [...way.passed, target] };
      return sendTo(play, { by: mover, line }, play.newIndex(), { target, way: rest });
    }
    actor.at = next;
  }
  // HX-36.
  const gone = way.flees || (actor.at !== null && !stage.contains(actor.at));
  actor.escaped = (gone && fightOf(state)?.id) || "";
  if (gone) play.report({ line, index: play.newIndex(), target: mover, notes: [flagNote("escaped")] });
}

function blockOf(board: HexBoard, by: string, target: string): Blow {
  // HX-9.
  if (!requireAble(board.state, by).flying && actorOf(board.state, target).flying)
    refuse("needsFlying", { actor: by, target });
  return manoeuvreOf(board, by, target, "block");
}

function partingOf(board: HexBoard, by: string, target: string, weapon?: string): Blow {
  requireAble(board.state, by);
  const arm = armOf(board.state, by, weapon);
  if (arm.range !== "melee") refuse("needsMelee", { actor: by });
  requireLoaded(board.state, by, arm);
  requireReach(board, by, target, arm);
  return { arm, bonus: 0 };
}

/** A parting attack with the first weapon that can make one. */
function readyParting(board: HexBoard, { by, target }: Readonly<Row>): Blow | undefined {
  if (!board.state.get("actors", target)) return undefined;
  return weaponsOf(board.state, target)
    .map(({ id }) => unlessRefused(() => partingOf(board, target, by, id)))
    .find(Boolean);
}

export function leavingOffers(board: HexBoard, row: Readonly<Row>): Offer[] {
  const { by, target } = row;
  const parting = readyParting(board, row);
  const offers: Offer[] = [];
  if (unlessRefused(() => blockOf(board, target, by)))
    offers.push({ action: "block", targets: [by], terms: [] });
  if (parting) offers.push({ action: "parting", targets: [by], with: { weapon: parting.arm.id }, terms: [] });
  return offers.length > 0
    ? [...offers, { action: "react", with: { as: "none" }, terms: ["passes"], usual: true }]
    : [];
}

/** Whoever is not asked takes the parting attack, which costs nothing, unless its standing answer is `none`. */
export function landLeaving(play: HexPlay, row: Readonly<Row>, goOn: () => void): Landed {
  const { target, line, way } = row;
  const habit = play.state.get("actors", target)?.reaction;
  const blow =
    row.blow ?? (row.answered || habit === "ask" || habit === "none" ? undefined : readyParting(play, row));
  if (!blow) return { notes: [flagNote("passes")], after: goOn };
  return {
    notes: blow.goal ? [flagNote("block")] : [flagNote("parting"), armNote(blow.arm)],
    after: () => sendBlow(play, { by: target, line }, blow, [row.by], way),
  };
}

function hindrance(icon: string, blowOf: typeof partingOf): HexAction {
  return {
    icon,
    category: "damage",
    targets: [0, 1],
    answers: ({ by }) => by,
    play(play, { by, targets, options, question }) {
      if (!question || question.roll !== undefined || targets.some((id) => id !== question.by))
        refuse("nobodyLeaving", { actor: by });
      question.blow = blowOf(play, by, question.by, options.weapon);
    },
  };
}

export const block = hindrance("hand", blockOf);
export const parting = hindrance("hand-fist", partingOf);
