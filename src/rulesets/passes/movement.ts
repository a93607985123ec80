import { flagNote, totalNote } from "../../engine/notes.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorOf } from "../shared/actors.ts";
import { metresAlong } from "../shared/geometry.ts";
import { aimWay, requireClearWay } from "../shared/places.ts";
import { FIGHTERS, type Action } from "./model.ts";
import { sheetOf } from "./sheet.ts";
import { enterArcs } from "./suppression.ts";
import { boundSeat, inTurn } from "./turn.ts";

export const MOVEMENT_ACTIONS: Record<string, Action> = {
  // PS-B3: the rates are for the whole round, however many passes it has.
  move: inTurn(undefined, {
    icon: "person-walking",
    category: "movement",
    inputs: [
      { name: "metres", kind: "number" },
      { name: "into", kind: "actor", choices: FIGHTERS },
    ],
    aim: aimWay,
    play(play, deed) {
      const { state, stage } = play;
      const { by, options, notes } = deed;
      const { at, prone, walk, run } = sheetOf(state, by);
      const way = at && options.way ? [at, ...options.way] : [];
      const metres = options.metres ?? (at ? metresAlong(at, way) : 0);
      if (metres <= 0) refuse("needsWay");
      if (!options.override) {
        if (prone) refuse("prone", { actor: by });
        if (at) requireClearWay(stage, by, at, way.slice(1));
      }
      notes.push(totalNote("metres", Math.ceil(metres)));
      const seat = boundSeat(play, deed);
      if (seat) {
        const have = Math.max(0, Math.floor(run - seat.moved / 100));
        seat.moved += Math.round(metres * 100);
        if (seat.moved > run * 100) refuse("tooFar", { actor: by, have });
        if (seat.moved > walk * 100) notes.push(flagNote("running"));
      }
      const end = way.at(-1);
      if (end) state.edit("actors", by).at = end;
      enterArcs(play, deed, way);
    },
  }),
  stand: inTurn("simple", {
    icon: "person-arrow-up-from-line",
    category: "movement",
    kinds: ["character", "spirit"],
    usual: "timely",
    play({ state }, { by }) {
      if (!actorOf(state, by).prone) refuse("noChoice", { action: "stand" });
      state.edit("actors", by).prone = false;
    },
  }),
};
