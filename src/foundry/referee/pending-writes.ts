import { circleOf, lockFor, seal } from "../secrets/vault.ts";
import { SYSTEM } from "../system.ts";
import { deletion, type Write } from "../version.ts";
import { history, unreadHits, waitingHits, type Entry, type SealedHit, type WaitingHit } from "./journal.ts";
import { changed, changesByRow } from "./patch.ts";
import { JOURNAL_ID } from "./volumes.ts";

function sealedHit(waiting: WaitingHit): SealedHit {
  const { hit, ...where } = waiting;
  const circle = circleOf(hit.by, hit.asked && hit.audience !== "gm" ? hit.target : undefined);
  return { ...where, by: hit.by, sealed: seal(waiting, lockFor(circle)) };
}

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
      update[path.join(".")] = JSON.stringify(hit.secret ? sealedHit(waiting) : waiting);
    } else if (before || unreadHits().has(id)) Object.assign(update, deletion(path));
  }
  return [{ action: "update", documentName: "JournalEntry", updates: [update] }];
}
