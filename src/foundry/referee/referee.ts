import * as v from "valibot";
import type { Setting } from "../../engine/play.ts";
import { Refused, type Refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { Soda6 } from "../../rulesets/soda6/model.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { confirmed } from "../applications/confirm.ts";
import { deedName } from "../chat/entries.ts";
import { t } from "../text.ts";
import { DocumentState, venueFor, venueOf, type Venue } from "../world/state.ts";
import { stageOf } from "../world/stage.ts";
import { commit, finishNewest } from "./commit.ts";
import { history, openJournal, reversedBy, type Entry } from "./journal.ts";
import { actorsOf, declarationOf, needsApproval, requirePermission } from "./permission.ts";
import { RequestSchema, type Request } from "./request.ts";
import { hoursPassed } from "../../rulesets/soda6/gm/time.ts";
import type { GameRecord } from "../../engine/record.ts";
import { itemMoves } from "./item-writes.ts";
import { prepareSummons } from "./summon-writes.ts";
import { tokenMoves } from "./token-writes.ts";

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
    const seq = (records.at(-1)?.seq ?? 0) + 1;
    const [first] = "steps" in intent ? intent.steps : [];
    const party = first?.do === "great-round" || first?.do === "party-rest";
    const state = new DocumentState({ ...venue, party });
    const setting = { ...settingFor(venue), state, id, seq, gm: sender.isGM, die: repeatingDie(rolled) };
    const { record, refusals } = resolve(setting, intent, () => records);
    if (!record || record.beats.length === 0) return refusals;
    const fights = record.beats.some(({ changes }) => changes.some(({ table }) => table === "fight"));
    await prepareSummons(record, venue.scene);
    const entry = {
      ...record,
      sender: sender.id,
      scene: venue.scene?.id ?? "",
      combat: combat || (fights ? id : ""),
      mode,
      caption: first?.with?.matter ?? first?.with?.text ?? "",
      items: itemMoves(record, state),
      moves: tokenMoves(record, state, records),
    };
    if (!(await commit(entry))) continue;
    await moveClock(record);
    return refusals;
  }
  return [{ reason: "busy" }];
}

/** World time follows the great rounds, and goes back when they are undone. */
async function moveClock(record: GameRecord): Promise<void> {
  const hours = hoursPassed(record) - hoursPassed({ ...record, beats: reversedBy(record) });
  if (hours !== 0) await game.time.advance(hours * 3600);
}

/** What the engine needs to look at a venue. To play in it, add a request's id, its number and dice. */
export function settingFor(venue: Venue): Setting<Soda6> {
  const state = new DocumentState(venue);
  return {
    rules: soda6,
    state,
    stage: stageOf(venue.scene),
    assisted: true,
    gm: game.user.isGM,
    id: "",
    seq: 0,
    die: () => 1,
  };
}

/** Rolls with Foundry's dice. A request that is tried again gets the faces that it had. */
function repeatingDie(rolled: [size: number, face: number][]): Setting<Soda6>["die"] {
  let place = 0;
  return (_actor, faces) => {
    const earlier = rolled[place];
    const face = earlier?.[0] === faces ? earlier[1] : new foundry.dice.terms.Die({ faces }).randomFace();
    rolled[place++] = [faces, face];
    return face;
  };
}

/** An undo is played where its action was. Its combat's id is kept even if that has ended, to bring it back. */
function locate(request: Request, records: readonly Entry[]): { venue: Venue; combat: string } {
  const { intent } = request;
  const place = ("undo" in intent && declarationOf(records, intent.undo)) || request;
  const scene = game.scenes.get(place.scene);
  const named = game.combats.get(place.combat);
  if (named) return { venue: venueOf(named), combat: place.combat };
  if (place.combat) return { venue: { scene }, combat: place === request ? "" : place.combat };
  const venue = venueFor(scene, actorsOf(intent));
  return { venue, combat: venue.combat?.id ?? "" };
}
