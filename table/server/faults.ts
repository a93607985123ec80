/** A bad network for tests. Only the program that started the table can reach it. */
import { CUT_CODES, type ClientMessage } from "../common/protocol.ts";

export interface FaultPolicy {
  seed: number;
  /** Each message to or from the user waits a time in this range. As on a real socket, none overtakes another. */
  delayMs?: [min: number, max: number];
  /** The chance, from 0 to 1, that a message from the user arrives twice. */
  duplicate?: number;
  /** The chance that it never arrives. */
  drop?: number;
  /** Which messages may be doubled or dropped. By default, socket emits. A write is lost only by a cut. */
  events?: ("emit" | "query" | "queryAnswer")[];
}

export interface CutOptions {
  /** How many more of the user's writes are handled first. The last is not answered. 0, the default, cuts now. */
  afterWrites?: number;
  /** The tab reloads (the default), reconnects without what it missed, or stays away. */
  comeBack?: keyof typeof CUT_CODES;
  /** How long the tab waits before it comes back. */
  awayMs?: number;
}

export interface TestHooks {
  /** Sets the policy for every tab of a user, present and future. Null mends the network. */
  disturb(userName: string, policy: FaultPolicy | null): void;
  /** Resolves once the cut has happened. It takes the tab that wrote, or with no writes to wait for, all the user's. */
  cut(userName: string, options?: CutOptions): Promise<void>;
  /** A list that grows by every frame sent to the user from now on. Ask before joining to get the welcome too. */
  record(userName: string): string[];
}

/** Mulberry32. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

type Sever = (code: number, reason: string) => void;

/** The state of one user's network. */
export class Faults {
  /** How to cut each of the user's open connections. */
  readonly connections = new Set<Sever>();
  readonly records: string[][] = [];
  #policy: FaultPolicy = { seed: 0 };
  // Two streams, so that which messages are lost does not depend on how many others were delayed.
  #fate = seeded(0);
  #timing = seeded(0);
  #cut?: { writesLeft: number; fire(connections: Iterable<Sever>): void };

  disturb(policy: FaultPolicy | null): void {
    this.#policy = policy ?? { seed: 0 };
    this.#fate = seeded(this.#policy.seed);
    this.#timing = seeded(~this.#policy.seed);
  }

  delay(): number {
    const [min, max] = this.#policy.delayMs ?? [0, 0];
    return min + (max - min) * this.#timing();
  }

  /** How many times a message from the user arrives. */
  copies({ event }: ClientMessage): number {
    const { drop = 0, duplicate = 0, events = ["emit"] } = this.#policy;
    if (!events.some((chosen) => chosen === event)) return 1;
    const fate = this.#fate();
    if (fate < drop) return 0;
    return fate < drop + duplicate ? 2 : 1;
  }

  cut({ afterWrites = 0, comeBack = "reload", awayMs = 0 }: CutOptions): Promise<void> {
    if (this.#cut) throw new Error("A cut is already waiting for this user's writes.");
    return new Promise((resolve) => {
      const fire = (connections: Iterable<Sever>): void => {
        this.#cut = undefined;
        for (const sever of [...connections]) sever(CUT_CODES[comeBack], String(awayMs));
        resolve();
      };
      if (afterWrites > 0) this.#cut = { writesLeft: afterWrites, fire };
      else fire(this.connections);
    });
  }

  countWrite(connection: Sever): void {
    if (this.#cut && --this.#cut.writesLeft === 0) this.#cut.fire([connection]);
  }
}

export function testHooks(faultsOf: (userName: string) => Faults): TestHooks {
  return {
    disturb: (userName, policy) => faultsOf(userName).disturb(policy),
    cut: (userName, options = {}) => faultsOf(userName).cut(options),
    record(userName: string): string[] {
      const frames: string[] = [];
      faultsOf(userName).records.push(frames);
      return frames;
    },
  };
}
