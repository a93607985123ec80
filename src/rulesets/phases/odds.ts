import { picked } from "../../engine/censor.ts";
import { bookOdds } from "../shared/book-odds.ts";
import { phases } from "./book.ts";
import { incapacityOf, isBleeding } from "./stats.ts";

export const phasesOdds = bookOdds(phases, {
  grades: { terms: ["failure", "success"], passing: 1 },
  evident: (real, { dur }) => ({
    ...picked(real, ["wounds", "traumas", "prone", "dazed", "fullDefense", "aim"]),
    ...picked(real, ["cover", "aboard", "pace", "operator"]),
    unconscious: incapacityOf(real) !== undefined,
    damage: { value: isBleeding(real) ? dur + 1 : 0 },
  }),
  seat(seat, real) {
    Object.assign(seat, picked(real, ["first", "held"]), { roll: real.roll === null ? null : 0 });
    Object.assign(seat.turn, picked(real.turn, ["surprised", "tie"]));
  },
});
