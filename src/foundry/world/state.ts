import type { Fight, State, TableName } from "../../engine/state.ts";
import type { Actor as ActorRow, Hit, Item as ItemRow, Tables, Turn } from "../../rulesets/soda6/model.ts";
import { soda6 } from "../../rulesets/soda6/rules.ts";
import { waitingHits } from "../referee/journal.ts";
import { actorByKey, actorKey, itemKey } from "./keys.ts";
import { actorRow, itemRow } from "./rows.ts";

/** Where a request is played: on a scene, in a combat, both or neither. */
export interface Venue {
  scene?: Scene.Implementation;
  combat?: Combat.Implementation;
  /** The players' characters count as present wherever their tokens are, as they do when time passes. */
  party?: boolean;
}

type Equipment = Item.OfType<"weapon" | "gear">;

export function partyKeys(): string[] {
  return game.actors.filter((actor) => actor.type === "character" && actor.hasPlayerOwner).map(actorKey);
}

/** What lies on the ground is kept in the Items directory, where deleting a scene cannot lose it. */
export function looseItems(scene: Scene.Implementation | undefined): Equipment[] {
  return game.items.contents.flatMap((item) =>
    item.isEquipment() && item.system.place === "ground" && item.system.scene === (scene?.id ?? "")
      ? [item]
      : [],
  );
}

/** The documents of one venue, read as the rules' tables. It caches what it reads, so use it once. */
export class DocumentState implements State<Tables> {
  readonly venue: Venue;
  readonly #actors = new Map<string, ActorRow | undefined>();
  #tokens?: Map<string, TokenDocument.Implementation>;
  #combatants?: Map<string, Combatant.Implementation>;
  #pending?: Map<string, Hit>;
  #seatIds?: string[];
  #actorIds?: string[];
  #items?: Map<string, Item.Implementation>;
  readonly #searched = new Set<string>();

  readonly #readers: { [K in keyof Tables]: (id: string) => Tables[K] | undefined } = {
    actors: (id) => this.#actor(id),
    items: (id) => this.#item(id),
    fight: () => this.#fight(),
    seats: (id) => this.#seat(id),
    pending: (id) => this.#hits().get(id),
  };

  constructor(venue: Venue) {
    this.venue = venue;
  }

  get<K extends TableName<Tables>>(table: K, id: string): Readonly<Tables[K]> | undefined {
    return this.#readers[table](id);
  }

  ids(table: TableName<Tables>): readonly string[] {
    if (table === "seats") return (this.#seatIds ??= [...this.combatants().keys()]);
    if (table === "pending") return [...this.#hits().keys()];
    if (table === "items")
      return [...this.#itemIndex()].flatMap(([id, item]) => (item.isEquipment() ? id : []));
    if (table !== "actors") return [];
    const present = (): string[] => [
      ...this.tokens().keys(),
      ...this.combatants().keys(),
      ...(this.venue.party ? partyKeys() : []),
      ...this.#vehiclesOffMap(),
    ];
    return (this.#actorIds ??= [...new Set(present())].filter((id) => this.#actor(id)));
  }

  /** A car chase needs no map: a vehicle without a token is present while a combatant without one is aboard. */
  #vehiclesOffMap(): string[] {
    const riding = (key: string): boolean => this.combatants().has(key) && !this.tokens().has(key);
    if (this.venue.scene && ![...this.combatants().keys()].some(riding)) return [];
    const occupied = (actor: Actor.Implementation): boolean =>
      actor.isOfType("vehicle") && actor.system.occupants.some((key) => !this.venue.scene || riding(key));
    return game.actors.filter(occupied).map(actorKey);
  }

  /** The document of an item or an aspect. */
  item(key: string): Item.Implementation | undefined {
    return this.#itemIndex().get(key);
  }

  /** The items of everybody who is present or has been read, and those on the ground. */
  #itemIndex(): Map<string, Item.Implementation> {
    const present = this.ids("actors");
    const items = (this.#items ??= new Map<string, Item.Implementation>(
      looseItems(this.venue.scene).map((item) => [itemKey(item), item]),
    ));
    if (this.#searched.size === this.#actors.size) return items;
    for (const id of [...present, ...this.#actors.keys()]) {
      if (this.#searched.has(id)) continue;
      this.#searched.add(id);
      for (const item of actorByKey(id)?.items ?? []) items.set(itemKey(item), item);
    }
    return items;
  }

  /** Each actor's token on the scene, by actor key. One that is in the combat comes before its twins. */
  tokens(): Map<string, TokenDocument.Implementation> {
    if (this.#tokens) return this.#tokens;
    const tokens = (this.#tokens = new Map<string, TokenDocument.Implementation>());
    for (const token of this.venue.scene?.tokens ?? []) {
      const key = token.actor && actorKey(token.actor);
      if (key && (!tokens.has(key) || this.combatants().get(key)?.tokenId === token.id))
        tokens.set(key, token);
    }
    return tokens;
  }

  combatants(): Map<string, Combatant.Implementation> {
    return (this.#combatants ??= new Map(
      this.venue.combat?.combatants.contents.flatMap((combatant) =>
        combatant.key ? [[combatant.key, combatant]] : [],
      ),
    ));
  }

  #actor(id: string): ActorRow | undefined {
    if (this.#actors.has(id)) return this.#actors.get(id);
    const actor = actorByKey(id);
    const row = actor && actorRow(actor, actor.token ?? this.tokens().get(id), this.venue.scene);
    if (row && this.combatants().get(id)?.defeated) row.slain = true;
    this.#actors.set(id, row);
    return row;
  }

  #item(id: string): ItemRow | undefined {
    const item = this.item(id);
    return item?.isEquipment() ? itemRow(item) : undefined;
  }

  #fight(): Fight | undefined {
    const { combat } = this.venue;
    if (!combat?.isSoda6() || combat.round < 1) return undefined;
    const { fight, slot, open } = combat.system;
    return { id: fight || (combat.id ?? ""), round: combat.round, pass: 1, slot, open };
  }

  /** Combatants say who is seated. One whom the GM has just added has no stored seat yet. */
  #seat(id: string): Turn | undefined {
    const { combat } = this.venue;
    if (!combat?.isSoda6() || !this.combatants().has(id)) return undefined;
    return { ...soda6.newSeat(), ...combat.system.seats[id] };
  }

  #hits(): Map<string, Hit> {
    const { scene, combat } = this.venue;
    return (this.#pending ??= new Map(
      [...waitingHits()].flatMap(([id, waiting]) => {
        // A hit whose combat was deleted from under it belongs to its scene again.
        const here = game.combats.has(waiting.combat)
          ? waiting.combat === combat?.id
          : waiting.scene === (scene?.id ?? "");
        return here ? [[id, waiting.hit]] : [];
      }),
    ));
  }
}

/** The venue in which these actors play: a running combat of theirs, or else the scene's own. */
export function venueFor(scene: Scene.Implementation | undefined, actors: readonly string[]): Venue {
  const here = game.combats.filter((combat) => combat.isSoda6() && (!combat.scene || combat.scene === scene));
  const seats = (combat: Combat.Implementation): boolean =>
    combat.combatants.some(({ key }) => actors.includes(key));
  const running = here.filter(({ started }) => started);
  return { scene, combat: running.find(seats) ?? running.find(({ active }) => active) ?? here.find(seats) };
}

/** A combat that is linked to no scene is played where its tokens stand. */
export function venueOf(combat: Combat.Implementation): Venue {
  const scene = combat.scene ?? combat.combatants.find(({ token }) => token !== null)?.token?.parent;
  return { scene: scene ?? undefined, combat };
}
