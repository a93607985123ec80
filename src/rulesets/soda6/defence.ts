import type { Note } from "../../engine/record.ts";
import { actorOf } from "./actors.ts";
import { isAggressive, isHostile } from "./catalogue.ts";
import { charge } from "./check.ts";
import {
  effectOf,
  effectsOf,
  hasEffects,
  originalKey,
  removeEffect,
  tallyOf,
  wearPool,
  type EffectKind,
  type Guard,
} from "./effects.ts";
import type { Hit, Soda6Play, Soda6State } from "./model.ts";
import { flagNote, minusNote, plusNote, totalNote } from "../../engine/notes.ts";

/** The order in which a check meets its target's defences (S-R5). */
const ORDER = [
  "block",
  "emergency-defence",
  "cover",
  "preventHarm",
  "preventMind",
  "emergency-dodge",
  "maneuver",
];
/** Pools lose only what they stop. Any other effect that a check meets is spent whole. */
const POOLS = new Set(["cover", "maneuver"]);

/** How much of each effect, by bearer and key, the earlier hits of one action have used. */
export type Wear = Map<string, number>;

/** The pools that shelter this actor, oldest first. */
export function coverOf(state: Soda6State, id: string): (Guard & { key: string; of: string })[] {
  return effectsOf(actorOf(state, id), "sheltered").flatMap(([twin, { by: of = "" }]) => {
    const key = originalKey(twin);
    const pool = state.get("actors", of)?.effects[key];
    return pool ? { term: "cover", value: pool.value, key, of } : [];
  });
}

/** What stands between a hit and its target. A guard of value 0 may be listed only to be used up. */
export function guardsOf(state: Soda6State, hit: Readonly<Hit>, wear: Wear): Guard[] {
  const { by, target, approach } = hit;
  const victim = actorOf(state, target);
  const guards: Guard[] = [];
  if (!hasEffects(victim) && !hasEffects(actorOf(state, by))) return guards;
  if (by !== target) {
    for (const [key, { about, with: named = {} }] of effectsOf(victim, "block")) {
      const foreseen = named.aspect
        ? hit.with.aspects?.includes(named.aspect)
        : approach && approach === named.approach;
      if (about === by) guards.push({ term: "block", value: foreseen ? 2 : 0, key });
    }
    // Sheltering somebody, or keeping up a hindrance, crosses no cover.
    const indirect = !hit.trait && hit.does.some((primitive) => primitive.do === "effect" && primitive.on);
    if (approach && !indirect) {
      const pools = [...coverOf(state, by), ...coverOf(state, target)];
      guards.push(
        ...pools.filter((pool) => !pools.some((other) => other !== pool && other.key === pool.key)),
      );
    }
  }
  if (approach && isHostile(hit)) {
    const kinds: EffectKind[] = [approach === "charm" ? "preventMind" : "preventHarm"];
    if (isAggressive(hit)) kinds.push("maneuver");
    if (!hit.area) kinds.push("weakPoint");
    for (const [key, { kind, value }] of effectsOf(victim, ...kinds))
      guards.push({ term: kind, value: kind === "weakPoint" ? 0 : value, key });
  }
  if (guards.length === 0) return guards;
  return sorted(
    guards.flatMap((guard) => {
      const used = wear.get(`${guard.of ?? target} ${guard.key}`);
      // A block lasts for the whole action.
      if (used === undefined || guard.term === "block") return guard;
      return POOLS.has(guard.term) && used < guard.value ? { ...guard, value: guard.value - used } : [];
    }),
  );
}

function sorted(guards: Guard[]): Guard[] {
  return guards.sort((a, b) => ORDER.indexOf(a.term) - ORDER.indexOf(b.term));
}

export function addGuard(hit: Hit, guard: Guard): void {
  hit.guards = sorted([...hit.guards, guard]);
}

/** Counts what this hit will use, so that the same action's next one does not meet it again. */
export function tally(hit: Readonly<Hit>, wear: Wear): void {
  if (hit.guards.length === 0) return;
  const { stopped } = weigh(hit);
  hit.guards.forEach(({ key, of = hit.target }, place) => {
    wear.set(`${of} ${key}`, (wear.get(`${of} ${key}`) ?? 0) + (stopped[place] ?? 0));
  });
}

export interface Weighed {
  /** The result less the defences, or 0 if a contest was lost. */
  effect: number;
  /** An attack's whole damage but what goes straight to life. */
  damage: number;
  /** The size of what it does: the damage for an attack, else the effect. */
  size: number;
  failed: boolean;
  /** How much each of the hit's guards stopped. */
  stopped: number[];
  notes: Note[];
}

function pastGuards(
  result: number,
  guards: readonly Guard[],
  notes: Note[],
): [effect: number, stopped: number[]] {
  let effect = result;
  const stopped = guards.map(({ term, value }) => {
    const halves = term === "block";
    if (value > 0 || !(halves || term === "weakPoint"))
      notes.push({ kind: halves ? "divide" : "minus", term, value });
    const part = halves && value > 0 ? effect - Math.floor(effect / value) : Math.min(effect, value);
    effect -= part;
    return part;
  });
  return [effect, stopped];
}

/** The arithmetic from a hit's result to its effect. It reads the hit alone, so it can be shown beforehand. */
export function weigh(hit: Readonly<Hit>): Weighed {
  const { against, resolve, trait } = hit;
  const notes = [...hit.notes];
  if (hit.guards.length > 0 || hit.extra > 0) notes.push(totalNote("incoming", hit.result));
  let [effect, stopped] = pastGuards(hit.result, hit.guards, notes);
  let failed = hit.failed ?? false;
  if (against !== undefined) {
    const enough = Math.max(1, against);
    if (effect < enough && resolve) {
      notes.push(plusNote("resolve", resolve.bonus));
      [effect, stopped] = pastGuards(hit.result + resolve.bonus, hit.guards, []);
    }
    failed = effect < enough;
    notes.push(totalNote("effect", effect), flagNote(failed ? "failure" : "success"));
  }
  if (failed || hit.declined) effect = 0;
  const damage = trait === "attack" ? damageOf(hit, effect, notes) : 0;
  if (hit.backfires) notes.push(flagNote("backfire"));
  else if (trait === "heal" && hit.result > 0) notes.push(totalNote("healing", effect));
  return { effect, damage, size: trait === "attack" ? damage : effect, failed, stopped, notes };
}

/** S-R6. Holding back spares armor and life, and not the part that is made attribute damage. */
function damageOf(
  { charged, extra, spared, with: { converted = 0 } }: Readonly<Hit>,
  effect: number,
  notes: Note[],
): number {
  let damage = effect;
  if (charged?.cap === undefined) damage = charged ? charge(damage, notes) : damage;
  else if (damage > charged.cap) {
    notes.push(minusNote("charge", damage - charged.cap));
    damage = charged.cap;
  }
  damage += extra;
  if (extra > 0) notes.push(plusNote("all-out", extra));
  if (spared) {
    const held = Math.min(spared, Math.max(0, damage - converted));
    damage -= held;
    notes.push(minusNote("hold-back", held));
  }
  notes.push(totalNote("damage", damage));
  return damage;
}

/** What goes straight to life, unless it is held back too. */
export function pierceOf({ spared = 0, result, extra, with: { pierce = 0 } }: Readonly<Hit>): number {
  return spared > result + extra ? 0 : pierce;
}

/** The damage that a pending hit will do when it lands. Lasting harm does none until the round ends. */
export function forecast(hit: Readonly<Hit>): number {
  return hit.trait === "attack" && hit.does[0]?.do === "damage" ? weigh(hit).damage + pierceOf(hit) : 0;
}

/** Uses up the effects that the hit met. In a shared slot several hits wear the same ones, and it adds up. */
export function wearGuards(
  play: Soda6Play,
  hit: Readonly<Hit>,
  { stopped, notes }: Weighed,
  later: (() => void)[],
): void {
  hit.guards.forEach(({ term, key, of = hit.target }, place) => {
    if (key === undefined) return;
    const wear = (): void => {
      if (!POOLS.has(term)) return removeEffect(play, of, key);
      const worn = wearPool(play, of, key, stopped[place] ?? 0);
      if (term !== "maneuver" || worn === 0 || effectOf(actorOf(play.state, of), term)) return;
      const value = (tallyOf(play, of, "fallSpeed").value += hit.with.downs ?? 0);
      notes.push(totalNote("fallSpeed", value));
    };
    // One that the attacker itself made earlier in the slot lands after the hits.
    if (play.state.get("actors", of)?.effects[key]) wear();
    else later.push(wear);
  });
}
