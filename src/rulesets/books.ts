import { hex } from "./hex/book.ts";
import { hexOdds } from "./hex/odds.ts";
import { passes } from "./passes/book.ts";
import { passesOdds } from "./passes/odds.ts";
import { phases } from "./phases/book.ts";
import { phasesOdds } from "./phases/odds.ts";
import type { Book } from "./shared/book.ts";
import type { BookGame } from "./shared/model.ts";
import type { OddsRules } from "./shared/odds.ts";

/** A book as a host holds it. */
type AnyBook = Book<BookGame> & { odds: OddsRules<BookGame> };

function anyBook<G extends BookGame>(book: Book<G>, odds: OddsRules<G>): AnyBook {
  // Its host makes its rows from its own forms, and its options pass its own schema.
  return { ...book, odds } as unknown as AnyBook;
}

/** The rulesets besides Soda 6. */
export const BOOKS: AnyBook[] = [
  anyBook(phases, phasesOdds),
  anyBook(hex, hexOdds),
  anyBook(passes, passesOdds),
];
