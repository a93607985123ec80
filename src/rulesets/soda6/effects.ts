import { actorOf, alter, editActor } from "./actors.ts";
import type { Actor, Attribute, Soda6Play } from "./model.ts";
import { HEALED, type Carried, type Ending } from "./options.ts";
import type { Primitive, Trait } from "./row.ts";

export type { Ending };

interface EffectRule {
  bans?: readonly Trait[];
  /** What it does to its bearer at each round's end. */
  ticks?: Primitive;
  /** It is only a mark, and its value means nothing. */
  mark?: true;
  /** It stays at value 0. */
  keptAtZero?: true;
  /** It remembers the inputs of the action that placed it. */
  remembers?: true;
  /** Energy due as each round opens. */
  upkeep?: number;
  /** The action whose pose it is, as `predict` and `see-through` name it. */
  pose?: string;
  /** The action to name in `cancel`, and the energy that cancelling costs. */
  cancel?: readonly [action: string, fee: number];
  prevention?: true;
  /** Its value times this has been added to the attribute in `stat`, and comes off again with it. */
  alters?: 1 | -1;
}

const PREVENTION = { keptAtZero: true, prevention: true } as const;
const MARK = { mark: true } as const;
const PLAN = { mark: true, remembers: true } as const;

const RULES = {
  hindrance: {},
  weakPoint: { keptAtZero: true },
  /** Whoever has one is airborne. */
  maneuver: { cancel: ["fly", 0] },
  cover: {},
  sheltered: MARK,
  preventHarm: PREVENTION,
  preventEscape: PREVENTION,
  preventStealth: PREVENTION,
  preventMind: PREVENTION,
  preventSanity: PREVENTION,
  preventTampering: { ...PREVENTION, remembers: true },

  haste: {},
  initiative: {},
  headStart: MARK,
  boost: { keptAtZero: true },
  resolve: { keptAtZero: true },
  snipe: {},
  inspiration: MARK,
  charge: { ...PLAN, pose: "charge" },
  focus: { pose: "focus" },
  reserve: { ...MARK, upkeep: 1, pose: "reserve" },
  stance: { ...PLAN, pose: "stance" },
  counter: { ...PLAN, upkeep: 1, pose: "counter", cancel: ["counter", 0] },
  holdGround: { remembers: true, bans: ["move"], pose: "hold-ground" },
  block: PLAN,
  delayed: { remembers: true, cancel: ["delayed-action", 1] },
  sustaining: { ...PLAN, cancel: ["sustain", 0] },
  defending: { mark: true, bans: ["attack", "assault", "hinder", "move"] },
  dodged: MARK,
  baffled: MARK,

  hidden: { remembers: true },
  ambush: { keptAtZero: true, remembers: true },
  misled: MARK,
  pointedOut: { keptAtZero: true },
  openGround: {},
  exposed: MARK,
  scouted: MARK,
  predicted: PLAN,

  lastingDamage: { remembers: true, ticks: { do: "damage" } },
  lastingHindrance: { remembers: true, ticks: { do: "effect", kind: "hindrance", ends: "never" } },
  lastingHealing: { remembers: true, ticks: { do: "heal", stats: HEALED } },

  /** Unlike a hindrance, only `struggle` wears it down. */
  restriction: { bans: ["move"] },
  /** One way that the actor's free moves have gone in a round. */
  heading: PLAN,
  /** Its value is the standard actions paid so far for the action that it names. */
  underway: { remembers: true },
  fallSpeed: { keptAtZero: true, bans: ["move"] },
  escape: { keptAtZero: true, remembers: true },
  pursuit: {},
  escaped: MARK,
  frozen: MARK,
  station: PLAN,
  driveGuard: PREVENTION,

  attributeDamage: { alters: -1 },
  altered: { alters: 1 },
  card: PLAN,
  actionCard: PLAN,
  summoner: MARK,
  saving: { ...MARK, cancel: ["save", 0] },
  saved: MARK,
  killerMedic: MARK,
  twoFaced: MARK,
  sideEffect: MARK,
  missingOrgan: PLAN,
  createdOrgan: PLAN,
  /** Its value is the hours until the next surgery. */
  operated: {},
} as const;

export type EffectKind = keyof typeof RULES;
export const EFFECT_RULES: Readonly<Record<EffectKind, EffectRule>> = RULES;
export const EFFECT_KINDS = Object.keys(RULES).filter(isEffectKind);
export const LASTING = ["lastingDamage", "lastingHindrance", "lastingHealing"] as const;

export function kindsWith(property: keyof EffectRule): EffectKind[] {
  return EFFECT_KINDS.filter((kind) => EFFECT_RULES[kind][property] !== undefined);
}

export interface Effect {
  kind: EffectKind;
  value: number;
  ends: Ending;
  /** The number of the record that placed it. Pools are worn oldest first. */
  since: number;
  by?: string;
  /** The other actor that it concerns. */
  about?: string;
  /** A pinning hindrance also bars moving. */
  pin?: boolean;
  /** Only the GM and the owners of the actor in `by` may see it. */
  secret?: boolean;
  stat?: Attribute;
  with?: Carried;
  /** The actors that bear its twin, which ends with it. */
  twins?: string[];
}

/** One thing that stands between a check and its target: an effect under `key`, or a reaction. */
export interface Guard {
  term: string;
  value: number;
  key?: string;
  /** Who bears the effect, if not the target. */
  of?: string;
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

/** One of the actor's effects of this kind, and with `about` one that concerns that actor. */
export function effectOf(
  actor: Partial<Pick<Actor, "effects">>,
  kind: EffectKind,
  about?: string,
): Effect | undefined {
  for (const key in actor.effects) {
    const effect = actor.effects[key];
    if (effect?.kind === kind && (about === undefined || effect.about === about)) return effect;
  }
  return undefined;
}

export function hasEffects({ effects }: Readonly<Actor>): boolean {
  return Object.keys(effects).length > 0;
}

export function effectTotal(actor: Readonly<Actor>, kind: EffectKind): number {
  let total = 0;
  for (const key in actor.effects) {
    const effect = actor.effects[key];
    if (effect?.kind === kind) total += effect.value;
  }
  return total;
}

export function isEffectKind(kind: string): kind is EffectKind {
  return Object.hasOwn(RULES, kind);
}

export function placeEffect(
  play: Soda6Play,
  id: string,
  effect: Omit<Effect, "since">,
  key = play.newKey(),
): void {
  editActor(play, id).effects[key] = { ...effect, since: play.setting.seq };
}

export function editEffect(play: Soda6Play, id: string, key: string): Effect | undefined {
  return play.state.get("actors", id)?.effects[key] && editActor(play, id).effects[key];
}

/** A twin is found under its original's key with one more letter, so neither needs a search. */
export function twinKey(key: string): string {
  return `${key}t`;
}

export function originalKey(key: string): string {
  return key.slice(0, -1);
}

export function placeTwin(play: Soda6Play, by: string, key: string, target: string, kind: EffectKind): void {
  const original = editEffect(play, by, key);
  if (!original) return;
  const { ends, secret, twins = [] } = original;
  if (!twins.includes(target)) original.twins = [...twins, target];
  placeEffect(play, target, { kind, ends, value: 0, by, ...(secret && { secret }) }, twinKey(key));
}

export function removeEffect(play: Soda6Play, id: string, key: string): void {
  const effect = editEffect(play, id, key);
  if (!effect) return;
  Reflect.deleteProperty(editActor(play, id).effects, key);
  const { alters } = EFFECT_RULES[effect.kind];
  if (alters && effect.stat) alter(play, id, effect.stat, -alters * effect.value);
  for (const twin of effect.twins ?? []) removeEffect(play, twin, twinKey(key));
  // S-R18: with the last maneuver gone, a fall starts at speed 1.
  if (effect.kind === "maneuver" && !effectOf(actorOf(play.state, id), "maneuver"))
    tallyOf(play, id, "fallSpeed").value ||= 1;
}

export function clearEffects(play: Soda6Play, id: string, ...kinds: readonly EffectKind[]): void {
  for (const [key] of effectsOf(actorOf(play.state, id), ...kinds)) removeEffect(play, id, key);
}

/** The actor's oldest effect of this kind, to change in place. If it has none, it gets one of value 0 for the combat. */
export function tallyOf(play: Soda6Play, id: string, kind: EffectKind): Effect {
  const { effects } = editActor(play, id);
  const [[key] = [kind]] = effectsOf(actorOf(play.state, id), kind);
  return (effects[key] ??= { kind, value: 0, ends: "combat", since: play.setting.seq });
}

/** Takes up to `amount` out of these pools of the actor's, in turn. Returns what was taken. */
export function wearPools(play: Soda6Play, id: string, pools: [string, Effect][], amount: number): number {
  let left = amount;
  for (const [key] of pools) left -= wearPool(play, id, key, left);
  return amount - left;
}

export function wearPool(play: Soda6Play, id: string, key: string, amount: number): number {
  const pool = amount > 0 ? editEffect(play, id, key) : undefined;
  if (!pool) return 0;
  const worn = Math.min(pool.value, amount);
  pool.value -= worn;
  const { alters } = EFFECT_RULES[pool.kind];
  if (alters && pool.stat) alter(play, id, pool.stat, -alters * worn);
  // A fall that has been slowed to 0 goes on.
  if (pool.value <= 0 && pool.kind !== "fallSpeed") removeEffect(play, id, key);
  return worn;
}
