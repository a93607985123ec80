import type { Note } from "../../engine/record.ts";
import { rulesetOf } from "../rulesets.ts";
import { actorByKey } from "./keys.ts";

// What this user may know: all that any of their characters knows. The GM owns everybody.

export function owns(key: string | undefined): boolean {
  return game.user.isGM || (key !== undefined && actorByKey(key)?.isOwner === true);
}

/** False for an actor who hides from all of the user's characters. */
export function perceives(key: string): boolean {
  return owns(key) || (rulesetOf(actorByKey(key))?.showing.perceives?.(key) ?? true);
}

/** Its stats: those of a sheet that the user may read, or what the rules tell, such as an ally's. */
export function knowsNumbers(key: string): boolean {
  const actor = actorByKey(key);
  if (game.user.isGM || actor?.testUserPermission(game.user, "OBSERVER")) return true;
  return rulesetOf(actor)?.showing.knowsNumbers(key) ?? false;
}

/** Whether the user may read a note on an entry whose actor's numbers are, or are not, `known`. */
export function readsNote({ veiled }: Note, known: boolean): boolean {
  return typeof veiled === "string" ? knowsNumbers(veiled) : !veiled || known;
}
