import { nameNote } from "../../engine/notes.ts";
import type { Offer } from "../../engine/record.ts";
import { refusalOf, refuse } from "../../engine/refusal.ts";
import { candidates, fightOf, pendingId, rowsOf } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import { alertOf, editCharacter, requireLeft, spend } from "./budget.ts";
import type { Answer, HexAction, HexBoard, HexPlan, HexPlay, HexState, Row } from "./model.ts";
import { REACTIONS, type Options } from "./options.ts";
import { chanceOf, isAble, isPresent, requireAble } from "./sheet.ts";
import { TOUCH, reaches, requireReach } from "./targeting.ts";
import { armOf, requireLoaded, spendRound, unlessRefused, weaponsOf } from "./weapons.ts";

/** The other rows of the same attack roll. */
export function siblingsOf(state: HexState, row: Readonly<Row>): Readonly<Row>[] {
  return rowsOf(state, "pending").filter(
    ({ deed, roll, index }) => deed === row.deed && roll === row.roll && index !== row.index,
  );
}

/** The reaction that a plan stands for, if the rules allow it against this row. */
function answerOf(board: HexBoard, plan: HexPlan, row: Readonly<Row>): Answer {
  const { state } = board;
  const { by, options } = plan;
  const { as = "none", paid = true, alertDie = false } = options;
  if (as === "none") return { as };
  const unfit = (): never => refuse("unfitReaction", { actor: by, term: as });
  const actor = requireAble(state, by);
  const { blow } = row;
  if (!blow || as === "cover" || actor.kind === "vehicle") return unfit();
  // HX-R9, HX-R5.
  if (row.covered !== undefined && as !== "guard") unfit();
  if (blow.goal && as !== "dodge" && as !== "fight-back") unfit();
  if (paid) requireLeft(state, plan, "passives");
  if (alertDie && alertOf(actor, "alertDice") === 0) refuse("notAlert", { actor: by });
  if (as === "dodge") return { as, paid, alertDie };
  const arm = armOf(state, by, options.weapon);
  if (as !== "guard") {
    // HX-15, HX-21, HX-R10.
    if (!paid) refuse("mustPay", { term: as });
    const melee = blow.arm.range === "melee";
    if (by === row.by || (as === "offset" ? melee || blow.arm.offset === "never" : !melee)) unfit();
    if (as !== "offset") {
      if (arm.range !== "melee") refuse("needsMelee", { actor: by });
      requireReach(board, by, row.by, arm);
    }
    requireLoaded(state, by, arm);
  }
  return { as, paid, alertDie, arm };
}

/** Declares a reaction and pays for it (HX-R4). */
export function declare(play: HexPlay, plan: HexPlan, row: Readonly<Row>): Answer {
  const answer = answerOf(play, plan, row);
  if (answer.paid) spend(play, plan, "passives");
  if (answer.arm && answer.as !== "guard") spendRound(play, answer.arm);
  const character = answer.alertDie && editCharacter(play, plan.by);
  if (character) character.alertDice--;
  return answer;
}

/** HX-17. Gives the coverer's own row, if the same roll is aimed at it too (HX-18). */
function requireCover(board: HexBoard, plan: HexPlan, row: Readonly<Row>): Readonly<Row> | undefined {
  const { state } = board;
  const { by } = plan;
  const actor = requireAble(state, by);
  const siblings = siblingsOf(state, row);
  const own = siblings.find(({ target, covered }) => target === by && covered === undefined);
  // HX-R4: one reaction for each attack roll.
  const reacted = [row, ...siblings]
    .flatMap((each) => [each, ...(each.waiting ?? [])])
    .some((each) => each !== own && (each.target === by || each.covered === by));
  const coverable = row.roll !== undefined && !row.blow?.goal && row.covered === undefined;
  if (!coverable || reacted || by === row.by || actor.kind === "vehicle" || !isPresent(state, actor))
    refuse("unfitReaction", { actor: by, term: "cover" });
  if (plan.options.paid === false) refuse("mustPay", { term: "cover" });
  requireLeft(state, plan, "passives");
  requireReach(board, by, row.target);
  return own;
}

function cover(play: HexPlay, plan: HexPlan, row: Row): void {
  const own = requireCover(play, plan, row);
  spend(play, plan, "passives");
  if (own) {
    play.state.remove("pending", pendingId(own));
    play.report({
      line: own.line,
      index: own.index,
      target: row.target,
      notes: [nameNote("coveredBy", plan.by)],
    });
    row.doubled = true;
    row.waiting = [...(row.waiting ?? []), ...(own.waiting ?? [])];
  }
  Object.assign(row, { covered: row.target, target: plan.by, answered: false });
  delete row.audience;
}

/** Those who might cover somebody. In a fight only the seats are searched. */
export function onlookers(state: HexState): readonly string[] {
  return state.ids(fightOf(state) ? "seats" : "actors");
}

const asking = (state: HexState, id: string): number[] | undefined =>
  state.get("actors", id)?.reaction === "ask" ? [0] : undefined;

/** The onlookers who want to be asked. */
export function askersIn({ state, rules }: HexPlay): string[] {
  const likely = fightOf(state) ? candidates(state, { id: asking, rank: asking }) : onlookers(state);
  return likely.filter((id) => rules.asks(state, id));
}

export function coverersOf(board: HexBoard, row: Readonly<Row>, among: readonly string[]): string[] {
  const { side, at } = actorOf(board.state, row.target);
  return among.filter((by) => {
    const ally = board.state.get("actors", by);
    if (!at || !ally?.at || ally.side !== side || ally.hidden) return false;
    return reaches(board, ally.at, at, TOUCH) && !refusalOf(() => requireCover(board, planFor(by), row));
  });
}

export function planFor(by: string, options: Options = {}): HexPlan {
  return { by, targets: [], options };
}

/** A reaction with the first weapon that makes it legal. A guard takes the best shield. */
function wayOf(board: HexBoard, row: Readonly<Row>, as: Options["as"], paid: boolean): Options | undefined {
  let weapons = as === "dodge" ? undefined : weaponsOf(board.state, row.target);
  if (as === "guard")
    weapons = weapons?.filter(({ guardValue }) => guardValue > 0).sort((a, b) => b.guardValue - a.guardValue);
  const ways = weapons?.map(({ id }) => ({ as, paid, weapon: id })) ?? [{ as, paid }];
  return ways.find((way) => unlessRefused(() => answerOf(board, planFor(row.target, way), row)));
}

/** Each legal reaction, paid before unpaid. */
function choicesOf(board: HexBoard, row: Readonly<Row>, only?: string): Options[] {
  return REACTIONS.filter((as) => only === undefined || as === only).flatMap((as): Options[] =>
    as === "none" ? [{ as }] : [true, false].flatMap((paid) => wayOf(board, row, as, paid) ?? []),
  );
}

/** What a target does unasked: its standing answer if that is legal, else the free defence with the better chance. */
export function usualChoice(board: HexBoard, row: Readonly<Row>): Options {
  const actor = actorOf(board.state, row.target);
  const [named] = choicesOf(board, row, actor.reaction);
  if (named) return named;
  const [dodge, guard] = [wayOf(board, row, "dodge", false), wayOf(board, row, "guard", false)];
  const guards = guard && armOf(board.state, row.target, guard.weapon).chance > chanceOf(actor, "dodge");
  return (guards ? guard : (dodge ?? guard)) ?? { as: "none" };
}

export function reactionOffers(play: HexPlay, row: Readonly<Row>): Offer[] {
  const actor = play.state.get("actors", row.target);
  if (!actor) return [];
  const usual = usualChoice(play, row);
  const offers = choicesOf(play, row).flatMap((options): Offer[] => {
    const { as = "none", paid } = options;
    const terms = paid === false ? [as, "unpaid"] : [as];
    const offer = { action: "react", with: options, terms };
    const alert = as !== "none" && isAble(actor) && alertOf(actor, "alertDice") > 0;
    return [
      as === usual.as && paid === usual.paid ? { ...offer, usual: true } : offer,
      ...(alert ? [{ ...offer, with: { ...options, alertDie: true }, terms: [...terms, "alertDie"] }] : []),
    ];
  });
  for (const by of coverersOf(play, row, onlookers(play.state)))
    offers.push({ action: "react", by, targets: [row.target], with: { as: "cover" }, terms: ["cover"] });
  // A table is not asked a question that has one answer. A scenario gives every answer.
  return offers.length > 1 || !play.setting.assisted ? offers : [];
}

export const react: HexAction = {
  icon: "shield-halved",
  category: "defence",
  time: "passive",
  targets: [0, 1],
  answers: ({ by, targets, options }) => (options.as === "cover" ? (targets[0] ?? by) : by),
  play(play, deed) {
    const { question } = deed;
    if (!question) return;
    if (deed.options.as === "cover") cover(play, deed, question);
    else question.answer = declare(play, deed, question);
  },
};
