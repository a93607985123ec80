import { currentSlot, isAwaited } from "../../src/engine/order.ts";
import type { GameRecord } from "../../src/engine/record.ts";
import type { Refusal } from "../../src/engine/refusal.ts";
import { resolve, type Intent } from "../../src/engine/resolve.ts";
import type { Game, Ruleset } from "../../src/engine/ruleset.ts";
import type { Case, Vocabulary } from "../../src/engine/scenario/format.ts";
import { fightOf, pendingId, rowsOf } from "../../src/engine/state.ts";
import { Store } from "../../src/engine/store.ts";

/** A game of any ruleset in memory, played as the interface plays it: assisted, with a journal to undo from. */
export class Sitting<G extends Game> {
  readonly store = new Store<G["tables"]>();
  readonly history: GameRecord[] = [];
  readonly stage: G["stage"];
  /** Whether the GM sends the next intents. */
  gm = false;
  /** The faces that the next dice will show. */
  faces: number[] = [];
  die = (_actor: string, size: number): number => {
    const face = this.faces.shift();
    if (face === undefined || face > size) throw new Error(`No face for a d${size}`);
    return face;
  };

  readonly rules: Ruleset<G>;

  constructor(vocabulary: Vocabulary<G>, scenario: Omit<Case, "name" | "dice" | "steps" | "combat">) {
    this.rules = vocabulary.rules;
    this.stage = vocabulary.setUp(
      { name: "", combat: false, dice: new Map(), steps: [], ...scenario },
      this.store,
    );
  }

  /** Resolves and commits one intent. */
  send(intent: Intent<G>): { record?: GameRecord; refusals: Refusal[] } {
    const seq = this.history.length + 1;
    const setting = { rules: this.rules, state: this.store, stage: this.stage, die: this.die };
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
  must(intent: Intent<G>): string {
    const { record, refusals } = this.send(intent);
    if (!record || refusals.length > 0) throw new Error(`Refused: ${JSON.stringify(refusals)}`);
    return record.id;
  }

  /** The reason why an intent is refused. */
  refusal(intent: Intent<G>): string | undefined {
    return this.send(intent).refusals[0]?.reason;
  }

  command(name: string, targets?: string[]): string {
    return this.must({ steps: [{ do: name, targets }] });
  }

  actor(id: string) {
    const actor = this.store.get("actors", id);
    if (!actor) throw new Error(`No actor "${id}"`);
    return actor;
  }

  get fight() {
    return fightOf(this.store);
  }

  get pending() {
    return rowsOf(this.store, "pending");
  }

  get awaited(): string[] {
    return currentSlot(this.rules, this.store).filter((id) => isAwaited(this.rules, this.store, id, true));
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

  /** Changes fields of an actor's row outside the rules, as typing on its sheet does. */
  set(id: string, fields: object): void {
    this.store.put("actors", id, { ...this.actor(id), ...fields });
  }
}
