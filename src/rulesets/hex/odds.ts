import { picked } from "../../engine/censor.ts";
import { bookOdds } from "../shared/book-odds.ts";
import { hex } from "./book.ts";
import { LEVELS, REGULAR } from "./percentile.ts";
import { conditionOf } from "./sheet.ts";

export const hexOdds = bookOdds(hex, {
  grades: { terms: LEVELS, passing: REGULAR },
  evident(real) {
    const condition = conditionOf(real);
    return {
      ...picked(real, ["flying", "escaped"]),
      ...(real.kind === "character" && {
        ...picked(real, ["majorWound", "prone", "alertPassives", "alertDice"]),
        knockedOut: condition === "unconscious",
      }),
      ...(condition === "dying" && { hp: { value: 0 } }),
    };
  },
});
