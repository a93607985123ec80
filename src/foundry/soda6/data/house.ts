import * as v from "valibot";
import { HouseRowSchema } from "../../../rulesets/soda6/house.ts";
import { HEALED } from "../../../rulesets/soda6/options.ts";
import type { ActionRow } from "../../../rulesets/soda6/row.ts";
import {
  flag,
  stored,
  text,
  whole,
  type Flag,
  type StoredSchema,
  type Text,
  type Whole,
} from "../../data/fields.ts";
import { StoredModel } from "../../data/stored.ts";

const { fields } = foundry.data;

type StepSchema = Record<"do" | "stat" | "kind" | "ends" | "on", Text> & { size: Whole };
type Schema = StoredSchema &
  Record<"notes" | "category" | "time" | "trait" | "target" | "aspect" | "against" | "energyRule", Text> &
  Record<"range" | "limit" | "energy" | "life" | "armor" | "xp" | "die" | "divide", Whole> & {
    secret: Flag;
    approaches: foundry.data.fields.ArrayField<Text, { initial: () => string[] }>;
    does: foundry.data.fields.ArrayField<
      foundry.data.fields.SchemaField<StepSchema>,
      { initial: () => object[] }
    >;
  };

export type HouseStep = Record<Exclude<keyof StepSchema, "size">, string> & { size: number };

/** The fields that each primitive takes besides its size. */
export const STEP_FIELDS: Record<string, readonly (keyof HouseStep)[]> = {
  damage: [],
  sanity: [],
  heal: [],
  treat: [],
  restore: ["stat"],
  shift: ["stat"],
  effect: ["kind", "ends", "on"],
  clear: ["kind"],
  actions: [],
  relocate: [],
};

function primitiveOf(step: HouseStep): object {
  const { do: name, kind, size } = step;
  if (name === "clear") return { do: name, kinds: [kind] };
  if (name === "relocate") return { do: name };
  const taken = (STEP_FIELDS[name] ?? []).flatMap((field) => (step[field] ? [[field, step[field]]] : []));
  return {
    do: name,
    ...Object.fromEntries(taken),
    ...(name === "heal" && { stats: [...HEALED] }),
    ...(size !== 0 && { size }),
  };
}

/** An action that the GM has built from the rulebook's primitives. A blank or a 0 means "none". */
export class HouseModel extends StoredModel<Schema, Item.Implementation> {
  static override kind = "house";

  /** The action as the rules take it, or else the part of it that they cannot. */
  declare row: ActionRow | undefined;
  declare problem: string | undefined;

  static override defineSchema(): Schema {
    const step = {
      do: text("damage"),
      stat: text("life"),
      kind: text("hindrance"),
      ends: text("combat"),
      on: text(),
      size: whole(0),
    };
    return {
      ...stored(),
      notes: text(),
      category: text("damage"),
      time: text("standard"),
      trait: text("attack"),
      target: text("other"),
      aspect: text(),
      against: text(),
      energyRule: text(),
      range: whole(0, 0),
      limit: whole(0, 0),
      energy: whole(0, 0),
      life: whole(0, 0),
      armor: whole(0, 0),
      xp: whole(0, 0),
      die: whole(0, 0),
      divide: whole(0, 0),
      secret: flag(),
      approaches: new fields.ArrayField(text(), { initial: () => ["force"] }),
      does: new fields.ArrayField(new fields.SchemaField(step), {
        initial: () => [{ do: "damage", stat: "life", kind: "hindrance", ends: "combat", on: "", size: 0 }],
      }),
    };
  }

  override prepareDerivedData(): void {
    const given = (values: Record<string, unknown>): object =>
      Object.fromEntries(Object.entries(values).filter(([, value]) => value));
    const {
      category,
      time,
      trait,
      target,
      aspect,
      against,
      range,
      limit,
      life,
      armor,
      xp,
      die,
      divide,
      secret,
      approaches,
    } = this;
    const parsed = v.safeParse(HouseRowSchema, {
      id: `house-${this.parent.id}`,
      name: this.parent.name,
      ...given({
        category,
        time,
        trait,
        target,
        aspect,
        range,
        limit,
        secret,
        hint: this.notes,
        divide: divide > 1 && [divide],
      }),
      cost: given({ energy: this.energyRule || this.energy, life, armor, xp }),
      ...(approaches.length > 0 ? { check: given({ approaches, against }) } : given({ die })),
      does: this.does.map(primitiveOf),
    });
    this.row = parsed.success ? parsed.output : undefined;
    this.problem = parsed.issues?.[0].path?.[0]?.key?.toString();
  }
}
