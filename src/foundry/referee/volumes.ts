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

/** Oldest first. */
export function volumes(): JournalEntry.Stored[] {
  return game.journal
    .filter(({ id }) => isOurJournal(id) && id !== JOURNAL_ID)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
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

/** Records come in order, so one that follows a gap shows that this tab has missed some. */
export function followsGap({ parent, name }: JournalEntryPage.Implementation): boolean {
  const before = Number(name) - 1;
  return isOurJournal(parent?.id) && before > lastStamp() && !volumeOf(before)?.pages.has(pageId(before));
}

async function create(...entries: { _id: string; flags?: object }[]): Promise<void> {
  const data = entries.map((entry) => ({ ...entry, name: t("Journal") }));
  const made = await JournalEntry.createDocuments(data, { keepId: true });
  if (made.length < data.length) throw new Error(t("Refusal.vetoed"));
}

/** Makes sure of a place for the next record. Only GMs may write there, which makes records, unlike cards, safe to undo from. */
export async function openJournal(): Promise<void> {
  if (journal()) {
    if (!volumeOf(lastStamp() + 1)) await create({ _id: volumeId(lastStamp() + 1) });
    return;
  }
  const orphans = volumes().map(({ id }) => id);
  if (orphans.length > 0) await JournalEntry.deleteDocuments(orphans);
  const head = { format: FORMAT, stamp: 0, first: Math.floor(Date.now() / 1000), pending: {} };
  await create({ _id: JOURNAL_ID, flags: { [SYSTEM]: head } }, { _id: volumeId(0) });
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
