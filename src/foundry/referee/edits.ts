import { rulesetOf } from "../rulesets.ts";
import { actorKey } from "../world/keys.ts";
import { submit } from "./channel.ts";

/**
 * Changes one of an actor's numbers by a difference, in the referee's queue, so that neither it nor an action
 * that lands meanwhile is lost. `path` is under `system`. With `bounded`, the rules keep the result in range.
 */
export async function editResource(
  actor: Actor.Implementation,
  path: string,
  by: number,
  bounded = false,
): Promise<void> {
  if (by === 0) return;
  if (game.users.activeGM && !actor.pack && rulesetOf(actor)) {
    const scene = actor.token?.parent?.id ?? undefined;
    await submit({ edit: actorKey(actor), path: path.split("."), by, bounded }, { scene });
  } else {
    // No action can land on it now.
    const stored = Number(foundry.utils.getProperty(actor._source.system, path));
    await actor.update({ [`system.${path}`]: stored + by });
  }
}
