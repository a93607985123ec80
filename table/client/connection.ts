import {
  CUT_CODES,
  type ClientMessage,
  type Reply,
  type ServerMessage,
  type Welcome,
} from "../common/protocol.ts";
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

/** What the tab sends while its connection is cut. Socket.IO, which Foundry uses, holds it until it reconnects. */
let unsent: string[] | undefined;

export function connect(userName: string, onLost: () => void): Promise<void> {
  socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userName)}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.event === "welcome") {
        // A tab that resumes is not told what it missed.
        welcome ??= message;
        sources ??= new Sources(message.world);
        for (const frame of unsent ?? []) socket.send(frame);
        unsent = undefined;
        resolve();
      } else if (message.event === "writeReply" || message.event === "queryReply") settle(message);
      else if (handler) handler(message);
      else backlog.push(message);
    });
    socket.addEventListener("close", ({ code, reason }) => {
      if (!welcome) return reject(new Error(reason));
      if (Object.values<number>(CUT_CODES).includes(code)) {
        // Requests that were on their way are never settled.
        unsent ??= [];
        if (code === CUT_CODES.reload) setTimeout(() => location.reload(), Number(reason));
        if (code === CUT_CODES.resume) setTimeout(() => void connect(userName, onLost), Number(reason));
        return;
      }
      unsent = undefined;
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
  if (unsent) unsent.push(JSON.stringify(message));
  else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** `use` runs as the reply arrives, so that a write is applied in the server's order among the broadcasts. */
export function request<T>(message: (id: number) => ClientMessage, use: (reply: Reply) => T): Promise<T> {
  return new Promise((resolve, reject) => {
    if (!unsent && socket.readyState === WebSocket.CLOSED) throw new Error("The connection is closed.");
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
