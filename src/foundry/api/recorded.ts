import type { Note } from "../../engine/record.ts";
import { visibleEntries } from "../chat/card-view.ts";
import { CardModel } from "../data/card.ts";
import { actorByKey } from "../world/keys.ts";
import { identify } from "../world/names.ts";
import { knowsNumbers, readsNote } from "../world/sight.ts";

interface Part {
  /** Left out for somebody whom the user cannot see, and for the rules themselves. */
  actor?: Actor.Implementation;
  notes: object[];
}

/** An action as this user may know it. */
export interface Recorded {
  id: string;
  ruleset: string;
  lines: (Part & { action: string; riders: string[]; outcomes: (Part & { waits?: string })[] })[];
}

/** Tells modules of each new card that this user can read, and of no more than it shows. */
export function announce({ id, system: card, visible, isContentVisible }: ChatMessage.Implementation): void {
  if (!(card instanceof CardModel) || !visible || !isContentVisible) return;
  const part = (key: string | undefined, notes: Note[]): Part => {
    const known = key === undefined || knowsNumbers(key);
    const seen = key !== undefined && !identify(key, game.scenes.get(card.scene)).unseen;
    return {
      actor: seen ? actorByKey(key) : undefined,
      // Neither the size of a die nor the key of anybody whom a note refers to is passed on.
      notes: notes
        .filter((note) => readsNote(note, known))
        .map((note) => ({
          kind: note.kind,
          term: note.term,
          value: "value" in note ? note.value : undefined,
        })),
    };
  };
  const { lines, outcomes } = visibleEntries(card);
  Hooks.callAll("soda6.action", {
    id: id ?? "",
    ruleset: card.ruleset,
    lines: lines.map(({ line, by, action, riders, notes }) => ({
      ...part(by, notes),
      action,
      riders,
      outcomes: outcomes
        .filter((outcome) => outcome.line === line)
        .map(({ target, notes, waits }) => ({ ...part(target, notes), waits }))
        .filter(({ actor, notes, waits }) => actor && (notes.length > 0 || waits === "answer")),
    })),
  });
}
