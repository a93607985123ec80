import * as v from "valibot";
import { isBranch } from "../change.ts";
import type { Game, Ruleset } from "../ruleset.ts";
import type { State } from "../state.ts";
import type { Store } from "../store.ts";

export const StepSchema = v.strictObject({
  by: v.optional(v.string()),
  do: v.string(),
  targets: v.optional(v.array(v.string())),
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
  actors: v.array(v.looseObject({ id: v.string() })),
  dice: v.optional(byId(v.array(v.pipe(v.number(), v.integer()))), {}),
  steps: v.array(
    v.lazy((step) => (v.is(v.object({ expect: v.unknown() }), step) ? ExpectSchema : StepSchema)),
  ),
});

export const ScenarioSchema = v.object({
  format: v.literal(1),
  ruleset: v.string(),
  cases: v.pipe(v.array(CaseSchema), v.minLength(1, "Expected at least one case")),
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
