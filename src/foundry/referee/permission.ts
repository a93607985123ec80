import { standingSince } from "../../engine/history.ts";
import { refuse } from "../../engine/refusal.ts";
import { actorByKey } from "../world/keys.ts";
import type { Entry } from "./journal.ts";
import { actorsOf, type Request } from "./request.ts";

/** The record in which a deed was declared. */
export function declarationOf(history: readonly Entry[], deed: string): Entry | undefined {
  return history.find(({ beats }) => beats.some((beat) => beat.deed === deed && beat.lines.length > 0));
}

/** Refuses what the sender may not ask for. A GM may ask for anything. */
export function requirePermission(request: Request, sender: User.Stored, history: readonly Entry[]): void {
  const { intent } = request;
  if (sender.isGM) return;
  if (
    "rewind" in intent ||
    ("undo" in intent && intent.cascade) ||
    ("steps" in intent && intent.steps.some(({ by }) => by === undefined))
  )
    refuse("gmOnly");
  for (const actor of actorsOf(intent)) {
    if (actorByKey(actor)?.testUserPermission(sender, "OWNER") === false) refuse("notYours", { actor });
  }
  if ("undo" in intent) {
    const declaration = declarationOf(history, intent.undo) ?? refuse("tooOld");
    // A card that the rules made by themselves has another id than the request that led to it.
    if (declaration.sender !== sender.id || declaration.id !== intent.undo) refuse("notYourCard");
  }
}

/** The first roll is final (S-9), so taking back dice is for the GM to allow. */
export function needsApproval({ intent }: Request, sender: User.Stored, history: readonly Entry[]): boolean {
  if (sender.isGM || !("undo" in intent)) return false;
  return standingSince(history, [intent.undo]).some(
    ({ beat }) => beat.deed === intent.undo && beat.dice.length > 0,
  );
}
