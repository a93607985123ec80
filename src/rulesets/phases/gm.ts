import { changeNote, flagNote, minusNote } from "../../engine/notes.ts";
import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { isRoundOpening } from "../../engine/state.ts";
import { requireFight } from "../../engine/turns.ts";
import { actorOf } from "../shared/actors.ts";
import { crash, takeDamage, takeStress } from "./harm.ts";
import type { Actions, PhasesDeed, PhasesPlay } from "./model.ts";
import { MOST_TARGETS } from "./options.ts";
import { isShell } from "./stats.ts";

const COMMAND = { when: "gm", targets: [1, MOST_TARGETS] } as const;

/** Nobody can answer the GM, so nothing is left pending. */
function forEach(
  play: PhasesPlay,
  { line, targets }: PhasesDeed,
  effect: (target: string, notes: Note[]) => void,
  ids: readonly string[] = targets,
): void {
  ids.forEach((target, index) => {
    const notes: Note[] = [];
    effect(target, notes);
    play.report({ line, index, target, notes });
  });
}

function harmCommand(icon: string, take: typeof takeDamage): Actions[string] {
  return {
    ...COMMAND,
    icon,
    category: "damage",
    inputs: [{ name: "amount", kind: "number", required: true }],
    play(play, deed) {
      const { amount = -1 } = deed.options;
      if (amount < 0) refuse("needsAmount");
      forEach(play, deed, (target, notes) => take(play, target, amount, notes));
    },
  };
}

/** PH-B15. The targets are the ambushers, and their enemies are surprised unless named as `alert`. */
function ambush(play: PhasesPlay, deed: PhasesDeed): void {
  const { state } = play;
  const { targets, options } = deed;
  requireFight(play);
  if (!isRoundOpening(state)) refuse("roundBegun");
  const seated = state.ids("seats").filter((id) => state.get("actors", id));
  if (seated.some((id) => state.get("seats", id)?.ambushed)) refuse("ambushSprung");
  const sides = targets.map((id) => actorOf(state, id).side);
  const spring = (id: string, notes: Note[]): void => {
    const seat = state.edit("seats", id);
    seat.ambushed = true;
    notes.push(minusNote("score", 30));
    if (sides.includes(actorOf(state, id).side) || options.alert?.includes(id)) return;
    seat.idle = seat.turn.surprised = true;
    notes.push(flagNote("surprised"));
  };
  forEach(
    play,
    deed,
    spring,
    seated.filter((id) => !targets.includes(id)),
  );
}

export const COMMANDS: Actions = {
  "apply-damage": harmCommand("burst", takeDamage),
  "apply-stress": harmCommand("brain", takeStress),
  "refill-moxie": {
    ...COMMAND,
    icon: "clover",
    category: "boost",
    play: (play, deed) =>
      forEach(play, deed, (target, notes) => {
        const { moxie, moxieMax } = play.state.edit("actors", target);
        const gain = Math.max(0, moxieMax - moxie.value);
        moxie.value += gain;
        notes.push(changeNote("moxie", gain));
      }),
  },
  ambush: {
    ...COMMAND,
    icon: "user-ninja",
    category: "preparation",
    inputs: [{ name: "alert", kind: "actors" }],
    play: ambush,
  },
  crash: {
    ...COMMAND,
    icon: "car-burst",
    category: "vehicle",
    play: (play, deed) =>
      forEach(play, deed, (target, notes) => {
        if (!isShell(actorOf(play.state, target))) refuse("needsShell", { target });
        crash(play, target, notes);
      }),
  },
};
