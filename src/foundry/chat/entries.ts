import type { Beat, Line, Outcome } from "../../engine/record.ts";
import { CardModel } from "../data/card.ts";
import { actionName, t } from "../text.ts";
import { identify } from "../world/names.ts";

/** What a card stores of these beats. A later outcome takes the key of the one that it replaces. */
export function writeEntries(beats: readonly Beat[]): Record<string, string> {
  const entries: Record<string, string> = {};
  for (const { lines, outcomes } of beats) {
    for (const line of lines) entries[`l${line.line}`] = JSON.stringify(line);
    for (const outcome of outcomes) entries[`o${outcome.line}_${outcome.index}`] = JSON.stringify(outcome);
  }
  return entries;
}

export function readEntries(card: CardModel): { lines: Line[]; outcomes: Outcome[] } {
  const read = <T extends { line: number; index?: number }>(prefix: string): T[] =>
    Object.entries(card.entries)
      // The key says which of the two was written. A card that its author has mangled fails as it is drawn.
      .flatMap(([key, json]) => (key.startsWith(prefix) ? [JSON.parse(json) as T] : []))
      .sort((a, b) => a.line - b.line || (a.index ?? 0) - (b.index ?? 0));
  return { lines: read<Line>("l"), outcomes: read<Outcome>("o") };
}

/** A short name for a deed, such as "Attack (Fizz)", if this user may see its card. */
export function deedName(deed: string, place?: number): string {
  const message = game.messages.get(deed);
  const card = message?.isContentVisible && message.system instanceof CardModel ? message.system : undefined;
  const line = card && readEntries(card).lines.find(({ line }) => place === undefined || line === place);
  if (!line) return t("Card.AnAction");
  const action = actionName(line.action, card.ruleset);
  if (line.by === undefined) return action;
  return t("Card.DeedName", {
    action,
    actor: identify(line.by, game.scenes.get(card.scene), card.names[line.by]).name,
  });
}
