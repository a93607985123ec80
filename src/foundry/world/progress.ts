import { currentSlot, isAwaited } from "../../engine/order.ts";
import { waitingHits, type WaitingHit } from "../referee/journal.ts";
import { DocumentState } from "./state.ts";
import { sceneInPlay } from "./tokens.ts";
import { stateAt, venueFor, type Venue } from "./venue.ts";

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
}

export function mayKnow(waiting: WaitingHit): boolean {
  return game.user.isGM || (waiting.open && !waiting.hit.secret);
}

export function progressOf(venue: Venue): Progress {
  const state = stateAt(venue);
  const { rules } = state.binding;
  const acting = currentSlot(rules, state);
  const progress: Progress = {
    state,
    acting: new Set(acting),
    awaited: new Set(acting.filter((id) => isAwaited(rules, state, id, true))),
    asked: new Map(),
    incoming: new Map(),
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

const viewed = new Map<string, Progress>();

/** One ruleset's progress on the scene in view. Every token asks for it, so it is kept until something changes. */
export function viewedProgress(ruleset: string): Progress {
  const { combat } = game;
  const scene = sceneInPlay();
  const progress =
    viewed.get(ruleset) ??
    progressOf(
      combat?.started && combat.ruleset === ruleset
        ? { ruleset, scene, combat }
        : venueFor(ruleset, scene, []),
    );
  viewed.set(ruleset, progress);
  return progress;
}

/** The progress at a venue, to show or to plan by. Mostly that is the one in view, which has been read already. */
export function shownProgress(venue: Venue): Progress {
  const kept = viewedProgress(venue.ruleset);
  const { scene, combat } = kept.state.venue;
  return scene === venue.scene && combat === venue.combat ? kept : progressOf(venue);
}

export function forgetProgress(): void {
  viewed.clear();
}
