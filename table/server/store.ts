import fs from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { messageOf } from "../common/data.ts";
import type { Operation, WorldSeed } from "../common/protocol.ts";
import { Sources } from "../common/sources.ts";
import { OperationSchema, RowSchema } from "./messages.ts";

const Snapshot = v.object({ sequence: v.number(), world: v.record(v.string(), v.array(RowSchema)) });
const Entry = v.object({ sequence: v.number(), operations: v.array(OperationSchema) });

function read<T>(file: string, parse: (text: string) => T): T {
  try {
    return parse(fs.readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(
      `Cannot read ${file} (${messageOf(error)}). It is untouched: repair it or use another data folder.`,
      { cause: error },
    );
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * A world on disk: a snapshot, and a log with one line for each request since. A write costs one
 * append however large the world is. The log is folded into the snapshot on opening and closing.
 */
export class Store {
  readonly world: Sources;
  readonly #snapshot: string;
  readonly #log: string;
  readonly #lock: string;
  #sequence = 0;

  constructor(directory: string, seed: () => WorldSeed) {
    this.#snapshot = path.join(directory, "world.json");
    this.#log = path.join(directory, "world.log");
    this.#lock = path.join(directory, "world.lock");
    if (fs.existsSync(this.#lock) && isRunning(read(this.#lock, Number))) {
      throw new Error(`Another practice table is using ${directory}. If none is, delete ${this.#lock}.`);
    }
    const logged = fs.existsSync(this.#log);
    if (logged || fs.existsSync(this.#snapshot)) {
      const saved = read(this.#snapshot, (text) => v.parse(Snapshot, JSON.parse(text)));
      this.world = new Sources(saved.world);
      this.#sequence = saved.sequence;
      if (logged) read(this.#log, (text) => this.#replay(text));
    } else this.world = new Sources(seed());
    fs.mkdirSync(directory, { recursive: true });
    this.#compact();
    fs.writeFileSync(this.#lock, String(process.pid));
  }

  /** Stores a request whole or not at all, then applies it. */
  commit(operations: Operation[]): void {
    const size = fs.statSync(this.#log, { throwIfNoEntry: false })?.size ?? 0;
    try {
      fs.appendFileSync(this.#log, `${JSON.stringify({ sequence: this.#sequence + 1, operations })}\n`);
    } catch (error) {
      // Half a line, as a full disk leaves, would spoil the line after it.
      if (fs.existsSync(this.#log)) fs.truncateSync(this.#log, size);
      throw error;
    }
    this.#sequence++;
    for (const operation of operations) this.world.apply(operation);
  }

  close(): void {
    this.#compact();
    fs.rmSync(this.#lock, { force: true });
  }

  #replay(text: string): void {
    // Whatever follows the last newline is a write that a crash cut short, and was never acknowledged.
    for (const line of text.split("\n").slice(0, -1)) {
      const { sequence, operations } = v.parse(Entry, JSON.parse(line));
      if (sequence <= this.#sequence) continue;
      for (const operation of operations) this.world.apply(operation);
      this.#sequence = sequence;
    }
  }

  #compact(): void {
    const draft = `${this.#snapshot}.tmp`;
    fs.writeFileSync(draft, JSON.stringify({ sequence: this.#sequence, world: this.world }), { flush: true });
    fs.renameSync(draft, this.#snapshot);
    fs.rmSync(this.#log, { force: true });
  }
}
