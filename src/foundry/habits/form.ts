import type { Form } from "../../rulesets/shared/book.ts";
import type { Body } from "../../rulesets/shared/model.ts";
import { bookOf, formOf, gaugeIn, type AnyBook } from "../books/models.ts";
import { newcomerOf } from "../rulesets.ts";

export interface Described {
  book: AnyBook;
  kind: string;
  form: Form<Body>;
}

/** What its book says of a type of actor. Nothing for one of Soda 6, or a module's. */
export function describe(type: string): Described | undefined {
  const book = bookOf(type);
  const found = book && formOf(book, book.actors, type);
  return found && { book, kind: found[0], form: found[1] };
}

/** A gauge that starts at 0 counts harm, if it is one of the first two. */
export function countsHarm({ type }: Actor.Implementation, gauge: string): boolean {
  const form = describe(type)?.form;
  return (
    form !== undefined &&
    newcomerOf(type).bars?.slice(0, 2).includes(gauge) === true &&
    gaugeIn(form.defaults, gauge) === 0
  );
}
