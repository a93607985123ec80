import { rowsOf } from "../../engine/state.ts";
import type { Board, Body, BookGame, BookTables, Gear } from "../../rulesets/shared/model.ts";
import { actorKey, addressOf, itemAt, writeAddress } from "../world/keys.ts";
import { shownProgress } from "../world/progress.ts";
import { DocumentState } from "../world/state.ts";
import { centreOf, sceneInPlay, sideOf, type MaybeScene } from "../world/tokens.ts";
import { venueFor, type Venue } from "../world/venue.ts";
import { bookStage, chartOf, type Chart } from "./map.ts";
import { bareRow, fieldsIn, formOf, type AnyBook } from "./models.ts";

/** A kind without gauges, such as a node, takes part without a token. */
export function isBodiless(book: AnyBook, actor: Actor.Implementation): boolean {
  const [, form] = formOf(book, book.actors, actor.type) ?? [];
  return form !== undefined && !form.maxima;
}

export class BookDocuments extends DocumentState<BookTables> {
  readonly book: AnyBook;
  readonly chart: Chart | undefined;
  readonly #items = new Map<string, Gear | undefined>();

  constructor(book: AnyBook, venue: Venue) {
    super(venue);
    this.book = book;
    this.chart = chartOf(book, venue.scene);
  }

  override item(key: string): Item.Implementation | undefined {
    const [holder = "", id = ""] = key.split("_");
    return holder ? itemAt({ holder, id }) : undefined;
  }

  protected override itemRow(key: string): Gear | undefined {
    if (!this.#items.has(key)) this.#items.set(key, this.#readItem(key));
    return this.#items.get(key);
  }

  #readItem(key: string): Gear | undefined {
    const item = this.item(key);
    const [kind, form] = (item && formOf(this.book, this.book.items, item.type)) ?? [];
    return (item && kind && form && { kind, id: item.id ?? "", ...fieldsIn(form, item.system) }) || undefined;
  }

  protected override itemKeys(): string[] {
    return rowsOf(this, "actors").flatMap(({ items }) => items);
  }

  /** The world's actors that no token on the scene stands for. */
  unplaced(): Actor.Implementation[] {
    const placed = new Set(this.venue.scene?.tokens.map(({ actorId }) => actorId));
    return game.actors.filter(({ id }) => !placed.has(id));
  }

  protected override present(): string[] {
    const everywhere = this.unplaced().filter((actor) => isBodiless(this.book, actor));
    return [...super.present(), ...everywhere.map(actorKey)];
  }

  protected override actorRow(
    actor: Actor.Implementation,
    token: TokenDocument.Implementation | undefined,
  ): Body | undefined {
    const { book, chart, venue } = this;
    const found = formOf(book, book.actors, actor.type);
    if (!found) return undefined;
    const items = actor.items.contents
      .filter(({ type }) => formOf(book, book.items, type))
      .sort((a, b) => a.sort - b.sort);
    const named = "reaction" in actor.system ? String(actor.system.reaction) : "";
    // A neutral token keeps even the players' own vehicle out of a fight.
    const parked = found[0] === "vehicle" && token?.disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL;
    return Object.assign(bareRow(...found, actor.system), {
      side: parked ? "neutral" : sideOf(actor, token),
      reaction: named || (actor.hasPlayerOwner ? "ask" : "best"),
      slain: actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
      hidden: token?.hidden ?? false,
      at: token && chart && token.parent === venue.scene ? chart.place(centreOf(token)) : null,
      items: items.map((item) => writeAddress(addressOf(item))),
    });
  }
}

export interface BookBoard extends Board<BookGame> {
  state: BookDocuments;
}

/** The board of a state that the shared code hands back. */
export function boardOf(state: DocumentState): BookBoard {
  if (!(state instanceof BookDocuments)) throw new Error(`${state.binding.id} has no book`);
  return { state, stage: bookStage(state.book, state.venue.scene) };
}

/** The game as this actor would find it on the scene in view. */
export function bookBoard(book: AnyBook, by: string, scene: MaybeScene = sceneInPlay()): BookBoard {
  return boardOf(shownProgress(venueFor(book.rules.id, scene ?? undefined, [by])).state);
}
