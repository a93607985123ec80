import { currentSlot, isAwaited } from "../../engine/order.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { waitingHits, type WaitingHit } from "../referee/journal.ts";
import { DocumentState, venueFor, type Venue } from "./state.ts";
import { rowsOf } from "../../engine/state.ts";

/** How far play has got, as the tracker, the tokens and the hand show it. */
export interface Progress {
  state: DocumentState;
  /** The members of the current slot, and those of them who are not done. */
  acting: Set<string>;
  awaited: Set<string>;
  /** The hits that wait for each target's answer, by pending id. */
  asked: Map<string, [string, WaitingHit][]>;
  /** Damage on its way to each target, as far as this user may know. */
  incoming: Map<string, number>;
  /** The seat of everybody who is in a vehicle. The driver's is 0. */
  aboard: Map<string, number>;
}

export function mayKnow(waiting: WaitingHit): boolean {
  return game.user.isGM || (waiting.open && !waiting.hit.secret);
}

export function progressOf(venue: Venue): Progress {
  const state = new DocumentState(venue);
  const acting = currentSlot(soda6, state);
  const progress: Progress = {
    state,
    acting: new Set(acting),
    awaited: new Set(acting.filter((id) => isAwaited(soda6, state, id, true))),
    asked: new Map(),
    incoming: new Map(),
    aboard: new Map(
      rowsOf(state, "actors").flatMap(({ occupants = [] }) => occupants.map((key, seat) => [key, seat])),
    ),
  };
  for (const [id, waiting] of waitingHits()) {
    if (!state.get("pending", id)) continue;
    const { target, asked, forecast, audience } = waiting.hit;
    // A question to the GM is about a secret.
    if (asked && (audience !== "gm" || game.user.isGM))
      progress.asked.set(target, [...(progress.asked.get(target) ?? []), [id, waiting]]);
    if (mayKnow(waiting)) progress.incoming.set(target, (progress.incoming.get(target) ?? 0) + forecast);
  }
  return progress;
}

let viewed: Progress | undefined;

/** The progress on the scene in view. Every token asks for it, so it is kept until something changes. */
export function viewedProgress(): Progress {
  const scene = canvas.scene ?? undefined;
  return (viewed ??= progressOf(game.combat?.started ? { scene, combat: game.combat } : venueFor(scene, [])));
}

export function forgetProgress(): void {
  viewed = undefined;
}
