import { flagNote } from "../../engine/notes.ts";
import type { Book, Mark } from "../shared/book.ts";
import { countMarks, marksFor } from "../shared/marks.ts";
import { rulesOf } from "../shared/rules.ts";
import { actions } from "./actions.ts";
import { landBlow, waitingNotes } from "./blows.ts";
import { alertOf, lapseAlert, leftOf } from "./budget.ts";
import { character, vehicle, weapon } from "./forms.ts";
import { advance, landLeaving, leavingOffers } from "./leaving.ts";
import type { HexBoard, HexGame } from "./model.ts";
import { drag } from "./movement.ts";
import { OptionsSchema } from "./options.ts";
import { isOut, newSeat, rank, ready, standingOf } from "./order.ts";
import { reactionOffers } from "./reactions.ts";
import { conditionOf, hasEscaped, isDead } from "./sheet.ts";
import { bound, clingToLife } from "./wounds.ts";

const rules = rulesOf<HexGame>({
  id: "hex",
  map: "hex",
  actions,
  newSeat,
  rank,
  isOut,
  bound,
  ready,
  isReady: ({ number }) => number > 0,
  hasActions: ({ turn }) => turn.moves > 0 || turn.actives > 0,
  // The counts come from the sheet, so `ready` fills them.
  refill: () => undefined,
  beginTurn: lapseAlert,
  endRound: clingToLife,

  endFight(play, id) {
    lapseAlert(play, id);
    const actor = play.state.edit("actors", id);
    if (actor.kind === "character") actor.fell = 0;
  },

  foresee: (play, row) =>
    row.roll === undefined
      ? { notes: [flagNote("leaving")], offers: leavingOffers(play, row) }
      : { notes: waitingNotes(row), offers: reactionOffers(play, row) },

  land(play, row) {
    const goOn = (): void => row.way && advance(play, row.line, row.way);
    return row.roll !== undefined && row.blow
      ? landBlow(play, row, row.blow, goOn)
      : landLeaving(play, row, goOn);
  },
});

function marks({ state }: HexBoard, id: string): Mark[] {
  const actor = state.get("actors", id);
  if (!actor) return [];
  const condition = conditionOf(actor);
  if (condition === "dead") return [{ term: actor.kind === "vehicle" ? "wrecked" : condition }];
  return marksFor({
    [condition]: condition !== "ok",
    ...(actor.kind === "character" && { majorWound: actor.majorWound, prone: actor.prone }),
    flying: actor.flying,
    escaped: hasEscaped(state, actor),
    alertPassives: alertOf(actor, "alertPassives"),
    alertDice: alertOf(actor, "alertDice"),
  });
}

export const hex: Book<HexGame> = {
  rules,
  map: "hex",
  actors: { character, vehicle },
  items: { weapon },
  actions,
  options: OptionsSchema,
  settings: { unpaidReaction: ["losesTies", "penaltyDie"] },
  isDead,
  score: (state, id) => standingOf(state, id)[0],
  marks,
  budget: ({ state }, id) =>
    state.get("seats", id) && state.get("actors", id) ? countMarks(leftOf(state, id)) : [],
  drag,
};
