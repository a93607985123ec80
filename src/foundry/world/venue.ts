import { ruleset } from "../rulesets.ts";
import type { DocumentState } from "./state.ts";

/** Where a request is played, and by which rules: on a scene, in a combat, both or neither. */
export interface Venue {
  ruleset: string;
  scene?: Scene.Implementation;
  combat?: Combat.Implementation;
}

/** The venue in which these actors play: a running combat of theirs, or else the scene's own. */
export function venueFor(
  ruleset: string,
  scene: Scene.Implementation | undefined,
  actors: readonly string[],
): Venue {
  const here = game.combats.filter(
    (combat) => combat.ruleset === ruleset && (!combat.scene || combat.scene === scene),
  );
  const seats = (combat: Combat.Implementation): boolean =>
    combat.combatants.some(({ key }) => actors.includes(key));
  const running = here.filter(({ started }) => started);
  return {
    ruleset,
    scene,
    combat: running.find(seats) ?? running.find(({ active }) => active) ?? here.find(seats),
  };
}

/** A combat that is linked to no scene is played where its tokens stand. */
export function venueOf(combat: Combat.Implementation): Venue {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => token !== null)?.token?.parent;
  return { ruleset: combat.ruleset, scene: scene ?? undefined, combat };
}

export function stateAt(venue: Venue): DocumentState {
  return ruleset(venue.ruleset).keeping.state(venue);
}
