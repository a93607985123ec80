import { plainName } from "../../rulesets/shared/actors.ts";
import { termName } from "../text.ts";
import { isGroup, type AnyBook } from "./models.ts";

// A text may name a skill or an attribute. Users read and type its label, and the rules know it by its id.

function statsOf({ actors }: AnyBook): string[] {
  return Object.values(actors).flatMap(({ checks = [], defaults }) =>
    checks.flatMap((name) => {
      const usual = defaults[name];
      return isGroup(usual) ? Object.keys(usual) : name;
    }),
  );
}

export function shownText(book: AnyBook, stored: unknown): unknown {
  const stat = statsOf(book).find((id) => id === stored);
  return stat ? termName(stat, book.rules.id) : stored;
}

export function storedText(book: AnyBook, typed: string): string {
  const isMeant = (id: string): boolean => plainName(termName(id, book.rules.id)) === plainName(typed);
  return statsOf(book).find(isMeant) ?? typed.trim();
}
