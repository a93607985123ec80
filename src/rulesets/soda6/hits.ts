import { deliver } from "../../engine/landing.ts";
import type { Note } from "../../engine/record.ts";
import { pendingId } from "../../engine/state.ts";
import { actorOf, turnOf } from "./actors.ts";
import { isHostile } from "./catalogue.ts";
import { rollCheck, stanceAgainst } from "./check.ts";
import { forecast, guardsOf, tally, type Wear } from "./defence.ts";
import { effectOf, effectsOf } from "./effects.ts";
import type { At, Hit, Soda6Play, Soda6State } from "./model.ts";
import { flagNote } from "../../engine/notes.ts";
import { reactAtOnce } from "./reactions.ts";
import { takePunishers } from "./triggers.ts";

export function newHit(
  play: Soda6Play,
  { deed, line }: At,
  by: string,
  target: string,
  action: string,
  parts: Partial<Hit>,
  index = play.newIndex(),
  key = play.newKey(),
): Hit {
  const hit: Hit = {
    deed,
    line,
    index,
    since: play.setting.seq,
    by,
    target,
    held: false,
    asked: false,
    answered: false,
    forecast: 0,
    action,
    riders: [],
    does: [],
    key,
    result: 0,
    extra: 0,
    guards: [],
    backfires: false,
    calm: turnOf(play.state, target) === undefined,
    notes: [],
    with: {},
  };
  return Object.assign(hit, parts);
}

/** Adds to a line of the card something that befell an actor along the way. */
export function aside(play: Soda6Play, { line }: At, target: string, notes: Note[], secret?: boolean): void {
  play.report({ line, index: play.newIndex(), target, notes, ...(secret && { secret }) });
}

/** The hit meets its target as `seen`: its defences, its resisting roll, and the reactions that need no asking. */
export function meet(play: Soda6Play, seen: Soda6State, hit: Hit, wear: Wear): void {
  const { by, target, trait, approach, resist } = hit;
  const victim = actorOf(seen, target);
  hit.guards = guardsOf(seen, hit, wear);
  if (effectOf(victim, "misled")) hit.misled = true;
  if (!hit.quiet && by !== target && (isHostile(hit) || trait === "probe")) {
    if (trait === "attack" && effectOf(victim, "charge")) hit.charging = true;
    const counter =
      approach && effectsOf(victim, "counter").find(([, effect]) => effect.with?.approach === approach);
    if (counter) hit.counter = counter[0];
  }
  if (resist) {
    const notes: Note[] = (hit.notes = [flagNote("resists")]);
    const flat = stanceAgainst(victim, approach);
    hit.against = rollCheck(
      play,
      { by: target, actor: victim, approach: resist, flat, defensive: true },
      notes,
    ).result;
  }
  reactAtOnce(play, hit);
  takePunishers(play, hit);
  tally(hit, wear);
}

/** Delivers one action's hits, then runs what follows from them. Returns the last that waits for an answer. */
export function send(play: Soda6Play, hits: readonly Hit[]): string | undefined {
  const sequels = hits.map((hit) => {
    hit.forecast = forecast(hit);
    return deliver(play, hit);
  });
  for (const after of sequels) after?.();
  const waiting = hits.findLast(({ asked }) => asked);
  return waiting && pendingId(waiting);
}
