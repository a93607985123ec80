import { picked } from "../../engine/censor.ts";
import { bookOdds } from "../shared/book-odds.ts";
import { passes } from "./book.ts";
import { intrusionsOf } from "./detection.ts";
import { isDown, trackOf } from "./sheet.ts";

export const passesOdds = bookOdds(passes, {
  evident: (real, { bod }, sight) => ({
    ...picked(real, ["prone", "retching"]),
    ...(real.nausea && { nausea: 1 }),
    ...(isDown(real) && { physical: { value: trackOf(bod) } }),
    // A hacker's cards have told how far they have got, but not whether they have been noticed.
    ...(real.hackers && {
      hackers: Object.fromEntries(
        intrusionsOf(real)
          .filter(([hacker]) => sight.knows(hacker))
          .map(([hacker, own]) => [`@${hacker}`, { ...own, detection: 0, spotted: false }]),
      ),
    }),
  }),
  seat(seat, real) {
    Object.assign(seat, picked(real, ["rolled", "passes", "dodging", "fullDefense", "owed", "delayed"]));
    Object.assign(seat.turn, picked(real.turn, ["covered"]));
  },
});
