import { flagNote } from "../../engine/notes.ts";
import type { Setting } from "../../engine/play.ts";
import { refuse, Refused, type Refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import { automaticId } from "../../engine/rounds.ts";
import type { Game } from "../../engine/ruleset.ts";
import { confirmed } from "../applications/confirm.ts";
import { deedName } from "../chat/entries.ts";
import { migrateWorld } from "../migration/runner.ts";
import { isTooNew } from "../migration/standing.ts";
import { ruleset } from "../rulesets.ts";
import { gatherKeys } from "../secrets/exchange.ts";
import { t } from "../text.ts";
import { actorByKey } from "../world/keys.ts";
import { DocumentState } from "../world/state.ts";
import { submit } from "./channel.ts";
import { commit, finishNewest } from "./commit.ts";
import { Dice } from "./dice.ts";
import { history, reversedBy, type Entry } from "./journal.ts";
import { claimLead, isLeading, TAB } from "./lead.ts";
import { locate } from "./locate.ts";
import { momentOf } from "./moment.ts";
import { changesByRow } from "./patch.ts";
import { needsApproval, requirePermission } from "./permission.ts";
import { parsed, readRequest, stepsOf, type Request } from "./request.ts";
import { journal, lastStamp, openJournal, volumes } from "./volumes.ts";

/** How often a request is tried again after another tab took its record's number. */
const TRIES = 5;
/** How long a tab that has just joined may be waiting for the keys to a secret. */
const KEYS_MS = 2000;

let queue: Promise<unknown> = Promise.resolve();

function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** On becoming the active GM: finishes whatever the last one left half written. */
export function takeOver(): Promise<void> {
  claimLead();
  return enqueue(async () => {
    await migrateWorld();
    await openJournal();
    await finishNewest();
  });
}

/** The refusal that an error stands for. */
export function refusalsFrom(error: unknown): Refusal[] {
  if (error instanceof Refused) return [error.refusal];
  console.error(error);
  return [{ reason: "failed", detail: error instanceof Error ? error.message : String(error) }];
}

/**
 * Carries out one request, after those before it. Resolves to nothing if by then another tab is the referee.
 * `tellLater` gets the outcome of an undo that has to wait for the GM's approval.
 */
export async function referee(
  input: unknown,
  sender: User.Stored,
  tellLater: (refusals: Refusal[]) => void = () => undefined,
): Promise<Refusal[] | undefined> {
  try {
    const request = readRequest(input);
    return await enqueue(async () => {
      if (!isLeading()) return undefined;
      requirePermission(request, sender, history());
      if (!needsApproval(request, sender, history())) return carryOut(request, sender);
      void seekApproval(request, sender).then(tellLater);
      return [{ reason: "askedGm" }];
    });
  } catch (error) {
    return refusalsFrom(error);
  }
}

const awaitingApproval = new Set<string>();

async function seekApproval({ intent }: Request, sender: User.Stored): Promise<Refusal[]> {
  const deed = "undo" in intent ? intent.undo : "";
  if (awaitingApproval.has(deed)) return [];
  awaitingApproval.add(deed);
  const allowed = await confirmed(
    "Undo.Title",
    t("Undo.Question", { user: sender.name, deed: deedName(deed) }),
  );
  awaitingApproval.delete(deed);
  return allowed && (await submit(intent)) ? [] : [{ reason: "undoDenied" }];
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

/** Resolves a request against the documents as they are, and gives the entry to write, if there is one. */
export async function draft(
  request: Request,
  sender: User.Stored,
  { venue, combat }: ReturnType<typeof locate>,
): Promise<{ entry?: Entry; refusals: Refusal[] }> {
  const { id, mode, intent, moment } = request;
  if (moment !== undefined && moment !== momentOf(venue.combat)) refuse("movedOn");
  const { keeping, options } = ruleset(venue.ruleset);
  const steps = stepsOf(intent).map((step) => ({ ...step, with: parsed(options, step.with ?? {}) }));
  for (const step of steps) keeping.requireAllowed(step, sender);
  const records = history();
  const state = keeping.state(venue, steps);
  const dice = new Dice(request);
  const setting = {
    ...settingFor(state),
    id,
    seq: Math.max(records.at(-1)?.seq ?? 0, lastStamp()) + 1,
    gm: sender.isGM,
    die: dice.die,
  };
  const { record, refusals: reasons } = resolve(
    setting,
    "steps" in intent ? { steps } : intent,
    () => records,
  );
  // Rules that cannot see a counter or a plan would give a wrong result. A player's lone check meets none.
  if (state.unread.size > 0 && game.user.isGM) refuse("secretLost", { deeds: [...state.unread] });
  const refusals = reasons.map((refusal) => ({ ...refusal, ruleset: venue.ruleset }));
  // Undoing a check that changed nothing still strikes out its card.
  if (!record || (record.beats.length === 0 && !record.undoes?.length)) return { refusals };
  const changed = [...changesByRow(record, "actors").keys()].map(actorByKey);
  const read = record.reverses ? volumes() : [];
  const newer = [journal(), ...read, venue.combat, ...changed].find(isTooNew);
  if (newer) refuse("tooNew", { detail: newer.name ?? "" });
  const oldest = Math.min(...(record.reverses ?? []).map(([seq]) => seq));
  if (records.some(({ seq, unread }) => unread && seq > oldest)) refuse("undoUnread");
  if (dice.missing) return { refusals: [dice.missing] };
  if (dice.wereTyped)
    for (const { notes } of record.beats[record.beats.findIndex(({ dice }) => dice.length > 0)]?.lines ?? [])
      notes.push(flagNote("realDice"));

  const fights = record.beats.some(({ changes }) => changes.some(({ table }) => table === "fight"));
  // World time follows play, and goes back when that is undone.
  const seconds = keeping.seconds(record.beats) - keeping.seconds(reversedBy(record));
  const entry: Entry = {
    ...record,
    ...(await keeping.prepare(record, state, steps)),
    ...{ sender: sender.id, tab: TAB, ruleset: venue.ruleset, mode },
    scene: venue.scene?.id ?? "",
    combat: combat || (fights ? id : ""),
    ...(seconds !== 0 && { clock: { from: game.time.worldTime, seconds } }),
  };
  return { entry, refusals };
}

/** Gives the holders of a missing key a moment to hand it over, and then puts the matter to the GM. */
async function draftWithSecrets(request: Request, sender: User.Stored): ReturnType<typeof draft> {
  const attempt = (): ReturnType<typeof draft> => draft(request, sender, locate(request, history()));
  const lostIn = (error: unknown): string[] | undefined =>
    error instanceof Refused && error.refusal.reason === "secretLost" ? error.refusal.deeds : undefined;
  return attempt()
    .catch(async (error: unknown) => {
      if (!lostIn(error)) throw error;
      await gatherKeys(KEYS_MS);
      return attempt();
    })
    .catch((error: unknown) => {
      const lost = lostIn(error);
      if (!lost) throw error;
      void ruleset(locate(request, history()).venue.ruleset).keeping.recover?.(lost);
      return refuse("secretLost");
    });
}

async function carryOut(request: Request, sender: User.Stored): Promise<Refusal[] | undefined> {
  const { id } = request;
  for (let tries = 0; tries < TRIES; tries++) {
    await finishNewest();
    await openJournal();
    if (history().some((record) => record.id === id)) return [];
    if (!isLeading()) return undefined;
    // The request's id becomes a card's and a combat's, and must not lead to somebody else's.
    if (game.combats.has(id) || [id, automaticId(id)].some((card) => game.messages.has(card)))
      refuse("malformed", { detail: "id" });
    const { entry, refusals } = await draftWithSecrets(request, sender);
    if (!entry || (await commit(entry))) return refusals;
  }
  return [{ reason: "busy" }];
}
