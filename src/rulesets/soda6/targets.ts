import { refuse } from "../../engine/refusal.ts";
import { actorOf, distance, isDead } from "./actors.ts";
import { effectsOf, effectTotal } from "./effects.ts";
import type { Soda6Play } from "./model.ts";
import type { ActionRow } from "./row.ts";

/**
 * Whom the action reaches. `view` is the game as the actor sees it. Deaths are read from `play`, because
 * nobody dies of a shared slot's hits before it closes.
 */
export function selectTargets(
  play: Soda6Play,
  view: Soda6Play,
  by: string,
  row: ActionRow,
  named: readonly string[],
  area: boolean,
): string[] {
  const actor = actorOf(view.state, by);
  const reaches = (id: string): boolean => distance(view, actor, actorOf(view.state, id)) <= (row.range ?? 0);
  const lives = (id: string): boolean => !isDead(actorOf(play.state, id));
  for (const target of named) if (!reaches(target)) refuse("outOfRange", { actor: by, target });
  if (area) return view.state.ids("actors").filter((id) => reaches(id) && lives(id));

  if (named.length > 1) refuse("oneTarget", { action: row.id });
  const target = named[0] ?? (row.target === "other" ? refuse("needsTarget", { action: row.id }) : by);
  const victim = actorOf(view.state, target);
  if (row.target === "self" && target !== by) refuse("selfOnly", { action: row.id });
  if (!lives(target)) refuse("targetDead", { target });
  if (victim.side !== actor.side) {
    if (row.target === "ally") refuse("notAlly", { actor: by, target });
    if (effectTotal(victim, "hidden") > actor.approaches.sense) refuse("unnoticed", { actor: by, target });
  }
  for (const primitive of row.does) {
    if (primitive.do === "clear" && effectsOf(victim, ...primitive.kinds).length === 0)
      refuse("nothingToClear", { target });
  }
  return [target];
}

export function requireDestination(view: Soda6Play, by: string, to: string | undefined): void {
  if (to === undefined) refuse("needsDestination");
  const gap = view.stage.gap(actorOf(view.state, by).zone, to) ?? refuse("unknownZone", { detail: to });
  if (gap !== 1) refuse(gap === 0 ? "sameZone" : "zoneTooFar", { actor: by });
}
