import type { GameRecord } from "../../src/engine/record.ts";
import { resolve, type Intent } from "../../src/engine/resolve.ts";
import type { Game, Step } from "../../src/engine/ruleset.ts";
import type { Case, Vocabulary } from "../../src/engine/scenario/format.ts";
import { RankedStore } from "../../src/engine/ranked-store.ts";

export type Die = (size: number) => number;
export type ActorOf<G extends Game> = G["tables"]["actors"];

/** One ruleset's plain attack, as the engine is asked for it and as its boardgame.io twin works it out. */
export interface Duel<G extends Game, Item = never> {
  vocabulary: Vocabulary<G>;
  /** A combatant as a scenario writes it. A higher `lead` goes first. */
  actor(place: number, lead: number): object;
  options: G["options"];
  /** Three columns of a pasted sheet. */
  stats: string[];
  /** The attack leaves some of the turn, so ending it is a second step. */
  endsTurn: boolean;
  /** Sets the order as a round opens, where no sheet can. */
  arrange?(state: RankedStore<G["tables"]>, id: string, lead: number): void;
  /** The weapon of one combatant. */
  weapon?(state: RankedStore<G["tables"]>, id: string): Item | undefined;
  /** The same dice, defence and damage, with only the arithmetic that this attack needs. */
  twin(attacker: ActorOf<G>, victim: ActorOf<G>, die: Die, weapon: Item): void;
}

/** Always the same faces. None is its die's highest, which in Soda 6 would earn a second attack. */
export function dice(): Die {
  let seed = 1;
  return (size) => 1 + ((seed = (seed * 48_271) % 2_147_483_647) % (size - 1));
}

/** Neighbours attack each other. */
export const rivalOf = (place: number): number => place ^ 1;

/** As many records as Foundry's journal keeps. */
export const JOURNAL = 400;

export function actorsOf<G extends Game, Item>(
  duel: Duel<G, Item>,
  size: number,
  tied: boolean,
): Case["actors"] {
  return Array.from({ length: size }, (_, place) => ({
    id: `a${place}`,
    ...duel.actor(place, tied ? 0 : size - place),
  }));
}

/** A fight in our engine, played as at a table and with every record kept for undo. */
export class Fight<G extends Game, Item> {
  readonly state = new RankedStore<G["tables"]>();
  readonly journal: GameRecord[] = [];
  readonly ids: readonly string[];
  readonly #duel: Duel<G, Item>;
  readonly #stage: G["stage"];
  readonly #tied: boolean;
  readonly #kept: number;
  readonly #die = dice();
  #turns = 0;
  #seq = 0;

  constructor(duel: Duel<G, Item>, size: number, tied: boolean, kept = JOURNAL) {
    const actors = actorsOf(duel, size, tied);
    this.#duel = duel;
    this.#tied = tied;
    this.#kept = kept;
    this.#stage = duel.vocabulary.setUp(
      { name: "", combat: true, actors, dice: new Map(), steps: [] },
      this.state,
    );
    this.ids = this.state.ids("actors");
    for (const id of this.ids) {
      const actor = this.state.get("actors", id);
      if (actor) this.state.put("actors", id, { ...actor, reaction: "best" });
    }
    this.take({ do: "start-combat", targets: [...this.ids] });
  }

  /** Resolves without committing. Without `die`, the dice are those of initiative, and all show 2. */
  resolve(intent: Intent<G>, die: Die = () => 2): GameRecord {
    const seq = ++this.#seq;
    const { record, refusals } = resolve(
      {
        rules: this.#duel.vocabulary.rules,
        state: this.state,
        stage: this.#stage,
        die: (_actor, size) => die(size),
        id: `r${seq}`,
        seq,
        assisted: true,
        gm: false,
      },
      intent,
      () => this.journal,
    );
    if (!record) throw new Error(`Refused: ${JSON.stringify(refusals)}`);
    return record;
  }

  take(step: Step<G>, die?: Die): void {
    const record = this.resolve({ steps: [step] }, die);
    this.state.commit(record);
    if (this.journal.push(record) > this.#kept) this.journal.shift();
  }

  /** The next combatant's attack, its defence, and the end of its turn. */
  turn(): void {
    const { ids } = this;
    const { options, endsTurn, arrange } = this.#duel;
    const place = this.#turns++ % ids.length;
    if (arrange && place === 0)
      ids.forEach((id, each) => arrange(this.state, id, this.#tied ? 0 : ids.length - each));
    const by = ids[place];
    this.take({ by, do: "attack", targets: [ids[rivalOf(place)] ?? ""], with: options }, this.#die);
    if (endsTurn) this.take({ by, do: "end-turn" });
  }

  /** The rows that an attack changes. */
  rows(): Rows<G, Item> {
    return {
      actors: this.ids.flatMap((id) => this.state.get("actors", id) ?? []),
      weapons: this.ids.flatMap((id) => this.#duel.weapon?.(this.state, id) ?? []),
    };
  }
}

export interface Rows<G extends Game, Item> {
  actors: ActorOf<G>[];
  weapons: Item[];
}

export function playOut<F extends { turn(): void }>(fight: F, turns: number): F {
  for (let turn = 0; turn < turns; turn++) fight.turn();
  return fight;
}
