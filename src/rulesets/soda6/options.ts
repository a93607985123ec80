import * as v from "valibot";
import { APPROACHES, type Approach } from "./model.ts";

export const HEALED = ["life", "weakness", "armor", "weakPoint"] as const;
export type Healed = (typeof HEALED)[number];

/** What a step's `with` may hold. */
export interface Options {
  approach?: Approach;
  resist?: Approach;
  riders?: string[];
  amount?: number;
  difficulty?: number;
  /** Ids of the actor's aspects that help this check. */
  aspects?: string[];
  split?: Partial<Record<Healed, number>>;
  pin?: boolean;
  to?: string;
  spot?: string;
  /** For a reaction, the pending hit that it answers. */
  hit?: string;
  /** Reactions given in advance. Only scenarios may answer for others in this way. */
  react?: { by: string; do: string; targets?: string[]; with?: Options }[];
}

const points = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)));
const approach = v.optional(v.picklist(APPROACHES));
const ids = v.optional(v.array(v.string()));

/** The options that a user may send. Whether they suit the action is for the rules to say. */
export const OPTION_FIELDS = {
  approach,
  resist: approach,
  riders: ids,
  amount: v.optional(v.number()),
  difficulty: points,
  aspects: ids,
  split: v.optional(v.strictObject({ life: points, weakness: points, armor: points, weakPoint: points })),
  pin: v.optional(v.boolean()),
  to: v.optional(v.string()),
  spot: v.optional(v.string()),
  hit: v.optional(v.string()),
};
