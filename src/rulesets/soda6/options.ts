import * as v from "valibot";
import { APPROACHES, ATTRIBUTES, ORGANS, type Approach, type Attribute, type Organ } from "./model.ts";

export const HEALED = ["life", "weakness", "armor", "weakPoint"] as const;
export type Healed = (typeof HEALED)[number];

/** When an effect ends, if it has not been used up before. `nextRound` turns into `round` as a round opens. */
export const ENDINGS = ["round", "nextRound", "combat", "greatRound", "day", "never"] as const;
/** `day` counts its effect's value down as hours, so it suits no effect that a GM makes. */
export const GM_ENDINGS = ENDINGS.filter((ends) => ends !== "day");
export type Ending = (typeof ENDINGS)[number];

/** A step inside another, whose actor the outer step decides. */
export interface Nested {
  do: string;
  targets?: string[];
  with?: Options;
}

/** A reaction given in advance. */
export interface Given extends Nested {
  by: string;
}

/** What a step's `with` may hold. docs/scenarios.md explains each word. */
export interface Options {
  approach?: Approach;
  resist?: Approach;
  riders?: string[];
  amount?: number;
  difficulty?: number;
  /** Ids of the actor's or the scene's aspects that help this check. */
  aspects?: string[];
  split?: Partial<Record<Healed, number>>;
  stat?: Attribute | "aspect";
  mode?: string;
  action?: Nested;
  free?: boolean;
  reserve?: boolean;
  secret?: boolean;
  unwary?: boolean;
  misplaced?: boolean;
  pin?: boolean;
  keep?: boolean;
  spare?: string[];
  partners?: string[];
  seenBy?: string[];
  /** How much `hold-back` takes off, if not everything. */
  lower?: number;
  /** The healing that a two-faced doctor sends to the second target. */
  divert?: number;
  time?: number;
  pool?: number;
  item?: string;
  organ?: Organ;
  id?: string;
  /** An action id, an effect's kind or an effect's key, as the action says. */
  effect?: string;
  ends?: Ending;
  /** The id of the aspect that a `block` names. */
  aspect?: string;
  matter?: string;
  text?: string;
  direction?: string;
  to?: string;
  spot?: string;
  /** The key of the station that `far-teleport` goes to. */
  station?: string;
  /** `left` or `right`. */
  steer?: string;
  /** The actor or loose item to collide with. */
  ram?: string;
  /** The GM's word in advance on a failed driving check. */
  mishap?: "stall" | "crash";
  /** The GM's overrides. */
  force?: boolean;
  result?: number;
  /** For an answer, the pending row that it answers. */
  hit?: string;
  /** Reactions given in advance. Only scenarios may answer for others in this way. */
  react?: Given[];
}

export interface Card {
  gain: boolean;
  scope: "self" | "ally" | "allies" | "enemy" | "enemies";
  stat: "xp" | "armor" | "life" | "energy" | "approach";
}

/** What a hit or an effect remembers of its action: the inputs, and what the rules worked out from them. */
export interface Carried extends Options {
  /** A second target: next in a throw's line, or the guess at a delayed action's aim. */
  second?: string;
  /** Damage straight to life, and the part made attribute damage. */
  pierce?: number;
  converted?: number;
  /** The healer was a killer medic, or had side effects. */
  drains?: boolean;
  saps?: boolean;
  /** Who had no prevention when an organ was harvested. */
  witnesses?: string[];
  card?: Card;
  /** The poses that `predict` saw. */
  poses?: string[];
  /** What a fall that it starts gains in speed. */
  downs?: number;
  /** The vehicle driven, the change to its speed after the move, and whether the ram comes before the move. */
  vehicle?: string;
  gear?: number;
  pointBlank?: boolean;
  /** The scene that a station is in. */
  place?: string;
}

const points = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const approach = v.optional(v.picklist(APPROACHES));
const word = v.optional(v.pipe(v.string(), v.maxLength(500)));
const ids = v.optional(v.array(v.string()));

/** Every option but the two that hold steps. */
export const PLAIN_FIELDS = {
  approach,
  resist: approach,
  amount: v.optional(v.number()),
  split: v.optional(v.strictObject(v.entriesFromList(HEALED, points))),
  stat: v.optional(v.picklist([...ATTRIBUTES, "aspect"])),
  organ: v.optional(v.picklist(ORGANS)),
  mishap: v.optional(v.picklist(["stall", "crash"])),
  ends: v.optional(v.picklist(ENDINGS)),
  time: v.optional(v.pipe(v.number(), v.finite())),
  ...v.entriesFromList(["difficulty", "lower", "divert", "pool", "result"], points),
  ...v.entriesFromList(["riders", "aspects", "spare", "partners", "seenBy"], ids),
  ...v.entriesFromList(
    ["mode", "item", "id", "effect", "aspect", "matter", "text", "direction", "to", "spot", "hit"],
    word,
  ),
  ...v.entriesFromList(["station", "steer", "ram"], word),
  ...v.entriesFromList(
    ["free", "reserve", "secret", "unwary", "misplaced", "pin", "keep", "force"],
    v.optional(v.boolean()),
  ),
};

export function nestedFields(options: () => v.GenericSchema<unknown, Options>): {
  do: v.GenericSchema<string>;
  targets: typeof ids;
  with: v.OptionalSchema<v.GenericSchema<unknown, Options>, undefined>;
} {
  return { do: v.string(), targets: ids, with: v.optional(v.lazy(options)) };
}

/** The options that a user may send. Whether they suit the action is for the rules to say. */
export const OPTION_FIELDS = {
  ...PLAIN_FIELDS,
  action: v.optional(v.strictObject(nestedFields(() => OptionsSchema))),
};

export const OptionsSchema: v.GenericSchema<unknown, Options> = v.strictObject(OPTION_FIELDS);
