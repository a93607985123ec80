import { SYSTEM } from "../system.ts";
import { deletion, type Write } from "../version.ts";
import { history, JOURNAL_ID, waitingHits, type Entry, type WaitingHit } from "./journal.ts";
import { changed, changesByRow } from "./patch.ts";

/** The journal's own update: the hits that now wait, and its stamp. */
export function pendingWrites(entry: Entry): Write[] {
  const root = ["flags", SYSTEM];
  const update: Record<string, unknown> = { _id: JOURNAL_ID, [[...root, "stamp"].join(".")]: entry.seq };
  const stored = waitingHits();
  for (const [id, changes] of changesByRow(entry, "pending")) {
    const before = stored.get(id);
    const hit = changed(before?.hit, changes);
    const path = [...root, "pending", id];
    if (hit) {
      // An undo can bring a hit back, and it is then as private as when it was rolled.
      const { mode } = (hit.deed !== entry.id && history().find(({ id }) => id === hit.deed)) || entry;
      const waiting: WaitingHit = {
        ruleset: entry.ruleset,
        scene: entry.scene,
        combat: entry.combat,
        open: mode === "public",
        ...before,
        hit,
      };
      update[path.join(".")] = JSON.stringify(waiting);
    } else if (before) Object.assign(update, deletion(path));
  }
  return [{ action: "update", documentName: "JournalEntry", updates: [update] }];
}
