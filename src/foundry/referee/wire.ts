import { isBranch } from "../../engine/change.ts";
import { SYSTEM } from "../system.ts";

const CHANNEL = `system.${SYSTEM}`;

type Handler = (message: Record<string, unknown>, sender: User.Stored) => void;

const handlers = new Map<string, Handler>();

/** Handles the messages that have this field. The server supplies the sender. Nothing in a message is trusted. */
export function onMessage(field: string, handler: Handler): void {
  handlers.set(field, handler);
}

function dispatch(message: unknown, sender: User.Stored | undefined): void {
  if (!sender || !isBranch(message)) return;
  for (const [field, handler] of handlers) if (field in message) return handler(message, sender);
}

/** Everybody receives it, whoever it is meant for. The socket does not echo, so this tab is handed its own copy. */
export function post(message: object): void {
  game.socket.emit(CHANNEL, message);
  dispatch(message, game.user);
}

export function listen(): void {
  game.socket.on(CHANNEL, (message: unknown, senderId: string) =>
    dispatch(message, game.users.get(senderId)),
  );
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves to whether the condition came true in time. */
export async function until(condition: () => boolean, ms: number): Promise<boolean> {
  for (const end = Date.now() + ms; !condition() && Date.now() < end;) await pause(50);
  return condition();
}
