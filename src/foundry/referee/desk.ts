import * as v from "valibot";
import { isBranch } from "../../engine/change.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { lockOf, mayHold, seal, unseal } from "../secrets/vault.ts";
import { leadIfNobodyDoes } from "./lead.ts";
import { referee } from "./referee.ts";
import { LIMITS, RequestIdSchema } from "./request.ts";
import { onMessage, post } from "./wire.ts";

// Where the GM's client takes in the requests of others.

/** A user may send this many at once, and then this many a second. */
const BURST = 100;
const RATE = 20;
const REMEMBERED = 5000;

const allowances = new Map<string, { left: number; at: number }>();
/** A request that comes again gets the answer that it had, even if it would be allowed by now. */
const answers = new Map<string, Promise<Refusal[] | undefined>>();

function isTooFast({ id, isGM }: User.Stored): boolean {
  const at = Date.now();
  const before = allowances.get(id) ?? { left: BURST, at };
  const left = Math.min(BURST, before.left + ((at - before.at) * RATE) / 1000);
  allowances.set(id, { left: left < 1 ? left : left - 1, at });
  return left < 1 && !isGM;
}

/** `lock` is the key that a secret request came under. Its refusals name the action, so they go back under it. */
async function serve(request: unknown, sender: User.Stored, lock?: string): Promise<void> {
  if (!isBranch(request) || !v.is(RequestIdSchema, request.id) || !(await leadIfNobodyDoes())) return;
  const reply = (id: unknown, refusals: Refusal[]): void =>
    post({ reply: id, to: sender.id, ...(lock ? { box: seal(refusals, lock) } : { refusals }) });
  // Real dice come in several goes under one id.
  const key = [sender.id, request.id, Array.isArray(request.faces) && request.faces.length].join();
  if (!answers.has(key) && isTooFast(sender)) return reply(request.id, [{ reason: "tooFast" }]);
  const answer = answers.get(key) ?? referee(request, sender, (later) => reply("", later));
  answers.set(key, answer);
  if (answers.size > REMEMBERED) answers.delete(answers.keys().next().value ?? "");
  const refusals = await answer;
  if (refusals) reply(request.id, refusals);
  else answers.delete(key);
}

export function listenForRequests(): void {
  onMessage("request", ({ request }, sender) => void serve(request, sender));
  onMessage("sealed", ({ sealed }, sender) => {
    if (!game.user.isActiveGM || typeof sealed !== "string" || sealed.length > LIMITS.characters * 8) return;
    const lock = lockOf(sealed);
    // Anybody can copy a sealed request off the socket, but not send it as their own.
    if (mayHold(sender, lock)) void serve(unseal(sealed), sender, lock);
  });
}
