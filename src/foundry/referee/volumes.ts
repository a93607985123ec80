import { isTooNew } from "../migration/standing.ts";
import { FORMAT, SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import type { Write } from "../version.ts";

// Foundry rebuilds all of a JournalEntry's pages whenever it changes. So the journal's head, which changes with every
// action, has none, and its pages are spread over short volumes.

const STEM = "soda6Journal";
export const JOURNAL_ID = `${STEM}0000`;
const PAGES = 50;
/** Full volumes kept for undo. */
const KEPT = 8;

export function isOurJournal(id: string | null | undefined): boolean {
  return id?.startsWith(STEM) ?? false;
}

/** The head, whose flags hold the stamp and the pending rows. */
export function journal(): JournalEntry.Implementation | undefined {
  return game.journal.get(JOURNAL_ID);
}

export function volumes(): JournalEntry.Stored[] {
  return game.journal.filter(({ id }) => isOurJournal(id) && id !== JOURNAL_ID);
}

/** Records are numbered on from the time that their journal was made, so that no stamp from another can be taken for theirs. */
function firstNumber(): number {
  return journal()?.getFlag(SYSTEM, "first") ?? 0;
}

/** The number of the last record that was written whole. */
export function lastStamp(): number {
  return Math.max(firstNumber(), journal()?.getFlag(SYSTEM, "stamp") ?? 0);
}

function volumeId(seq: number): string {
  const number = Math.max(1, Math.ceil((seq - firstNumber()) / PAGES));
  return STEM + number.toString(36).padStart(4, "0");
}

export function volumeOf(seq: number): JournalEntry.Implementation | undefined {
  return game.journal.get(volumeId(seq));
}

/** Of two tabs that write the same number, the server accepts one: an embedded id must be new. */
export function pageId(seq: number): string {
  return `r${String(seq).padStart(15, "0")}`;
}

/** Records come in order, so a tab that lacks one from before its latest news has missed some writes. */
export function lacksRecord(seq: number): boolean {
  return seq > firstNumber() && !volumeOf(seq)?.pages.has(pageId(seq));
}

/**
 * Makes sure of a place for the next record. Only GMs may write there, which makes records, unlike cards, safe to undo
 * from. If a macro has deleted the head or the newest volume, the journal begins anew, since what is left is not whole.
 */
export async function openJournal(): Promise<void> {
  const [head, last] = [journal(), lastStamp()];
  if (isTooNew(head) || (head && volumeOf(last) && volumeOf(last + 1))) return;
  const left = volumes().map(({ id }) => id);
  if (left.length > 0) await JournalEntry.deleteDocuments(left);
  await head?.setFlag(SYSTEM, "first", last);
  const flags = { [SYSTEM]: { format: FORMAT, stamp: 0, first: Math.floor(Date.now() / 1000), pending: {} } };
  const wanted = [...(head ? [] : [{ _id: JOURNAL_ID, flags }]), { _id: volumeId(0) }];
  const data = wanted.map((entry) => ({ ...entry, name: t("Journal") }));
  const made = await JournalEntry.createDocuments(data, { keepId: true });
  if (made.length < data.length) throw new Error(t("Refusal.vetoed"));
}

/**
 * The writes that go with a record to add a volume or drop the oldest. One is added well before it is needed, because
 * a tab that made it a second time would replace it, pages and all (F-57).
 */
export function shelving(seq: number): Write[] {
  const [next, oldest] = [volumeId(seq + PAGES / 2), volumeId(seq + 1 - KEPT * PAGES)];
  const data = game.journal.has(next) ? [] : [{ _id: next, name: t("Journal") }];
  const ids = volumes().flatMap(({ id }) => (id < oldest ? id : []));
  return [
    { action: "create", documentName: "JournalEntry", data, keepId: true },
    { action: "delete", documentName: "JournalEntry", ids },
  ];
}
