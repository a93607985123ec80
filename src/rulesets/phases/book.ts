import { actorOf } from "../shared/actors.ts";
import type { Book } from "../shared/book.ts";
import { dragWay } from "../shared/places.ts";
import { rulesOf } from "../shared/rules.ts";
import { ATTACK } from "./attack.ts";
import { foresee, land, REACT } from "./defence.ts";
import { ACTORS, WEAPON } from "./forms.ts";
import { GENERAL } from "./general.ts";
import { COMMANDS } from "./gm.ts";
import { bleed } from "./harm.ts";
import { budgetOf, marksOf } from "./marks.ts";
import type { Actions, PhasesGame } from "./model.ts";
import { MOVEMENT } from "./movement.ts";
import { OptionsSchema } from "./options.ts";
import { newTurn, opensRound, ORDER, scoreOf } from "./order.ts";
import { SHELL_ACTIONS } from "./shells.ts";
import { incapacityOf, isDead, speedOf } from "./stats.ts";
import { beginTurn, lapse, ORDER_ACTIONS, rollInitiative } from "./turn.ts";

const actions: Actions = {
  attack: ATTACK,
  react: REACT,
  ...ORDER_ACTIONS,
  ...MOVEMENT,
  ...GENERAL,
  ...SHELL_ACTIONS,
  ...COMMANDS,
};

const rules = rulesOf<PhasesGame>({
  ...ORDER,
  id: "phases",
  map: "metres",
  actions,
  opensWithPurchases: true,
  isReady: ({ roll }) => roll !== null,
  ready: rollInitiative,
  refill: (seat) => Object.assign(seat, { first: false, ambushed: false, turn: newTurn() }),
  passes: {
    // PH-12, PH-R11.
    count(state, id) {
      const actor = state.get("actors", id);
      return !actor || incapacityOf(actor) || state.get("seats", id)?.roll === null ? 0 : speedOf(actor);
    },
    refill: (seat) => (seat.turn = newTurn()),
  },
  beginTurn,
  foresee,
  land,
  endRound(play, id) {
    const { fullDefense, dazed } = actorOf(play.state, id);
    // The round's first turn has opened even if the GM skips it.
    if ((fullDefense || dazed || play.state.get("seats", id)?.held) && opensRound(play.state, id))
      lapse(play, id);
    return bleed(play, id);
  },
  endFight: ({ state }, id) =>
    Object.assign(state.edit("actors", id), { fullDefense: false, dazed: false, aim: 0 }),
  bound(actor) {
    for (const gauge of [actor.damage, actor.stress, actor.moxie]) gauge.value = Math.max(0, gauge.value);
    for (const count of ["wounds", "traumas", "aim"] as const) actor[count] = Math.max(0, actor[count]);
  },
});

export const phases: Book<PhasesGame> = {
  rules,
  map: "metres",
  pass: "phase",
  seconds: 3,
  actors: ACTORS,
  items: { weapon: WEAPON },
  actions,
  options: OptionsSchema,
  settings: { reach: 2, spread: 1 },
  isDead,
  score: scoreOf,
  marks: marksOf,
  budget: budgetOf,
  drag: dragWay,
};
