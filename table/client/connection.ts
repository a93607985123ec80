import type { ClientMessage, Reply, ServerMessage, Welcome } from "../common/protocol.ts";
import { Sources } from "../common/sources.ts";

type Handler = (message: ServerMessage) => void;

let socket: WebSocket;
let lastId = 0;
let handler: Handler | undefined;
const backlog: ServerMessage[] = [];
const awaited = new Map<number, (reply: Reply) => void>();

/** What the server said on joining, and the world as plain data, which every document wraps a part of. */
export let welcome: Welcome;
export let sources: Sources;

export function connect(userName: string, onLost: () => void): Promise<void> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userName)}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.event === "welcome") {
        welcome = message;
        sources = new Sources(message.world);
        resolve();
      } else if (message.event === "writeReply" || message.event === "queryReply") settle(message);
      else if (handler) handler(message);
      else backlog.push(message);
    });
    socket.addEventListener("close", ({ reason }) => {
      if (!welcome) return reject(new Error(reason));
      for (const id of awaited.keys())
        settle({ event: "writeReply", id, error: "The connection is closed." });
      onLost();
    });
  });
}

function settle(reply: Reply): void {
  const done = awaited.get(reply.id);
  awaited.delete(reply.id);
  done?.(reply);
}

/** Starts handling broadcasts, beginning with those that came while the system was loading. */
export function listen(next: Handler): void {
  handler = next;
  for (const message of backlog.splice(0)) next(message);
}

export function send(message: ClientMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** `use` runs as the reply arrives, so that a write is applied in the server's order among the broadcasts. */
export function request<T>(message: (id: number) => ClientMessage, use: (reply: Reply) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    if (socket.readyState !== WebSocket.OPEN) throw new Error("The connection is closed.");
    send(message(++lastId));
    awaited.set(lastId, (reply) => {
      try {
        if (reply.error !== undefined) throw new Error(reply.error);
        resolve(use(reply));
      } catch (error) {
        reject(error);
      }
    });
  });
}
