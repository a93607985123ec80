import { currentSlot, isAwaited } from "../../src/engine/order.ts";
import type { GameRecord } from "../../src/engine/record.ts";
import type { Refusal } from "../../src/engine/refusal.ts";
import { resolve, type Intent } from "../../src/engine/resolve.ts";
import { fightOf, pendingId, rowsOf } from "../../src/engine/state.ts";
import { Store } from "../../src/engine/store.ts";
import type { Soda6, Stage, Tables } from "../../src/rulesets/soda6/model.ts";
import type { Options } from "../../src/rulesets/soda6/options.ts";
import { soda6 } from "../../src/rulesets/soda6/rules.ts";
import { soda6Vocabulary } from "../../src/rulesets/soda6/vocabulary.ts";

/** A scenario actor, plus its standing answer. */
export interface Fighter {
  id: string;
  reaction?: string;
  [field: string]: unknown;
}

/** Force d8, and the given quick die. */
export function fighter(id: string, quick: number, more: object = {}): Fighter {
  return { id, side: id, approaches: { force: 8, quick }, ...more };
}

interface Table {
  combat?: boolean;
  zones?: Record<string, number[]>;
}

/** A game in memory, played as the interface plays it: assisted, with a journal to undo from. */
export class Game {
  readonly store = new Store<Tables>();
  readonly history: GameRecord[] = [];
  readonly stage: Stage;
  /** Whether the GM sends the next intents. */
  gm = false;
  /** The faces that the next dice will show. */
  faces: number[] = [];
  die = (_actor: string, size: number): number => {
    const face = this.faces.shift();
    if (face === undefined || face > size) throw new Error(`No face for a d${size}`);
    return face;
  };

  constructor(fighters: Fighter[], { combat = true, zones = { hall: [0, 0], yard: [1, 0] } }: Table = {}) {
    const actors = fighters.map(({ reaction: _reaction, ...actor }) => actor);
    this.stage = soda6Vocabulary.setUp(
      { name: "", combat, actors, zones, dice: new Map(), steps: [] },
      this.store,
    );
    const characters = fighters.filter(({ kind }) => kind !== "item" && kind !== "vehicle");
    for (const { id, reaction = "never" } of characters)
      this.store.put("actors", id, { ...this.actor(id), reaction });
    if (combat)
      this.command(
        "start-combat",
        characters.map(({ id }) => id),
      );
  }

  /** Resolves and commits one intent. */
  send(intent: Intent<Soda6>): { record?: GameRecord; refusals: Refusal[] } {
    const seq = this.history.length + 1;
    const setting = { rules: soda6, state: this.store, stage: this.stage, die: this.die };
    const resolution = resolve(
      { ...setting, id: `r${seq}`, seq, assisted: true, gm: this.gm },
      intent,
      () => this.history,
    );
    if (resolution.record) {
      this.store.commit(resolution.record);
      this.history.push(resolution.record);
    }
    return resolution;
  }

  /** Sends an intent that must be allowed. Returns its id, which names its card. */
  must(intent: Intent<Soda6>): string {
    const { record, refusals } = this.send(intent);
    if (!record || refusals.length > 0) throw new Error(`Refused: ${JSON.stringify(refusals)}`);
    return record.id;
  }

  /** The reason why an intent is refused. */
  refusal(intent: Intent<Soda6>): string | undefined {
    return this.send(intent).refusals[0]?.reason;
  }

  act(by: string, action: string, target?: string, options: Options = {}, ...faces: number[]): string {
    this.faces = faces;
    return this.must({ steps: [{ by, do: action, targets: target ? [target] : [], with: options }] });
  }

  attack(by: string, target: string, face: number, options: Options = {}): string {
    return this.act(by, "attack", target, { approach: "force", ...options }, face);
  }

  /** Reacts to the oldest hit that the actor is asked about. */
  react(by: string, action: string, options: Options = {}, ...faces: number[]): string {
    const hit = this.pending.find(({ target, asked }) => asked && target === by);
    return this.act(by, action, undefined, { ...options, hit: hit && pendingId(hit) }, ...faces);
  }

  command(name: string, targets?: string[]): string {
    return this.must({ steps: [{ do: name, targets }] });
  }

  actor(id: string) {
    const actor = this.store.get("actors", id);
    if (!actor) throw new Error(`No actor "${id}"`);
    return actor;
  }

  /** Armor and life together. */
  health(id: string): number {
    return this.actor(id).armor.value + this.actor(id).life.value;
  }

  get fight() {
    return fightOf(this.store);
  }

  get pending() {
    return rowsOf(this.store, "pending");
  }

  get awaited(): string[] {
    return currentSlot(soda6, this.store).filter((id) => isAwaited(soda6, this.store, id, true));
  }

  get asked(): string[] {
    return this.pending.filter(({ asked }) => asked).map(({ target }) => target);
  }

  /** The newest card that the game made by itself. */
  card(action: string): string {
    const beats = this.history.flatMap((record) => record.beats);
    const deed = beats.findLast(({ lines }) => lines[0]?.action === action)?.deed;
    if (!deed) throw new Error(`No "${action}" card`);
    return deed;
  }

  /** A copy of the whole state. Seats are a list, because their order decides how hits land. */
  snapshot() {
    const { store } = this;
    return structuredClone({
      fight: this.fight,
      actors: Object.fromEntries(store.ids("actors").map((id) => [id, this.actor(id)])),
      items: Object.fromEntries(store.ids("items").map((id) => [id, store.get("items", id)])),
      seats: store.ids("seats").map((id) => ({ id, ...store.get("seats", id) })),
      pending: Object.fromEntries(this.pending.map((hit) => [pendingId(hit), hit])),
    });
  }
}
