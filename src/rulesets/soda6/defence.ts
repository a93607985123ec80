import type { Note } from "../../engine/record.ts";
import { refuse } from "../../engine/refusal.ts";
import { ACTIONS, RIDERS } from "./catalogue.ts";
import { effectsOf, removeEffect, wearPool, type Guard } from "./effects.ts";
import type { Actor, Approach, Hit, Soda6Play } from "./model.ts";
import type { ActionRow } from "./row.ts";

/** The order in which a check meets its target's defences (S-R5). */
const ORDER = ["emergency-defence", "preventHarm", "emergency-dodge", "maneuver"];
/** Pools lose only what they stop. Any other effect that a check meets is spent whole. */
const POOLS = new Set(["maneuver"]);

/** What a hostile check meets in this target. A weak point stops nothing: it is listed to be used up. */
export function guardsOf(target: Readonly<Actor>, approach: Approach | undefined, area: boolean): Guard[] {
  return effectsOf(target, "preventHarm", "maneuver", "weakPoint")
    .filter(
      ([, { kind }]) => !(kind === "preventHarm" && approach === "charm") && !(kind === "weakPoint" && area),
    )
    .map(([key, { kind, value }]) => ({ term: kind, value: kind === "weakPoint" ? 0 : value, key }));
}

export function addGuard(hit: Hit, guard: Guard): void {
  hit.guards = [...hit.guards, guard].sort((a, b) => ORDER.indexOf(a.term) - ORDER.indexOf(b.term));
}

export interface Weighed {
  row: ActionRow;
  /** The result less the defences, or 0 if a contest was lost. */
  effect: number;
  damage: number;
  /** How much each of the hit's guards stopped. */
  stopped: number[];
  notes: Note[];
}

/** The arithmetic from a hit's result to its effect. It reads the hit alone, so it can be shown beforehand. */
export function weigh(hit: Readonly<Hit>): Weighed {
  const row = ACTIONS.get(hit.action) ?? refuse("unknownAction", { detail: hit.action });
  const notes = [...hit.notes];
  if (hit.guards.length > 0 || hit.extra > 0)
    notes.push({ kind: "total", term: "incoming", value: hit.result });
  let effect = hit.result;
  const stopped = hit.guards.map(({ term, value }) => {
    if (term !== "weakPoint") notes.push({ kind: "minus", term, value });
    const part = Math.min(effect, value);
    effect -= part;
    return part;
  });

  if (hit.against !== undefined) {
    const won = effect > 0 && effect >= hit.against;
    notes.push(
      { kind: "total", term: "effect", value: effect },
      { kind: "flag", term: won ? "success" : "failure" },
    );
    if (!won) effect = 0;
  }
  const damage = row.trait === "attack" ? effect + hit.extra : 0;
  if (hit.extra > 0) notes.push({ kind: "plus", term: "all-out", value: hit.extra });
  if (row.trait === "attack") notes.push({ kind: "total", term: "damage", value: damage });
  if (hit.backfires) notes.push({ kind: "flag", term: "backfire" });
  else if (row.trait === "heal") notes.push({ kind: "total", term: "healing", value: effect });
  return { row, effect, damage, stopped, notes };
}

/** The damage that a pending hit will do when it lands. Lasting harm does none until the round ends. */
export function forecast(hit: Readonly<Hit>): number {
  return isLasting(hit) ? 0 : weigh(hit).damage;
}

export function isLasting(hit: Readonly<Hit>): boolean {
  return hit.riders.some((id) => RIDERS.get(id)?.lasting);
}

/** Uses up the effects that the hit met. In a shared slot several hits wear the same ones, and it adds up. */
export function wearGuards(play: Soda6Play, hit: Readonly<Hit>, { stopped }: Weighed): void {
  hit.guards.forEach(({ term, key }, place) => {
    if (key === undefined) return;
    if (POOLS.has(term)) wearPool(play, hit.target, key, stopped[place] ?? 0);
    else removeEffect(play, hit.target, key);
  });
}
