import * as v from "valibot";
import { isBranch } from "../change.ts";
import type { Game, Ruleset } from "../ruleset.ts";
import type { State } from "../state.ts";
import type { Store } from "../store.ts";

/** Far above real use. The steps are counted over a whole file, and `faces` over one actor's list. */
export const LIMITS = {
  cases: 10_000,
  steps: 1_000_000,
  actors: 1000,
  items: 1000,
  faces: 5_000_000,
  /** Rolled in one step. */
  dice: 100_000,
  targets: 1000,
  /** On one actor. Each step that changes the actor copies them all. */
  effects: 1000,
  /** In an id. */
  letters: 1000,
};

export const tooMany = (what: keyof typeof LIMITS): string =>
  `more than ${LIMITS[what].toLocaleString("en")} ${what}`;

/** A list whose length is checked before its entries are. */
export function listOf<S extends v.GenericSchema>(
  entry: S,
  what: keyof typeof LIMITS,
): v.GenericSchema<unknown, v.InferOutput<S>[]> {
  const fits = (list: unknown): boolean => !Array.isArray(list) || list.length <= LIMITS[what];
  return v.pipe(v.unknown(), v.check(fits, tooMany(what)), v.array(entry));
}

const LARGEST = 1e9;
export const whole = v.pipe(v.number(), v.integer(), v.minValue(-LARGEST), v.maxValue(LARGEST));

export const StepSchema = v.strictObject({
  by: v.optional(v.string()),
  do: v.string(),
  targets: v.optional(listOf(v.string(), "targets")),
  with: v.optional(v.unknown()),
  refused: v.optional(v.boolean()),
});

// Not `v.record`, which takes a list for an object and silently drops keys such as `constructor`.
const ObjectSchema = v.custom<Record<string, unknown>>(isBranch, "Expected an object");

const ExpectSchema = v.strictObject({ expect: ObjectSchema });

/** An object keyed by ids, as a Map, since an id may be any text, `constructor` included. */
export function byId<S extends v.GenericSchema>(
  value: S,
): v.GenericSchema<unknown, Map<string, v.InferOutput<S>>> {
  return v.pipe(
    ObjectSchema,
    v.transform((input) => new Map(Object.entries(input))),
    v.map(v.string(), value),
  );
}

const CaseSchema = v.looseObject({
  name: v.string(),
  combat: v.optional(v.boolean(), true),
  actors: listOf(
    v.looseObject({ id: v.pipe(v.string(), v.maxLength(LIMITS.letters, tooMany("letters"))) }),
    "actors",
  ),
  dice: v.optional(byId(listOf(v.pipe(v.number(), v.integer()), "faces")), {}),
  steps: v.array(v.lazy((step) => (isBranch(step) && "expect" in step ? ExpectSchema : StepSchema))),
});

function stepsIn(cases: unknown): number {
  return [cases]
    .flat()
    .reduce<number>(
      (sum, each) => sum + (isBranch(each) && Array.isArray(each.steps) ? each.steps.length : 0),
      0,
    );
}

export const ScenarioSchema = v.object({
  format: v.literal(1),
  ruleset: v.string(),
  cases: v.pipe(
    v.unknown(),
    v.check((cases) => stepsIn(cases) <= LIMITS.steps, tooMany("steps")),
    listOf(CaseSchema, "cases"),
    v.minLength(1, "Expected at least one case"),
  ),
});

export type Case = v.InferOutput<typeof CaseSchema>;

/** What a ruleset adds to the scenario format. */
export interface Vocabulary<G extends Game> {
  rules: Ruleset<G>;
  /** Puts a case's actors in the store and returns its map and settings. */
  setUp(scenario: Case, store: Store<G["tables"]>): G["stage"];
  options: v.GenericSchema<unknown, G["options"]>;
  /** The face, from 1 to `size`, that a case's entry stands for. By default it is the entry itself. */
  faceOf?(written: number, size: number, use?: string): number | undefined;
  /** For a ruleset in which effects pile up. */
  effectsOn?(actor: Readonly<G["tables"]["actors"]>): number;
  /** A value that has no actor, such as `order`. `undefined` for an unknown path. */
  readGlobal(state: State<G["tables"]>, path: string): unknown;
  /** The value at `path` after an id. `undefined` for an unknown path. */
  read(state: State<G["tables"]>, id: string, path: string): unknown;
}

/** A case that is written wrongly, as opposed to one whose expectation fails. */
export class CaseError extends Error {}

/** Names what is wrong with a value, and where. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = issue.path?.map(({ key }) => String(key)).join(".");
  let problem = issue.message;
  if (issue.expected === "never") problem = "unknown field";
  else if (issue.received === "undefined") problem = "missing";
  return path ? `${path}: ${problem}` : problem;
}

export function parseCasePart<T>(schema: v.GenericSchema<unknown, T>, input: unknown, where: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw new CaseError(`${where}: ${describeIssue(result.issues[0])}`);
  return result.output;
}
