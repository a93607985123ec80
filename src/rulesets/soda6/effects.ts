import type { Actor, Soda6Play } from "./model.ts";
import type { Primitive, Trait } from "./row.ts";

/** When an effect ends, if it has not been used up before. */
export type Ending = "round" | "combat" | "never";

interface EffectRule {
  bans?: readonly Trait[];
  /** What it does to its bearer at each round's end. */
  ticks?: Primitive;
  /** It is only a mark, and its value means nothing. */
  mark?: true;
  /** It stays at value 0. */
  keptAtZero?: true;
}

const RULES = {
  hindrance: {},
  preventHarm: { keptAtZero: true },
  weakPoint: {},
  hidden: {},
  maneuver: {},
  haste: {},
  defending: { mark: true, bans: ["attack", "hinder", "move"] },
  dodged: { mark: true },
  lastingDamage: { ticks: { do: "damage" } },
  lastingHindrance: { ticks: { do: "effect", kind: "hindrance", ends: "never" } },
} as const;

export type EffectKind = keyof typeof RULES;
export const EFFECT_RULES: Readonly<Record<EffectKind, EffectRule>> = RULES;

export interface Effect {
  kind: EffectKind;
  value: number;
  ends: Ending;
  /** The number of the record that placed it. Pools are worn oldest first. */
  since: number;
  by?: string;
  /** A pinning hindrance also bars moving. */
  pin?: boolean;
}

/** One thing that stands between a check and its target: an effect under `key`, or a reaction. */
export interface Guard {
  term: string;
  value: number;
  key?: string;
}

/** The actor's effects of these kinds with their keys, oldest first. */
export function effectsOf(actor: Readonly<Actor>, ...kinds: readonly EffectKind[]): [string, Effect][] {
  const found: [string, Effect][] = [];
  for (const key in actor.effects) {
    const effect = actor.effects[key];
    if (effect && kinds.includes(effect.kind)) found.push([key, effect]);
  }
  return found.length > 1 ? found.sort(([, a], [, b]) => a.since - b.since) : found;
}

export function effectTotal(actor: Readonly<Actor>, kind: EffectKind): number {
  let total = 0;
  for (const [, { value }] of effectsOf(actor, kind)) total += value;
  return total;
}

export function isEffectKind(kind: string): kind is EffectKind {
  return Object.hasOwn(RULES, kind);
}

export function placeEffect(play: Soda6Play, id: string, effect: Omit<Effect, "since">): void {
  play.state.edit("actors", id).effects[play.newKey()] = { ...effect, since: play.setting.seq };
}

export function removeEffect(play: Soda6Play, id: string, key: string): void {
  Reflect.deleteProperty(play.state.edit("actors", id).effects, key);
}

/** Takes up to `amount` out of the actor's pools of one kind, oldest first. Returns what was taken. */
export function wearPools(play: Soda6Play, id: string, pools: [string, Effect][], amount: number): number {
  let left = amount;
  for (const [key] of pools) left -= wearPool(play, id, key, left);
  return amount - left;
}

export function wearPool(play: Soda6Play, id: string, key: string, amount: number): number {
  const pool = amount > 0 ? play.state.edit("actors", id).effects[key] : undefined;
  if (!pool) return 0;
  const worn = Math.min(pool.value, amount);
  pool.value -= worn;
  if (pool.value <= 0) removeEffect(play, id, key);
  return worn;
}
