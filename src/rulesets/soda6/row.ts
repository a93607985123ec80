import type { Category } from "../shared/categories.ts";
import type { EffectKind } from "./effects.ts";
import type { Approach, AspectTag, Place, Resource, Stat } from "./model.ts";
import type { Need } from "./needs.ts";
import type { Ending, Healed, Options } from "./options.ts";

/**
 * What an action counts as, for bans, riders and reactions.
 * - `assault` deals no damage, but counts as an attack for bans, focus and hiding.
 * - `coerce` is hostile without being an attack or a hinder.
 * - `probe` studies its target, and starts no fight.
 */
export const TRAITS = ["attack", "assault", "hinder", "coerce", "probe", "heal", "move"] as const;
export type Trait = (typeof TRAITS)[number];

/**
 * A fixed price; the amount that the user names; all that is left; half of it; 1 for each hit held back;
 * the price that the GM lists for the purchase; or the fee for the effect cancelled.
 */
export type Price = number | "amount" | "all" | "half" | "perSpared" | "listed" | "fee";

/** `chosen` is paid from the stat that the user names. */
export type Cost = Partial<Record<"energy" | "life" | "armor" | "xp" | "chosen", Price>>;

/** The steps that have code of their own. */
export type Special =
  | "ambush"
  | "seeThrough"
  | "summon"
  | "harvest"
  | "transplant"
  | "revive"
  | "rest"
  | "unlock"
  | "buy"
  | "predict"
  | "shelter"
  | "scatter"
  | "stride"
  | "climb"
  | "soar"
  | "flee"
  | "chase"
  | "station"
  | "farTeleport"
  | "board"
  | "alight"
  | "takeWheel"
  | "turn"
  | "drive"
  | "brake";

/** What an action does to each target. Each takes the action's effect as its size, unless it has its own. */
export type Primitive = { size?: number } & (
  | { do: "damage" }
  /** With `dice`, the actor rolls the damage once for all whom it is `on`. */
  | { do: "sanity"; dice?: readonly [count: number, size: number]; on?: "participants" | "witnesses" }
  | { do: "heal"; stats: readonly Healed[] }
  /** Healing of one stat that cannot be split. */
  | { do: "restore"; stat: Resource | "chosen" }
  /** A gain or loss that is neither damage nor healing. With `overflows`, what exceeds the maximum is kept. */
  | { do: "shift"; stat: Stat; overflows?: boolean }
  /** Changes the chosen die size or maximum for a while, by its entry in `sizes` if it has one. */
  | { do: "alter"; ends: Ending; sizes?: Partial<Record<Resource, number>> }
  /** Wears down the target's effects of this kind, oldest first; by default, its attribute damage. */
  | { do: "treat"; kind?: EffectKind }
  /**
   * On the target; or on the actor or everyone in its zone, and then about the target. A `twin` goes on the
   * target and ends with the actor's effect. With `replaces`, the actor's earlier ones of the kind go.
   */
  | {
      do: "effect";
      kind: EffectKind;
      ends: Ending;
      on?: "self" | "zone";
      twin?: EffectKind;
      replaces?: boolean;
    }
  /** Removes the effect named, or the oldest of these kinds, or `all` of them. */
  | { do: "clear"; kinds: readonly EffectKind[]; all?: boolean }
  | { do: "actions" }
  | { do: "nested" }
  /** With `drives`, a driver takes the vehicle along. Anybody else leaves theirs. */
  | { do: "relocate"; drives?: boolean }
  /** Moves the item named, if it is still `from` there. It ends up with the target, or at its feet. */
  | { do: "item"; to: Place | "offer"; from?: ItemSource }
  | { do: "special"; rule: Special }
);

export type ItemSource =
  "pack" | "hand" | "carried" | "stowable" | "targetHand" | "loose" | "offered" | "throwable";

/** Where an input's choices come from, when they depend on the game. */
export type Source =
  | ItemSource
  | "allies"
  | "anybody"
  | "cancellable"
  | "cards"
  | "lasting"
  | "guesses"
  | "targetAspects"
  | "around"
  | "bonusZone"
  | "stations"
  | "roads"
  | "rammable";

/** One thing that the user chooses. Without `ask` or `optional`, it has a default. */
export interface Input {
  name: keyof Options;
  values?: readonly string[];
  from?: Source;
  /** If absent, the first value, or the only choice. */
  default?: number | boolean;
  /** The first choice serves as default even among several. */
  first?: boolean;
  ask?: boolean;
  optional?: boolean;
  /** Its choices are those of a vehicle in reverse. */
  back?: boolean;
}

export interface Check {
  approaches: readonly Approach[];
  /** A difficulty is the one that the user names, if any. `surgery` is the patient's own. */
  against?: "contest" | "difficulty" | "surgery";
  /** What may resist a contest, if not every approach. */
  resist?: readonly Approach[] | "largest";
}

interface Row {
  id: string;
  category: Category;
  cost?: Cost;
  /** Standard actions that it costs besides its own time. */
  actions?: number;
  needs?: readonly Need[];
  inputs?: readonly Input[];
  /** Each divides the result, rounding down. */
  divide?: readonly number[];
  /** A check that is rolled once the vehicle has changed speed, and not as the action is declared. */
  driving?: Check;
  /** The change to the vehicle's speed after its move. */
  gear?: 1 | -1;
}

export interface ActionRow extends Row {
  /** `minutes` and `great` need calm. A `trigger` row is played only in answer to something, an `automatic` one by the rules. */
  time: "standard" | "free" | "minutes" | "great" | "trigger" | "automatic";
  /** Standard actions that it takes in combat, if more than one. They are paid as they come (S-R9). */
  payments?: number;
  /** In combat it lands as the order reaches the actor's initiative less this. */
  lag?: number;
  /** Great rounds taken, if more than one. */
  span?: number;
  trait?: Trait;
  /** `other` and `otherAlly` have no default. `ally` and `anyone` default to the actor. `allies` is all in its zone. */
  target: "self" | "ally" | "otherAlly" | "allies" | "anyone" | "other";
  /** It takes any number of targets, or a second one that it is not aimed at. */
  targets?: "many" | "second";
  /** It works on the dead too. */
  helpsDead?: boolean;
  /** In zones; 0 if absent. */
  range?: number | "any";
  aspect?: AspectTag;
  /** Uses in one round. */
  limit?: number;
  /** Refused while an effect of this kind that the actor made is still there. */
  unique?: EffectKind;
  secret?: boolean;
  /** The result is a check, a plain die of this size, or failing both the amount named or paid. */
  check?: Check;
  die?: number;
  /** Separate checks, each with its own target; dice of which the best is kept; dice that are summed. */
  checks?: number;
  best?: number;
  sum?: number;
  /** Damage straight to life, besides the effect. */
  pierce?: number;
  /** What a fall that it starts gains in speed. */
  downs?: number;
  /** A driver adds the vehicle's speed to the check. */
  addsSpeed?: boolean;
  does: readonly Primitive[];
  /** What it does instead when its contest or difficulty is failed. */
  fails?: readonly Primitive[];
  /** The effect that it leaves in place of its first primitive, under the `lasting` rider. */
  lastsAs?: EffectKind;
  /** The actions that it can be a variant of, chosen by `mode`. */
  modes?: readonly string[];
  /** What differs in its free form, which is also taken while the actor has an effect of `freeWhile`. */
  free?: Partial<ActionRow>;
  freeWhile?: EffectKind;
  /** It lets others step in before it lands: always, or as a free move, from the second in a round. */
  interrupt?: { trigger: "provoked" | "thrown" | "ambush"; afterFirst?: boolean };
  card?: "draw" | "fate" | "action" | "play";
  /** Its extra actions may be owed (S-10). */
  owes?: boolean;
  /** A row with a name of its own is a house action. The rulebook's are named in the language files. */
  name?: string;
  hint?: string;
}

export interface RiderRow extends Row {
  time: "rider";
  /** Traits, or any action with a check, or any that costs energy, or `drive`. */
  on: readonly (Trait | "check" | "energy" | "drive")[];
  area?: "all" | "enemies" | "allies";
  lasting?: true;
  /** Each point of energy that it costs adds 1 damage. */
  energyToDamage?: true;
  /** The amount named becomes attribute damage. */
  converts?: true;
}

/** A target's answer to a hit that has been rolled. */
export interface ReactionRow extends Row {
  time: "reaction";
  on: readonly Trait[];
  check?: Check;
  /** The effect that it leaves on its user during a fight. With `unique`, that also bars a second use. */
  leaves?: { kind: EffectKind; ends: Ending };
  unique?: EffectKind;
  /** Divides its result outside combat. */
  divideWhenCalm?: number;
  /** It turns the hit down, rather than lowering it. */
  declines?: true;
}

export type CatalogueRow = ActionRow | RiderRow | ReactionRow;
