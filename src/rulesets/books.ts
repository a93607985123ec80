import { hex } from "./hex/book.ts";
import { passes } from "./passes/book.ts";
import { phases } from "./phases/book.ts";
import type { Book } from "./shared/book.ts";
import type { BookGame } from "./shared/model.ts";

/** A book as a host holds it. */
function anyBook<G extends BookGame>(book: Book<G>): Book<BookGame> {
  // Its host makes its rows from its own forms, and its options pass its own schema.
  return book as unknown as Book<BookGame>;
}

/** The rulesets besides Soda 6. */
export const BOOKS: Book<BookGame>[] = [anyBook(phases), anyBook(hex), anyBook(passes)];
