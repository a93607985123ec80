import type { Actor as ActorRow, Item as ItemRow, Tables } from "../../../rulesets/soda6/model.ts";
import { SYSTEM } from "../../system.ts";
import { actorByKey, actorKey, itemKey } from "../../world/keys.ts";
import { viewedProgress } from "../../world/progress.ts";
import { DocumentState } from "../../world/state.ts";
import { actorRow, itemRow } from "./rows.ts";
import { unreadEffects } from "./sealed-effects.ts";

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

export class Soda6Documents extends DocumentState<Tables> {
  /** The players' characters count as present wherever their tokens are, as they do when time passes. */
  party = false;
  #items?: Map<string, Item.Implementation>;
  readonly #searched = new Set<string>();

  /** The document of an item or an aspect. */
  override item(key: string): Item.Implementation | undefined {
    return this.#itemIndex().get(key);
  }

  protected override itemRow(key: string): ItemRow | undefined {
    const item = this.item(key);
    return item?.isEquipment() ? itemRow(item) : undefined;
  }

  protected override itemKeys(): string[] {
    return [...this.#itemIndex()].flatMap(([id, item]) => (item.isEquipment() ? id : []));
  }

  protected override actorRow(
    actor: Actor.Implementation,
    token: TokenDocument.Implementation | undefined,
  ): ActorRow | undefined {
    if (unreadEffects(actor).length > 0) this.unread.add(actorKey(actor));
    return actorRow(actor, token, this.venue.scene);
  }

  protected override present(): string[] {
    return [...super.present(), ...(this.party ? partyKeys() : []), ...this.#vehiclesOffMap()];
  }

  /** A car chase needs no map: a vehicle without a token is present while a combatant without one is aboard. */
  #vehiclesOffMap(): string[] {
    const riding = (key: string): boolean => this.combatants().has(key) && !this.tokens().has(key);
    if (this.venue.scene && ![...this.combatants().keys()].some(riding)) return [];
    const occupied = (actor: Actor.Implementation): boolean =>
      actor.isOfType("vehicle") && actor.system.occupants.some((key) => !this.venue.scene || riding(key));
    return game.actors.filter(occupied).map(actorKey);
  }

  /** The items of everybody who is present or has been read, and those on the ground. */
  #itemIndex(): Map<string, Item.Implementation> {
    const present = this.ids("actors");
    const items = (this.#items ??= new Map<string, Item.Implementation>(
      looseItems(this.venue.scene).map((item) => [itemKey(item), item]),
    ));
    if (this.#searched.size === this.actors.size) return items;
    for (const id of [...present, ...this.actors.keys()]) {
      if (this.#searched.has(id)) continue;
      this.#searched.add(id);
      for (const item of actorByKey(id)?.items ?? []) items.set(itemKey(item), item);
    }
    return items;
  }
}

/** A state that the shared code hands back. */
export function ours(state: DocumentState): Soda6Documents {
  if (state instanceof Soda6Documents) return state;
  throw new Error(`Soda 6 was handed the state of ${state.binding.id}`);
}

/** The game on the scene in view. */
export function viewedState(): Soda6Documents {
  return ours(viewedProgress(SYSTEM).state);
}
