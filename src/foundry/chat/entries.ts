import type { Line, Outcome } from "../../engine/record.ts";
import { CardModel } from "../data/card.ts";
import { unseal } from "../secrets/vault.ts";
import { actionName, listOf, t } from "../text.ts";
import { identify } from "../world/names.ts";
import { pack, unpack } from "./packing.ts";

type Entry = Line | Outcome;

/** A secret entry is sealed together with the names that it needs. */
interface Sealed {
  entry: Entry;
  names: Record<string, string>;
}

export interface Entries {
  lines: Line[];
  outcomes: Outcome[];
  names: Record<string, string>;
}

/** What a card holds, as far as this browser can read it. One that its author has mangled fails as it is drawn. */
export function readEntries(card: CardModel): Entries {
  const names = { ...card.names };
  const entries = Object.entries(card.entries).flatMap(([key, stored]): Entry | [] => {
    if (stored.startsWith("{")) return unpack(key, stored);
    // Only `cardWrites` seals an entry.
    const sealed = unseal(stored) as Sealed | undefined;
    Object.assign(names, sealed?.names);
    return sealed?.entry ?? [];
  });
  return {
    lines: entries.flatMap((entry) => ("index" in entry ? [] : entry)).sort((a, b) => a.line - b.line),
    outcomes: entries
      .flatMap((entry) => ("index" in entry ? entry : []))
      .sort((a, b) => a.line - b.line || a.index - b.index),
    names,
  };
}

export function isSealedCard(card: CardModel): boolean {
  return Object.values(card.entries).some((stored) => !stored.startsWith("{"));
}

/** The card's `system` with everything in the clear, for a GM who reveals it. */
export function revealed(card: CardModel): object {
  const { lines, outcomes, names } = readEntries(card);
  return {
    names,
    entries: Object.fromEntries([...lines, ...outcomes].map(pack)),
  };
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

/** Those that read alike are counted, since there may be hundreds. */
export function deedNames(deeds: readonly string[] = []): string {
  const counts = new Map<string, number>();
  for (const name of deeds.map((deed) => deedName(deed))) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
  return names.length > 0 ? listOf(names) : t("Card.LaterTurns");
}
