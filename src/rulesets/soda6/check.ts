import { turnIsOver } from "../../engine/order.ts";
import type { Note } from "../../engine/record.ts";
import { actorOf, shift, turnOf } from "./actors.ts";
import { effectsOf, wearPools } from "./effects.ts";
import type { Approach, Soda6Play } from "./model.ts";

export interface Modifier {
  term: string;
  value: number;
  /** The id of the aspect behind it. */
  ref?: string;
}

export interface CheckRequest {
  by: string;
  approach: Approach;
  flat?: readonly Modifier[];
  divide?: readonly Modifier[];
  /** Resisting and dodging pass the actor's own hindrance by. */
  defensive?: boolean;
  /** The game as whoever declared the action sees it, if that differs (S-R11). */
  view?: Soda6Play;
}

export interface Rolled {
  face: number;
  result: number;
}

/** A d0 is 0 and a d1 is 1: neither is rolled (S-9). */
export function rollDie(play: Soda6Play, by: string, term: string, size: number, notes: Note[]): number {
  const value = size > 1 ? play.roll(by, size) : Math.max(0, size);
  notes.push({ kind: "die", term, size, value });
  return value;
}

/** One check, in the order of S-R4: the die, flat changes, divisions, then hindrance. */
export function rollCheck(play: Soda6Play, request: CheckRequest, notes: Note[]): Rolled {
  const { by, approach, flat = [], divide = [] } = request;
  const actor = actorOf(play.state, by);
  const size = actor.approaches[approach];
  const face = rollDie(play, by, approach, size, notes);

  let result = face;
  const { weakness } = request.view ? actorOf(request.view.state, by) : actor;
  if (weakness > 0) {
    result -= weakness;
    notes.push({ kind: "minus", term: "weakness", value: weakness });
  }
  for (const modifier of flat) {
    result += modifier.value;
    notes.push({ kind: "plus", ...modifier });
  }
  result = Math.max(0, result);
  for (const divisor of divide) {
    result = Math.floor(result / divisor.value);
    notes.push({ kind: "divide", ...divisor });
  }
  const hindered = request.defensive ? 0 : wearPools(play, by, effectsOf(actor, "hindrance"), result);
  if (hindered > 0) notes.push({ kind: "minus", term: "hindrance", value: hindered });
  result -= hindered;
  notes.push({ kind: "total", term: "result", value: result });

  if (size > 1 && face === size) rewardMaxRoll(play, by, notes);
  return { face, result };
}

/** S-8 and S-R9: experience always, and one more action a round, next round if the turn is over. */
function rewardMaxRoll(play: Soda6Play, by: string, notes: Note[]): void {
  notes.push({ kind: "flag", term: "maxRoll" });
  shift(play, by, "xp", 1, notes);
  if (turnOf(play.state, by)?.maxRolled !== false) return;
  const turn = play.state.edit("seats", by);
  turn.maxRolled = true;
  const late = turnIsOver(play.state, turn);
  turn[late ? "carry" : "actions"]++;
  notes.push({ kind: "change", term: late ? "nextAction" : "action", value: 1 });
}
