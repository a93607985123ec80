import type { Fight, Pending, Seat, State, TableName, Tables } from "../../engine/state.ts";
import type { Binding } from "../binding.ts";
import { unreadHits, waitingHits, type WaitingHit } from "../referee/journal.ts";
import { ruleset, rulesetOf } from "../rulesets.ts";
import { actorByKey, actorKey } from "./keys.ts";
import type { Venue } from "./venue.ts";

export interface DocumentTables extends Tables {
  actors: { slain: boolean };
  items: object;
}

/**
 * The documents of one venue, read as the rules' tables. It caches what it reads, so use it once.
 * Each ruleset says how its actors and items are read. Those of another ruleset are not there.
 */
export abstract class DocumentState<T extends DocumentTables = DocumentTables> implements State<T> {
  readonly venue: Venue;
  readonly binding: Binding;
  /** The actors and pending rows read so far that hold a secret to which this browser lacks the key. */
  readonly unread = new Set<string>();
  protected readonly actors = new Map<string, T["actors"] | undefined>();
  #tokens?: Map<string, TokenDocument.Implementation>;
  #combatants?: Map<string, Combatant.Implementation>;
  #pending?: Map<string, Pending>;
  #seatIds?: string[];
  #actorIds?: string[];
  readonly #seats = new Map<string, Seat | undefined>();

  readonly #readers: Record<string, ((id: string) => object | undefined) | undefined> = {
    actors: (id) => this.#actor(id),
    items: (id) => this.itemRow(id),
    fight: () => this.#fight(),
    seats: (id) => this.#seat(id),
    pending: (id) => this.#hits().get(id),
  };

  constructor(venue: Venue) {
    this.venue = venue;
    this.binding = ruleset(venue.ruleset);
  }

  /** The document of an item. */
  abstract item(key: string): Item.Implementation | undefined;
  protected abstract itemRow(key: string): T["items"] | undefined;
  protected abstract itemKeys(): string[];
  /** From prepared values, so that Active Effects count. */
  protected abstract actorRow(
    actor: Actor.Implementation,
    token: TokenDocument.Implementation | undefined,
  ): T["actors"] | undefined;

  /** Who is present: whoever has a token on the scene or a seat in the combat. */
  protected present(): string[] {
    return [...this.tokens().keys(), ...this.combatants().keys()];
  }

  get<K extends TableName<T>>(table: K, id: string): Readonly<T[K]> | undefined {
    // Seats and pending rows are stored as this same ruleset made them.
    return this.#readers[table]?.(id) as T[K] | undefined;
  }

  ids(table: TableName<T>): readonly string[] {
    if (table === "seats") return (this.#seatIds ??= [...this.combatants().keys()]);
    if (table === "pending") return [...this.#hits().keys()];
    if (table === "items") return this.itemKeys();
    if (table !== "actors") return [];
    return (this.#actorIds ??= [...new Set(this.present())].filter((id) => this.#actor(id)));
  }

  /** Each actor's token on the scene, by actor key. One that is in the combat comes before its twins. */
  tokens(): Map<string, TokenDocument.Implementation> {
    if (this.#tokens) return this.#tokens;
    const tokens = (this.#tokens = new Map<string, TokenDocument.Implementation>());
    for (const token of this.venue.scene?.tokens ?? []) {
      const { actor } = token;
      const key = actor && actorKey(actor);
      if (key && (!tokens.has(key) || this.combatants().get(key)?.tokenId === token.id))
        tokens.set(key, token);
    }
    return tokens;
  }

  combatants(): Map<string, Combatant.Implementation> {
    if (this.#combatants) return this.#combatants;
    const combatants = (this.#combatants = new Map<string, Combatant.Implementation>());
    for (const combatant of this.venue.combat?.combatants ?? []) {
      const { actor } = combatant;
      if (actor && rulesetOf(actor) === this.binding) combatants.set(actorKey(actor), combatant);
    }
    return combatants;
  }

  #actor(id: string): T["actors"] | undefined {
    if (this.actors.has(id)) return this.actors.get(id);
    const actor = actorByKey(id);
    const ours = actor && rulesetOf(actor) === this.binding;
    const row = ours ? this.actorRow(actor, actor.token ?? this.tokens().get(id)) : undefined;
    if (row && this.combatants().get(id)?.defeated) row.slain = true;
    this.actors.set(id, row);
    return row;
  }

  #fight(): Fight | undefined {
    const { combat } = this.venue;
    if (!combat?.isOurs() || combat.round < 1) return undefined;
    const { fight, pass, slot, open } = combat.system;
    return { id: fight || (combat.id ?? ""), round: combat.round, pass, slot, open };
  }

  /** Combatants say who is seated. One whom the GM has just added has no stored seat yet. */
  #seat(id: string): Seat | undefined {
    if (this.#seats.has(id)) return this.#seats.get(id);
    const { combat } = this.venue;
    const seated = combat?.isOurs() && this.combatants().has(id);
    const seat = seated ? { ...this.binding.rules.newSeat(), ...combat.system.seats[id] } : undefined;
    this.#seats.set(id, seat);
    return seat;
  }

  #hits(): Map<string, Pending> {
    if (this.#pending) return this.#pending;
    const { scene, combat, ruleset } = this.venue;
    const isHere = (waiting: Omit<WaitingHit, "hit">): boolean =>
      waiting.ruleset === ruleset &&
      // A hit whose combat was deleted from under it belongs to its scene again.
      (game.combats.has(waiting.combat)
        ? waiting.combat === combat?.id
        : waiting.scene === (scene?.id ?? ""));
    for (const [id, sealed] of unreadHits()) if (isHere(sealed)) this.unread.add(id);
    return (this.#pending = new Map(
      [...waitingHits()].flatMap(([id, waiting]) => (isHere(waiting) ? [[id, waiting.hit]] : [])),
    ));
  }
}
