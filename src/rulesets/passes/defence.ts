import { flagNote } from "../../engine/notes.ts";
import type { Note, Offer } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { usualAnswer } from "../shared/actors.ts";
import { strike } from "./damage.ts";
import type { Action, Blow, Game, Question, Rows } from "./model.ts";
import type { ANSWERS } from "./options.ts";
import { attempt, readFaces, requireEdge, type Pool, type Sequel } from "./pool.ts";
import { edgeLeft, rating, fighterOf, skillDice, weaponsOf, type Fighter } from "./sheet.ts";
import { forfeitTurn, inTurn, isHelpless, onceSeated, requireSeat, woundDice } from "./turn.ts";

type Answer = (typeof ANSWERS)[number];

/** The free defences against a blow, best first, each with its dice before modifiers. */
function guardsOf(state: Rows, id: string, sheet: Fighter, blow: Blow): [Answer, number][] {
  const { rea } = sheet;
  // PS-17, PS-R8
  if (blow.kind === "spell")
    return [["defend", sheet.wil + (blow.mental ? sheet.log : sheet.str) + rating(sheet, "counterspelling")]];
  // PS-14
  if (blow.kind === "suppression") return [["defend", rea + sheet.edge]];
  if (blow.kind !== "melee" || sheet.kind === "vehicle") return [["defend", rea]];
  // PS-B4
  const guards: [Answer, number][] = [
    ["defend", rea + skillDice(sheet, "dodge")],
    ["block", rea + skillDice(sheet, "unarmed")],
  ];
  const held = weaponsOf(state, id).filter(({ melee }) => melee);
  if (held.length > 0)
    guards.push(["parry", rea + Math.max(...held.map(({ skill }) => skillDice(sheet, skill)))]);
  return guards.sort((a, b) => b[1] - a[1]);
}

/** Every legal answer. The first is the best that costs nothing. */
function answersOf(guards: [Answer, number][], { kind }: Blow): Answer[] {
  const costly: Answer[] = kind === "spell" ? [] : [kind === "suppression" ? "take-cover" : "full-defense"];
  return [...guards.map(([answer]) => answer), ...costly, "none"];
}

/** In cover for the whole pass (PS-15). */
function isCovered(state: Rows, id: string, { kind }: Blow): boolean {
  return kind === "suppression" && state.get("seats", id)?.turn.covered === true;
}

export function defenceOffers({ state, setting }: Game, target: string, blow: Blow): Offer[] {
  const offer = (as: Answer): Offer => ({ action: "react", with: { as }, terms: [as] });
  // A scenario has a `react` step even where there is nothing to choose.
  if (isHelpless(state, target) || isCovered(state, target, blow))
    return setting.assisted ? [] : [{ ...offer("none"), usual: true }];
  const sheet = fighterOf(state, target);
  const answers = answersOf(guardsOf(state, target, sheet, blow), blow);
  const usual = usualAnswer(answers, sheet.reaction);
  const offers = answers.map((as) => ({ ...offer(as), usual: as === usual }));
  const [as = "defend"] = answers;
  const edges = edgeLeft(sheet) > 0 ? ["before", "ask"] : [];
  return [...offers, ...edges.map((edge) => ({ action: "react", with: { as, edge }, terms: [as, edge] }))];
}

export const DEFENCE: Sequel = {
  term: "defence",
  finish(play, test, { hits }, notes) {
    const { blow } = test;
    // Equal hits avoid it (PS-B4, PS-R5).
    if (!blow || blow.hits <= hits) return void notes.push(flagNote("avoided"));
    strike(
      play,
      test,
      { ...blow, dv: blow.dv + (blow.kind === "suppression" ? 0 : blow.hits - hits) },
      notes,
    );
  },
};

/** The modifiers of a defence against a weapon, which counts against the next (PS-7, PS-B4, PS-R3). */
function countDefence({ state }: Game, id: string, sheet: Fighter, blow: Blow, full: boolean): Partial<Pool> {
  const seat = state.get("seats", id);
  const earlier = Math.max(0, (seat ?? sheet).defences);
  state.amend(seat ? "seats" : "actors", id, { defences: earlier + 1 });
  const dodge = rating(sheet, "dodge");
  return {
    dodging: seat?.dodging && blow.kind === "ranged" ? dodge : 0,
    "full-defense": full || seat?.fullDefense ? dodge : 0,
    defences: -earlier,
  };
}

export function defend(play: Game, { target: by, line, answer }: Question, blow: Blow, notes: Note[]): void {
  const { state } = play;
  const sheet = fighterOf(state, by);
  const guards = guardsOf(state, by, sheet, blow);
  const chosen = isHelpless(state, by)
    ? "none"
    : (answer?.as ?? usualAnswer(answersOf(guards, blow), sheet.reaction));
  const as = isCovered(state, by, blow) ? "take-cover" : chosen;
  if (as !== "defend") notes.push(flagNote(as));
  if (as === "take-cover") {
    // PS-R6
    onceSeated(play, by, ({ turn }) => {
      if (!turn.covered) forfeitTurn(play, by);
      turn.covered = true;
    });
    return void notes.push(flagNote("avoided"));
  }
  const test = { by, line, targets: [], options: answer?.edge ? { edge: answer.edge } : {}, blow };
  if (as === "none") return DEFENCE.finish(play, test, readFaces([]), notes);
  const full = as === "full-defense";
  if (full)
    onceSeated(play, by, (seat) => {
      if (!seat.fullDefense) forfeitTurn(play, by);
      seat.fullDefense = true;
    });
  const pool: Pool = { base: guards.find(([guard]) => guard === (full ? "defend" : as))?.[1] ?? sheet.rea };
  if (blow.kind !== "spell") pool.wounds = woundDice(state, by);
  if (blow.kind === "ranged" || blow.kind === "melee")
    Object.assign(pool, countDefence(play, by, sheet, blow, full));
  attempt(play, DEFENCE, test, pool, notes);
}

export const DEFENCE_ACTIONS: Record<string, Action> = {
  react: {
    icon: "shield-halved",
    category: "defence",
    answers: ({ by }) => by,
    play(play, { by, question, options: { as = "defend", edge } }) {
      const { state } = play;
      const blow = question?.blow;
      if (!blow || !answersOf(guardsOf(state, by, fighterOf(state, by), blow), blow).includes(as))
        refuse("badChoice", { action: "react" });
      if (edge) requireEdge(play, by);
      question.answer = { as, ...(edge && { edge }) };
    },
  },
  "full-defense": inTurn("complex", {
    icon: "shield",
    category: "defence",
    usual: "always",
    play(play, { by }) {
      requireSeat(play, by, "full-defense").fullDefense = true;
    },
  }),
};
