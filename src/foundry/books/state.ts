import { rowsOf } from "../../engine/state.ts";
import type { Board, Body, BookGame, BookTables, Gear } from "../../rulesets/shared/model.ts";
import { addressOf, itemAt, writeAddress } from "../world/keys.ts";
import { DocumentState } from "../world/state.ts";
import { centreOf, sideOf, type MaybeScene } from "../world/tokens.ts";
import { venueFor, type Venue } from "../world/venue.ts";
import { bookStage, chartOf, type Chart } from "./map.ts";
import { bareRow, fieldsIn, formOf, type AnyBook } from "./models.ts";

export class BookDocuments extends DocumentState<BookTables> {
  readonly book: AnyBook;
  readonly chart: Chart | undefined;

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
    const item = this.item(key);
    const [kind, form] = (item && formOf(this.book, this.book.items, item.type)) ?? [];
    return (item && kind && form && { ...fieldsIn(form, item.system), kind, id: item.id ?? "" }) || undefined;
  }

  protected override itemKeys(): string[] {
    return rowsOf(this, "actors").flatMap(({ items }) => items);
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
    return {
      ...bareRow(...found, actor.system),
      side: sideOf(actor, token),
      reaction: named || (actor.hasPlayerOwner ? "ask" : "best"),
      slain: actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED),
      hidden: token?.hidden ?? false,
      at: token && chart && token.parent === venue.scene ? chart.place(centreOf(token)) : null,
      items: items.map((item) => writeAddress(addressOf(item))),
    };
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
export function bookBoard(book: AnyBook, by: string, scene: MaybeScene = canvas.scene): BookBoard {
  return boardOf(new BookDocuments(book, venueFor(book.rules.id, scene ?? undefined, [by])));
}
