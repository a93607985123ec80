import type { Refusal } from "../../engine/refusal.ts";
import { SYSTEM } from "../system.ts";
import { currentRollMode } from "../version.ts";
import { referee } from "./referee.ts";
import { showRefusals } from "./refusals.ts";
import type { Request, Step } from "./request.ts";

const CHANNEL = `system.${SYSTEM}`;
const PATIENCE_MS = 15_000;

type Message = { request: Request } | { reply: string; to: string; refusals: Refusal[] };

const awaitingReply = new Map<string, (refusals: Refusal[]) => void>();

export function listen(): void {
  // The server supplies the sender. Nothing in the message itself is trusted.
  game.socket.on(CHANNEL, (message: Message | null, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || typeof message !== "object" || message === null) return;
    if ("request" in message) {
      if (game.user.isActiveGM) void serve(message.request, sender);
    } else if (sender.isGM && message.to === game.userId) {
      // A reply that nobody awaits is the GM's later word on an undo.
      const deliver = awaitingReply.get(message.reply);
      if (deliver) deliver(message.refusals);
      else if (message.reply === "") showRefusals(message.refusals, canvas.scene);
    }
  });
}

async function serve(request: Request | undefined, sender: User.Stored): Promise<void> {
  const reply = (id: string, refusals: Refusal[]): void => {
    game.socket.emit(CHANNEL, { reply: id, to: sender.id, refusals } satisfies Message);
  };
  const refusals = await referee(request, sender, (later) => reply("", later));
  if (request?.id) reply(request.id, refusals);
}

function send(request: Request): Promise<Refusal[]> {
  // The socket does not echo, so the referee's own requests go straight to it.
  if (game.user.isActiveGM) return referee(request, game.user);
  if (!game.users.activeGM) return Promise.resolve([{ reason: "noGm" }]);
  return new Promise((resolve) => {
    const finish = (refusals: Refusal[]): void => {
      clearTimeout(timer);
      awaitingReply.delete(request.id);
      resolve(refusals);
    };
    const timer = setTimeout(() => finish([{ reason: "noReply" }]), PATIENCE_MS);
    awaitingReply.set(request.id, finish);
    game.socket.emit(CHANNEL, { request } satisfies Message);
  });
}

const underWay = new Set<string>();

/** Has the GM's client carry out an intent, and tells the user of any refusal. Resolves to whether all of it went ahead. */
export async function submit(
  intent: Request["intent"],
  where: Partial<Pick<Request, "scene" | "combat" | "ruleset">> = {},
): Promise<boolean> {
  const { scene = canvas.scene?.id ?? "", combat = "", ruleset = "" } = where;
  // The second half of a double click must not act again.
  const gesture = JSON.stringify([intent, scene, combat]);
  if (underWay.has(gesture)) return false;
  underWay.add(gesture);
  try {
    const refusals = await send({
      id: foundry.utils.randomID(),
      scene,
      combat,
      ruleset,
      mode: currentRollMode(),
      intent,
    });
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
