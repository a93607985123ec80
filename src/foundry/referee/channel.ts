import type { Refusal } from "../../engine/refusal.ts";
import { confirmed } from "../applications/confirm.ts";
import { askForDice, rollsRealDice } from "../applications/real-dice.ts";
import { deedName, deedNames } from "../chat/entries.ts";
import { rulesetOf, worldRuleset } from "../rulesets.ts";
import { requestLock } from "../secrets/exchange.ts";
import { seal, unseal } from "../secrets/vault.ts";
import { t } from "../text.ts";
import { currentRollMode } from "../version.ts";
import { actorByKey } from "../world/keys.ts";
import { sceneInPlay } from "../world/tokens.ts";
import { isLeading } from "./lead.ts";
import { momentSeen } from "./moment.ts";
import { referee } from "./referee.ts";
import { showRefusals } from "./refusals.ts";
import { stepsOf, type Request, type Step } from "./request.ts";
import { onMessage, post } from "./wire.ts";
import { withoutGm } from "./without-gm.ts";

/** A request is sent again this often until it is answered, and given up after this long. */
const RESEND_MS = 2500;
const PATIENCE_MS = 20_000;

const awaitingReply = new Map<string, (refusals: Refusal[]) => void>();
/** The gestures that await their reply, and the ids of those that never got one. */
const underWay = new Set<string>();
const unanswered = new Map<string, string>();
let doubleClicked = false;
let lastGesture = "";

export function listenForReplies(): void {
  document.addEventListener("click", ({ detail }) => (doubleClicked = detail > 1), true);
  document.addEventListener("click", () => setTimeout(() => (doubleClicked = false)), true);
  onMessage("reply", ({ reply, to, refusals: open, box }, sender) => {
    const given = sender.isGM && to === game.userId && (typeof box === "string" ? unseal(box) : open);
    if (!Array.isArray(given)) return;
    // A reply that nobody awaits is the GM's later word on an undo.
    if (reply === "") showRefusals(given, sceneInPlay());
    else awaitingReply.get(String(reply))?.(given);
  });
}

function isSecret({ intent }: Request): boolean {
  return stepsOf(intent).some((step) => {
    const binding = rulesetOf(actorByKey(step.by ?? step.targets?.[0] ?? "")) ?? worldRuleset();
    return binding.rules.isSecret?.(step, binding.keeping.stage(sceneInPlay()));
  });
}

async function send(request: Request): Promise<Refusal[]> {
  // The referee's own requests need not go round by the server.
  const direct = isLeading() && (await referee(request, game.user));
  if (direct) return direct;
  if (!game.users.activeGM) return withoutGm(request);
  const secret = isSecret(request);
  const offer = async (): Promise<void> => {
    const lock = secret ? await requestLock() : undefined;
    if (!awaitingReply.has(request.id) || (secret && !lock)) return;
    post(lock ? { sealed: seal(request, lock) } : { request });
  };
  return new Promise((resolve) => {
    const finish = (refusals: Refusal[]): void => {
      clearTimeout(patience);
      clearInterval(resending);
      awaitingReply.delete(request.id);
      resolve(refusals);
    };
    const patience = setTimeout(() => finish([{ reason: "noReply" }]), PATIENCE_MS);
    const resending = setInterval(() => void offer(), RESEND_MS);
    awaitingReply.set(request.id, finish);
    void offer();
  });
}

/** Sends a request, and again for as long as the user has something to add: real dice, or leave to undo more. */
async function negotiate(request: Request): Promise<Refusal[]> {
  const refusals = await send(request);
  const [first] = refusals;
  const { intent, faces = [] } = request;
  if (first?.reason === "needsDice") {
    const more = await askForDice(first);
    return more
      ? negotiate({ ...request, faces: [...faces.slice(0, Number(first.detail)), ...more] })
      : [{ reason: "diceKept" }];
  }
  if (first?.reason !== "dependedOn" || !game.user.isGM || !("undo" in intent) || intent.cascade)
    return refusals;
  const question = t("Undo.Cascade", { deed: deedName(intent.undo), deeds: deedNames(first.deeds) });
  if (!(await confirmed("Undo.CascadeTitle", question))) return refusals;
  return send({ ...request, id: foundry.utils.randomID(), intent: { ...intent, cascade: true } });
}

/** Has the GM's client carry out an intent, and tells the user of any refusal. Resolves to whether all of it went ahead. */
export async function submit(
  intent: Request["intent"],
  where: Partial<Pick<Request, "scene" | "combat" | "ruleset">> = {},
  realDice = rollsRealDice(),
): Promise<boolean> {
  const { scene = sceneInPlay()?.id ?? "", combat = "", ruleset = "" } = where;
  // The second half of a double click must not act again, however soon or late the first is answered.
  const gesture = JSON.stringify([intent, scene, combat]);
  if (!("edit" in intent) && (underWay.has(gesture) || (doubleClicked && gesture === lastGesture)))
    return false;
  underWay.add((lastGesture = gesture));
  // A request that got no answer may have been carried out, so trying it again is the same request.
  const id = unanswered.get(gesture) ?? foundry.utils.randomID();
  unanswered.clear();
  try {
    const moment = momentSeen(intent, combat);
    const faces = "steps" in intent && realDice ? [] : undefined;
    const refusals = await negotiate({
      id,
      scene,
      combat,
      ruleset,
      mode: currentRollMode(),
      moment,
      faces,
      intent,
    });
    if (refusals[0]?.reason === "noReply") unanswered.set(gesture, id);
    showRefusals(refusals, game.scenes.get(scene));
    return refusals.length === 0;
  } finally {
    underWay.delete(gesture);
  }
}

const gathered: Step[] = [];

/** Foundry reports the tokens of one drag one by one. Their steps are sent as one intent, and share a card. */
export function submitTogether(step: Step): void {
  if (gathered.push(step) === 1) setTimeout(() => void submit({ steps: gathered.splice(0) }));
}
