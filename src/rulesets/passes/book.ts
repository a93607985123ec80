import { flagNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { rowsOf } from "../../engine/state.ts";
import { actorOf } from "../shared/actors.ts";
import type { Book } from "../shared/book.ts";
import { dragWay } from "../shared/places.ts";
import { rulesOf } from "../shared/rules.ts";
import { ATTACK_ACTIONS } from "./attack.ts";
import { DEFENCE_ACTIONS } from "./defence.ts";
import { DETECTION_COMMANDS, patrol } from "./detection.ts";
import { ACTOR_FORMS, ITEM_FORMS } from "./forms.ts";
import { HACKING_ACTIONS } from "./hacking.ts";
import { INITIATIVE_ACTIONS, newRound, newSeat, rank, rollInitiative } from "./initiative.ts";
import { foresee, land, spendEdgeAfter } from "./landing.ts";
import { MAGIC_ACTIONS } from "./magic.ts";
import { budget, marks } from "./marks.ts";
import type { Action, Actor, Game, Passes } from "./model.ts";
import { MOVEMENT_ACTIONS } from "./movement.ts";
import { OptionsSchema } from "./options.ts";
import { isDead, trackOf } from "./sheet.ts";
import { SKILL_ACTIONS } from "./skills.ts";
import { suppress } from "./suppression.ts";
import { beginTurn, catchUp, isOut, newTurn, payOwedTurn, scoreOf } from "./turn.ts";

const actions: Record<string, Action> = {
  ...ATTACK_ACTIONS,
  suppress,
  ...DEFENCE_ACTIONS,
  ...INITIATIVE_ACTIONS,
  "spend-edge": spendEdgeAfter,
  ...MOVEMENT_ACTIONS,
  ...MAGIC_ACTIONS,
  ...HACKING_ACTIONS,
  ...DETECTION_COMMANDS,
  ...SKILL_ACTIONS,
};

/** IC patrol (PS-26) and nausea wears off (PS-R10). */
function endRound(play: Game, id: string): Note[] {
  const actor = actorOf(play.state, id);
  if (actor.patrols) return patrol(play, id);
  return (["retching", "nausea"] as const).flatMap((state) => {
    const left = actor[state] ?? 0;
    if (left > 0) play.state.edit("actors", id)[state] = left - 1;
    return left === 1 ? flagNote(`${state}Ends`) : [];
  });
}

function bound(actor: Actor): void {
  const { physical, stun, hackers = {} } = actor;
  if (physical) physical.value = Math.max(0, physical.value);
  if (stun) stun.value = Math.max(0, Math.min(stun.value, trackOf(actor.wil)));
  for (const count of ["edgeSpent", "retching", "nausea", "defences", "progress", "services"] as const)
    if ((actor[count] ?? 0) < 0) actor[count] = 0;
  for (const intrusion of Object.values(hackers))
    for (const count of ["detection", "progress"] as const) intrusion[count] = Math.max(0, intrusion[count]);
}

export const passes: Book<Passes> = {
  rules: rulesOf<Passes>({
    id: "passes",
    map: "metres",
    actions,
    newSeat,
    rank,
    isOut,
    hasActions: ({ turn }) => turn.simple > 0 && !turn.sick,
    refill: (seat) => void Object.assign(seat, newRound()),
    isReady: ({ rolled }) => rolled,
    ready(play, id) {
      const notes = rollInitiative(play, id);
      catchUp(play, id);
      return notes;
    },
    opensWithPurchases: true,
    passes: {
      count: (state, id) => (isOut(state, id) ? 0 : (state.get("seats", id)?.passes ?? 0)),
      refill(seat) {
        seat.turn = newTurn();
        payOwedTurn(seat);
      },
    },
    beginTurn,
    foresee,
    land,
    endRound,
    endFight({ state }, id) {
      if (actorOf(state, id).retching) state.edit("actors", id).retching = 0;
    },
    bound,
  }),
  map: "metres",
  pass: "pass",
  seconds: 3,
  actors: ACTOR_FORMS,
  items: ITEM_FORMS,
  actions,
  options: OptionsSchema,
  settings: { passLimit: 4, rate: 5000 },
  isDead,
  score: scoreOf,
  marks,
  budget,
  drag: dragWay,
  areas: ({ state }) => rowsOf(state, "seats").flatMap(({ turn }) => turn.arc?.area ?? []),
};
