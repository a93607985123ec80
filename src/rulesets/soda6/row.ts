import type { EffectKind, Ending } from "./effects.ts";
import type { Approach } from "./model.ts";
import type { Healed } from "./options.ts";

export type Category =
  | "general"
  | "damage"
  | "variation"
  | "boost"
  | "hindrance"
  | "defence"
  | "preparation"
  | "healing"
  | "movement";

/** What an action counts as, for bans, riders and reactions. */
export type Trait = "attack" | "hinder" | "heal" | "move";

/** A fixed price, the amount that the user names, all that is left, or half of it. */
export type Price = number | "amount" | "all" | "half";

export type Cost = Partial<Record<"energy" | "life" | "armor" | "xp", Price>>;

/** What an action does to each target. Each takes the action's effect as its size. */
export type Primitive =
  | { do: "damage" }
  | { do: "heal"; stats: readonly Healed[] }
  | { do: "effect"; kind: EffectKind; ends: Ending }
  | { do: "clear"; kinds: readonly EffectKind[] }
  | { do: "relocate" };

export interface Check {
  approaches: readonly Approach[];
  /** A contest is resisted in any approach. A difficulty is the one that the user names, if any. */
  against?: "contest" | "difficulty";
}

interface Row {
  id: string;
  category: Category;
  cost?: Cost;
}

interface Playable extends Row {
  /** The result is a check, a plain die of this size, or failing both the amount named. */
  check?: Check;
  die?: number;
}

export interface ActionRow extends Playable {
  time: "standard" | "free";
  trait?: Trait;
  /** `other` has no default. `ally` and `anyone` default to the actor. */
  target: "self" | "ally" | "anyone" | "other";
  /** In zones; 0 if absent. */
  range?: number;
  /** Refused while the actor still has an effect of this kind. */
  unique?: EffectKind;
  does: readonly Primitive[];
  /** The effect that it leaves instead, under the `lasting` rider. */
  lastsAs?: EffectKind;
}

export interface RiderRow extends Row {
  time: "rider";
  on: readonly Trait[];
  /** Each divides the result, rounding down. */
  divide?: readonly number[];
  area?: "all";
  lasting?: true;
  /** Each point of energy that it costs adds 1 damage. */
  energyToDamage?: true;
}

export interface ReactionRow extends Playable {
  time: "reaction";
  on: readonly Trait[];
  /** The effect that it leaves on its user during a fight. With `unique`, that also bars a second use. */
  leaves: { kind: EffectKind; ends: Ending };
  unique?: EffectKind;
  /** Divides its result outside combat. */
  divideWhenCalm?: number;
}

export type CatalogueRow = ActionRow | RiderRow | ReactionRow;
