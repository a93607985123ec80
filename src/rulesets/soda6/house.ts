import * as v from "valibot";
import { CATEGORIES } from "../shared/categories.ts";
import { ROWS } from "./catalogue.ts";
import { EFFECT_KINDS } from "./effects.ts";
import { APPROACHES, ASPECT_TAGS, COUNTERS, RESOURCES } from "./model.ts";
import { ENDINGS, HEALED } from "./options.ts";
import { TRAITS, type ActionRow, type Input } from "./row.ts";
import { AMOUNT, NEXT_ZONE } from "./rows/shared.ts";

/** The effects that need nothing but a value. The others lean on the action that places them. */
export const HOUSE_EFFECTS = [
  "hindrance",
  "weakPoint",
  "maneuver",
  "preventHarm",
  "preventEscape",
  "preventStealth",
  "preventMind",
  "preventSanity",
  "haste",
  "initiative",
  "boost",
  "snipe",
  "inspiration",
  "focus",
  "reserve",
  "defending",
  "hidden",
  "lastingDamage",
  "lastingHindrance",
  "lastingHealing",
] as const;

const range = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const some = <const T extends readonly string[]>(values: T): v.GenericSchema<T[number][]> =>
  v.pipe(v.array(v.picklist(values)), v.minLength(1));
const size = v.optional(range(0, 1000));
const signed = v.optional(range(-1000, 1000));
const ends = v.picklist(ENDINGS);

const PrimitiveSchema = v.variant("do", [
  v.strictObject({ do: v.picklist(["damage", "sanity", "treat"]), size }),
  v.strictObject({ do: v.literal("heal"), stats: some(HEALED), size }),
  v.strictObject({ do: v.literal("restore"), stat: v.picklist(RESOURCES), size }),
  v.strictObject({ do: v.literal("shift"), stat: v.picklist([...RESOURCES, ...COUNTERS]), size: signed }),
  v.strictObject({
    do: v.literal("effect"),
    kind: v.picklist(HOUSE_EFFECTS),
    ends,
    on: v.optional(v.picklist(["self", "zone"])),
    size,
  }),
  v.strictObject({ do: v.literal("clear"), kinds: some(EFFECT_KINDS), all: v.optional(v.boolean()) }),
  v.strictObject({ do: v.literal("actions"), size: range(-5, 5) }),
  v.strictObject({ do: v.literal("relocate") }),
]);
const primitives = v.pipe(v.array(PrimitiveSchema), v.maxLength(10));
const price = v.optional(v.union([range(0, 1000), v.picklist(["amount", "half"])]));

/** An action that a GM builds from the primitives. Parsing it adds the inputs that it needs. */
export const HouseRowSchema: v.GenericSchema<unknown, ActionRow> = v.pipe(
  v.strictObject({
    id: v.pipe(
      v.string(),
      v.regex(/^[\w-]{1,64}$/),
      v.check((id) => !ROWS.has(id) && !(id in {}), "That id is taken"),
    ),
    name: v.pipe(v.string(), v.minLength(1)),
    hint: v.optional(v.string()),
    category: v.picklist(CATEGORIES),
    time: v.picklist(["standard", "free", "minutes", "great"]),
    trait: v.optional(v.picklist(TRAITS)),
    cost: v.optional(
      v.strictObject({
        energy: v.optional(v.union([price, v.literal("all")])),
        life: price,
        armor: price,
        xp: price,
      }),
    ),
    target: v.picklist(["self", "ally", "otherAlly", "allies", "anyone", "other"]),
    targets: v.optional(v.literal("many")),
    range: v.optional(v.union([range(0, 1000), v.literal("any")])),
    aspect: v.optional(v.picklist(ASPECT_TAGS)),
    needs: v.optional(
      v.array(
        v.picklist(["calm", "combat", "twoWeapons", "freeHand", "weakPoint", "unarmored", "unseen", "owned"]),
      ),
    ),
    limit: v.optional(range(1, 100)),
    unique: v.optional(v.picklist(HOUSE_EFFECTS)),
    secret: v.optional(v.boolean()),
    check: v.optional(
      v.strictObject({
        approaches: some(APPROACHES),
        against: v.optional(v.picklist(["contest", "difficulty"])),
        resist: v.optional(v.union([some(APPROACHES), v.literal("largest")])),
      }),
    ),
    die: v.optional(range(2, 100)),
    best: v.optional(range(1, 10)),
    sum: v.optional(range(1, 10)),
    divide: v.optional(v.array(range(2, 100))),
    pierce: size,
    does: primitives,
    fails: v.optional(primitives),
  }),
  v.transform((row): ActionRow => {
    const inputs: Input[] = [];
    if (Object.values(row.cost ?? {}).includes("amount")) inputs.push(AMOUNT);
    if (row.check?.against === "difficulty") inputs.push({ name: "difficulty", optional: true });
    if (row.does.some((primitive) => primitive.do === "relocate")) inputs.push(...NEXT_ZONE);
    const [first] = row.does;
    const lastsAs =
      first?.do === "damage"
        ? "lastingDamage"
        : first?.do === "effect" && first.kind === "hindrance"
          ? "lastingHindrance"
          : undefined;
    return { ...row, inputs, ...(lastsAs && { lastsAs }) };
  }),
);
