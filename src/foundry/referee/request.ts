import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import { refuse } from "../../engine/refusal.ts";
import { ROLL_MODES } from "../version.ts";

/** Each is far above any real drop, and small enough to refuse at once. docs/limits.md states them. */
export const LIMITS = {
  steps: 500,
  targets: 500,
  pairs: 5000,
  characters: 250_000,
  values: 50_000,
  depth: 12,
};

const id = v.pipe(v.string(), v.maxLength(100));
const whole = v.pipe(v.number(), v.integer(), v.minValue(-1e9), v.maxValue(1e9));

export const StepSchema = v.strictObject({
  by: v.optional(id),
  do: id,
  targets: v.optional(v.array(id)),
  /** The ruleset checks these, once the step's actors have said which ruleset it is. */
  with: v.optional(v.custom<object>(isBranch)),
});

/** Also the id of the card, so it has the form of a document's. */
export const RequestIdSchema = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

const RequestSchema = v.strictObject({
  id: RequestIdSchema,
  scene: id,
  /** Blank leaves the choice of combat to the referee. */
  combat: id,
  /** For a GM's command that names neither an actor nor a combat. Blank is the world's. */
  ruleset: v.optional(id, ""),
  mode: v.picklist(ROLL_MODES),
  /** Where the sender saw the order stand, for a request that moves it. */
  moment: v.optional(id),
  /** The sender rolls real dice, and these are the sizes and faces so far. */
  faces: v.optional(
    v.array(
      v.pipe(
        v.strictTuple([whole, whole]),
        v.check(([size, face]) => face >= 1 && face <= size),
      ),
    ),
  ),

  intent: v.union([
    v.strictObject({ steps: v.pipe(v.array(StepSchema), v.minLength(1)) }),
    v.strictObject({ undo: id, cascade: v.optional(v.boolean()) }),
    v.strictObject({ rewind: v.picklist(["slot", "round"]) }),
    v.strictObject({ resume: id }),
    v.strictObject({ edit: id, path: v.array(id), by: whole, bounded: v.optional(v.boolean()) }),
  ]),
});

export type Request = v.InferOutput<typeof RequestSchema>;
export type Step = v.InferOutput<typeof StepSchema>;

/** Stops as soon as a limit is passed, so a huge request costs no more than a large one. */
function requireSmall(input: unknown): void {
  let { characters, values } = LIMITS;
  const visit = (value: unknown, depth: number): void => {
    if (typeof value === "string") characters -= value.length;
    if (--values < 0 || characters < 0 || depth > LIMITS.depth) refuse("tooLarge");
    if (Array.isArray(value)) for (const inner of value) visit(inner, depth + 1);
    else if (isBranch(value))
      for (const key in value) [key, value[key]].forEach((inner) => visit(inner, depth + 1));
  };
  visit(input, 0);
}

/** The output of a schema, or a refusal that names the field. */
export function parsed<Output>(schema: v.GenericSchema<unknown, Output>, input: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  return success ? output : refuse("malformed", { detail: (v.getDotPath(issues[0]) ?? "").slice(0, 100) });
}

/** Reads what came over the socket, or refuses it. */
export function readRequest(input: unknown): Request {
  requireSmall(input);
  const request = parsed(RequestSchema, input);
  const counts = stepsOf(request.intent).map(({ targets = [] }) => targets.length);
  if (
    counts.length > LIMITS.steps ||
    Math.max(...counts) > LIMITS.targets ||
    counts.reduce((a, b) => a + b, 0) > LIMITS.pairs
  )
    refuse("tooLarge");
  return request;
}

export function stepsOf(intent: Request["intent"]): Step[] {
  return "steps" in intent ? intent.steps : [];
}

export function actorsOf(intent: Request["intent"]): string[] {
  if ("edit" in intent) return [intent.edit];
  return "resume" in intent ? [intent.resume] : stepsOf(intent).flatMap(({ by }) => by ?? []);
}
