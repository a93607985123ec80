import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import { ROLL_MODES } from "../version.ts";

/** Far above any real drop, and small enough to refuse at once. */
const MOST = 500;

const id = v.pipe(v.string(), v.maxLength(100));

export const StepSchema = v.strictObject({
  by: v.optional(id),
  do: id,
  targets: v.optional(v.pipe(v.array(id), v.maxLength(MOST))),
  /** The ruleset checks these, once the step's actors have said which ruleset it is. */
  with: v.optional(v.custom<object>(isBranch)),
});

export const RequestSchema = v.strictObject({
  /** Also the id of the card, so it has the form of a document's. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  scene: id,
  /** Blank leaves the choice of combat to the referee. */
  combat: id,
  /** For a GM's command that names neither an actor nor a combat. Blank is the world's. */
  ruleset: v.optional(id, ""),
  mode: v.picklist(ROLL_MODES),

  intent: v.union([
    v.strictObject({ steps: v.pipe(v.array(StepSchema), v.minLength(1), v.maxLength(MOST)) }),
    v.strictObject({ undo: id }),
    v.strictObject({ rewind: v.picklist(["slot", "round"]) }),
    v.strictObject({ resume: id }),
  ]),
});

export type Request = v.InferOutput<typeof RequestSchema>;
export type Step = v.InferOutput<typeof StepSchema>;
