import type { WebSocket } from "ws";
import type { ClientMessage } from "../common/protocol.ts";
import type { Faults } from "./faults.ts";
import { parseMessage } from "./messages.ts";

/** Runs tasks in order, each no sooner than its delay. With nothing waiting and no delay, it runs one at once. */
class Lane {
  readonly #waiting: { due: number; task: () => void }[] = [];

  add(delay: number, task: () => void): void {
    if (this.#waiting.push({ due: performance.now() + delay, task }) === 1) this.#drain();
  }

  #drain(): void {
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) return void setTimeout(() => this.#drain(), wait).unref();
      next.task();
      this.#waiting.shift();
    }
  }
}

/** One tab's connection, with its user's faults applied. Closing it loses whatever is still on its way. */
export class Link {
  readonly #socket: WebSocket;
  readonly #faults: Faults;
  readonly #outgoing = new Lane();
  #open = true;

  constructor(
    socket: WebSocket,
    faults: Faults,
    receive: (message: ClientMessage) => void,
    leave: () => void,
  ) {
    this.#socket = socket;
    this.#faults = faults;
    const incoming = new Lane();
    const sever = (code?: number, reason?: string): void => {
      if (!this.#open) return;
      this.#open = false;
      faults.connections.delete(sever);
      socket.close(code, reason);
      // The write that causes a cut must be handled before the others hear that its tab has gone.
      queueMicrotask(leave);
    };
    const deliver = (frame: string): void => {
      try {
        const message = parseMessage(frame);
        if (message.event === "write") faults.countWrite(sever);
        for (let left = faults.copies(message); left > 0; left--) receive(message);
      } catch {
        sever(1008, "Malformed message");
      }
    };
    faults.connections.add(sever);
    socket.on("message", (frame) => incoming.add(faults.delay(), () => this.#open && deliver(String(frame))));
    socket.on("close", () => sever());
  }

  send(frame: string): void {
    this.#outgoing.add(this.#faults.delay(), () => {
      if (!this.#open) return;
      for (const record of this.#faults.records) record.push(frame);
      this.#socket.send(frame);
    });
  }
}
