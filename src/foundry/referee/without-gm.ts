import type { Refusal } from "../../engine/refusal.ts";
import { rulesetOf } from "../rulesets.ts";
import { hasSecrets } from "../secrets/records.ts";
import { writeTogether } from "../version.ts";
import { actorByKey } from "../world/keys.ts";
import { owns } from "../world/sight.ts";
import { actorWrites } from "./actor-writes.ts";
import { cardWrites } from "./card-writes.ts";
import { hasRows } from "./commit.ts";
import { draft, refusalsFrom } from "./referee.ts";
import { stepsOf, type Request } from "./request.ts";

/** With no referee, a plain check still rolls: outside the order, and only if it touches nobody else. It has no undo. */
export async function withoutGm(request: Request): Promise<Refusal[]> {
  const noGm = [{ reason: "noGm" }];
  const steps = stepsOf(request.intent);
  const rules = rulesetOf(actorByKey(steps[0]?.by ?? ""));
  if (!rules || steps.some((step) => step.do !== "check" || step.targets?.length || !owns(step.by)))
    return noGm;
  try {
    const venue = { ruleset: rules.id, scene: game.scenes.get(request.scene) };
    const { entry, refusals } = await draft(request, game.user, { venue, combat: "" });
    if (!entry) return refusals;
    const changes = entry.beats.flatMap((beat) => beat.changes);
    if (hasSecrets(entry) || changes.some(({ table, id }) => table !== "actors" || !owns(id))) return noGm;
    // The number is not this record's to stamp: the next that a GM writes will have it.
    await writeTogether([...cardWrites({ ...entry, seq: 0 }), ...actorWrites(entry, false)].filter(hasRows));
    return refusals;
  } catch (error) {
    return refusalsFrom(error);
  }
}
