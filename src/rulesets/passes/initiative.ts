import { changeNote, flagNote, modifierNotes, totalNote, veiled } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { fightOf, isRoundOpening } from "../../engine/state.ts";
import { FIGHTERS, type Action, type Deed, type Game, type Place, type Rows } from "./model.ts";
import { plainRoll, requireEdge, spendEdge } from "./pool.ts";
import { initiativeOf, isDown, sheetOf, woundsOf } from "./sheet.ts";
import { beginTurn, inTurn, isOut, isUnspent, newTurn, payOwedTurn, requireSeat, scoreOf } from "./turn.ts";

type Round = Pick<Place, "rolled" | "score" | "glitch" | "passes" | "dodging" | "moved" | "tried" | "turn">;

/** Purchases last one round (PS-R1). */
export function newRound(): Round {
  return {
    rolled: false,
    score: 0,
    glitch: "none",
    passes: 0,
    dodging: false,
    moved: 0,
    tried: [],
    turn: newTurn(),
  };
}

export function newSeat(): Place {
  const lasting = { defences: 0, fullDefense: false, owed: 0, delayed: false, aimed: false };
  return { slot: 0, ended: false, lingers: false, ...lasting, ...newRound() };
}

function passLimit({ stage }: Game): number {
  return Math.max(1, Math.floor(Number(stage.settings.passLimit)) || 1);
}

/** PS-3, PS-B2 */
export function rollInitiative(play: Game, id: string): Note[] {
  const { state } = play;
  const sheet = sheetOf(state, id);
  const seat = state.edit("seats", id);
  if (sheet.defences) {
    seat.defences += sheet.defences;
    state.edit("actors", id).defences = 0;
  }
  seat.idle = true;
  if (!sheet.acts || isDown(sheet) || !FIGHTERS.includes(sheet.kind)) return [];
  const { initiative, passes } = initiativeOf(sheet);
  const notes = [veiled(totalNote("initiative", initiative))];
  const { hits, glitch } = plainRoll(play, id, "hits", initiative, notes);
  seat.passes = Math.max(1, Math.min(passes, passLimit(play)) - Number(glitch === "critical"));
  Object.assign(seat, { rolled: true, score: initiative + hits, glitch });
  const wounds = woundsOf(sheet);
  if (seat.passes >= (fightOf(state)?.pass ?? 1)) delete seat.idle;
  if (seat.score >= wounds) payOwedTurn(seat);
  return [...notes, ...modifierNotes("wounds", -wounds), totalNote("score", seat.score - wounds)];
}

/** Edge goes first, a critical glitch last, and a glitch loses ties (PS-B2, PS-B8). */
export function rank(state: Rows, id: string): number[] {
  const seat = state.get("seats", id);
  const tier = seat?.turn.first ? 2 : Number(seat?.glitch !== "critical");
  return [tier, scoreOf(state, id) ?? 0, Number(seat?.glitch === "none")];
}

/** What is bought as a round opens (PS-R1). Going below 0 is allowed, with a warning (PS-R2). */
function purchase(
  id: string,
  icon: string,
  cost: number,
  gain: (play: Game, seat: Place, deed: Deed) => void,
): Action {
  return {
    icon,
    category: "preparation",
    kinds: FIGHTERS,
    usual: "timely",
    play(play, deed) {
      const { by, notes } = deed;
      const seat = requireSeat(play, by, id);
      if (!isRoundOpening(play.state) && !deed.options.override) refuse("needsOpening", { action: id });
      gain(play, seat, deed);
      seat.score -= cost;
      const score = scoreOf(play.state, by) ?? 0;
      notes.push(...modifierNotes("score", -cost), totalNote("score", score));
      if (score < 0) notes.push(flagNote("belowZero"));
    },
  };
}

function gainPass(play: Game, seat: Place, { by, notes }: Deed): void {
  if (++seat.passes > passLimit(play)) refuse("passLimit", { actor: by, need: passLimit(play) });
  notes.push(changeNote("passes", 1));
}

export const INITIATIVE_ACTIONS: Record<string, Action> = {
  // PS-4
  "buy-pass": purchase("buy-pass", "forward", 10, gainPass),
  // PS-5
  "buy-dodging": purchase("buy-dodging", "person-running", 5, (_, seat, { by, notes }) => {
    if (seat.dodging) refuse("limitReached", { actor: by, action: "buy-dodging" });
    seat.dodging = true;
    notes.push(flagNote("dodging"));
  }),
  // PS-B8
  "edge-pass": purchase("edge-pass", "clover", 0, (play, seat, deed) => {
    requireEdge(play, deed.by);
    spendEdge(play, deed.by, deed.notes);
    gainPass(play, seat, deed);
  }),
  "go-first": {
    icon: "bolt",
    category: "boost",
    kinds: FIGHTERS,
    play(play, { by, notes }) {
      const seat = requireSeat(play, by, "go-first");
      if (seat.slot || seat.idle || seat.turn.first || isOut(play.state, by))
        refuse("needsUnspent", { actor: by });
      requireEdge(play, by);
      spendEdge(play, by, notes);
      seat.turn.first = true;
    },
  },
  // PS-B3
  delay: inTurn(undefined, {
    icon: "hourglass-half",
    category: "preparation",
    play(play, { by }) {
      const seat = requireSeat(play, by, "delay");
      if (!isUnspent(seat)) refuse("needsUnspent", { actor: by });
      seat.ended = seat.delayed = true;
    },
  }),
  "act-now": {
    icon: "hand",
    category: "preparation",
    kinds: FIGHTERS,
    when: "cutIn",
    usual: "timely",
    play(play, { by }) {
      if (!requireSeat(play, by, "act-now").delayed || isOut(play.state, by))
        refuse("needsDelayed", { actor: by });
      beginTurn(play, by);
    },
  },
};
