import * as v from "valibot";
import type { Setting } from "../../engine/play.ts";
import { refuse, Refused, type Refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Game } from "../../engine/ruleset.ts";
import { confirmed } from "../applications/confirm.ts";
import type { Binding } from "../binding.ts";
import { deedName } from "../chat/entries.ts";
import { ruleset } from "../rulesets.ts";
import { t } from "../text.ts";
import { DocumentState } from "../world/state.ts";
import { commit, finishNewest } from "./commit.ts";
import { history, openJournal, reversedBy } from "./journal.ts";
import { locate } from "./locate.ts";
import { needsApproval, requirePermission } from "./permission.ts";
import { RequestSchema, type Request, type Step } from "./request.ts";

/** How often a request is tried again after another tab took its record's number. */
const TRIES = 5;

let queue: Promise<unknown> = Promise.resolve();

function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** On becoming the active GM: finishes whatever the last one left half written. */
export function takeOver(): Promise<void> {
  return enqueue(async () => {
    await openJournal();
    await finishNewest();
  });
}

/**
 * Carries out one request, after those before it. Runs on the active GM's client only.
 * `tellLater` gets the outcome of an undo that has to wait for the GM's approval.
 */
export async function referee(
  input: unknown,
  sender: User.Stored,
  tellLater: (refusals: Refusal[]) => void = () => undefined,
): Promise<Refusal[]> {
  const { success, output: request, issues } = v.safeParse(RequestSchema, input, { abortEarly: true });
  if (!success) return [{ reason: "malformed", detail: v.getDotPath(issues[0]) ?? "" }];
  try {
    return await enqueue(async () => {
      requirePermission(request, sender, history());
      if (!needsApproval(request, sender, history())) return carryOut(request, sender);
      void seekApproval(request, sender).then(tellLater);
      return [{ reason: "askedGm" }];
    });
  } catch (error) {
    if (error instanceof Refused) return [error.refusal];
    console.error(error);
    return [{ reason: "failed", detail: error instanceof Error ? error.message : String(error) }];
  }
}

const awaitingApproval = new Set<string>();

async function seekApproval(request: Request, sender: User.Stored): Promise<Refusal[]> {
  const deed = "undo" in request.intent ? request.intent.undo : "";
  if (awaitingApproval.has(deed)) return [];
  awaitingApproval.add(deed);
  const allowed = await confirmed(
    "Undo.Title",
    t("Undo.Question", { user: sender.name, deed: deedName(deed) }),
  );
  awaitingApproval.delete(deed);
  return allowed ? referee(request, game.user) : [{ reason: "undoDenied" }];
}

async function carryOut(request: Request, sender: User.Stored): Promise<Refusal[]> {
  const { id, mode, intent } = request;
  await openJournal();
  const rolled: [size: number, face: number][] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    await finishNewest();
    const records = history();
    if (records.some((record) => record.id === id)) return [];

    const { venue, combat } = locate(request, records);
    const { keeping, options } = ruleset(venue.ruleset);
    const steps = "steps" in intent ? intent.steps.map((step) => withOptions(step, options)) : [];
    for (const step of steps) keeping.requireAllowed(step, sender);
    const seq = (records.at(-1)?.seq ?? 0) + 1;
    const state = keeping.state(venue, steps);
    const setting = { ...settingFor(state), id, seq, gm: sender.isGM, die: repeatingDie(rolled) };
    const resolution = resolve(setting, "steps" in intent ? { steps } : intent, () => records);
    const { record } = resolution;
    const refusals = resolution.refusals.map((refusal) => ({ ...refusal, ruleset: venue.ruleset }));
    if (!record || record.beats.length === 0) return refusals;
    const fights = record.beats.some(({ changes }) => changes.some(({ table }) => table === "fight"));
    const entry = {
      ...record,
      ...(await keeping.prepare(record, state, steps)),
      sender: sender.id,
      ruleset: venue.ruleset,
      scene: venue.scene?.id ?? "",
      combat: combat || (fights ? id : ""),
      mode,
    };
    if (!(await commit(entry))) continue;
    // World time follows play, and goes back when that is undone.
    const seconds = keeping.seconds(record.beats) - keeping.seconds(reversedBy(record));
    if (seconds !== 0) await game.time.advance(seconds);
    return refusals;
  }
  return [{ reason: "busy" }];
}

function withOptions(step: Step, schema: Binding["options"]): Step {
  const { success, output, issues } = v.safeParse(schema, step.with ?? {}, { abortEarly: true });
  return success ? { ...step, with: output } : refuse("malformed", { detail: v.getDotPath(issues[0]) ?? "" });
}

/** What the engine needs to look at a venue. To play in it, add a request's id, its number and dice. */
export function settingFor(state: DocumentState): Setting<Game> {
  const { rules, keeping } = state.binding;
  return {
    rules,
    state,
    stage: keeping.stage(state.venue.scene),
    assisted: true,
    gm: game.user.isGM,
    id: "",
    seq: 0,
    die: () => 1,
  };
}

/** Rolls with Foundry's dice. A request that is tried again gets the faces that it had. */
function repeatingDie(rolled: [size: number, face: number][]): Setting<Game>["die"] {
  let place = 0;
  return (_actor, faces) => {
    const earlier = rolled[place];
    const face = earlier?.[0] === faces ? earlier[1] : new foundry.dice.terms.Die({ faces }).randomFace();
    rolled[place++] = [faces, face];
    return face;
  };
}
