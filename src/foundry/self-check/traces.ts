import { history } from "../referee/journal.ts";
import { takeOver } from "../referee/referee.ts";
import { journal, volumes } from "../referee/volumes.ts";
import { SYSTEM } from "../system.ts";
import { deletion } from "../version.ts";

/** The id of every world document that the check makes starts with this, so they can be found even after a reload. */
const MARK = "soda6Check";

export function newId(): string {
  return MARK + foundry.utils.randomID(16 - MARK.length);
}

export function isTrace(stored: unknown): boolean {
  return JSON.stringify(stored).includes(MARK);
}

/** Takes the check's records out of the journal, and leaves it at the last record of real play. */
async function sweepJournal(): Promise<void> {
  const entry = journal();
  const traces = volumes().flatMap((volume) => {
    const ids = volume.pages.filter((page) => isTrace(page._source.system)).map(({ id }) => id ?? "");
    return ids.length > 0 ? { volume, ids } : [];
  });
  if (!entry || traces.length === 0) return;
  const root = ["flags", SYSTEM];
  const waiting = Object.entries(entry.getFlag(SYSTEM, "pending") ?? {}).filter(([, row]) => isTrace(row));
  const stamp = history().findLast((record) => !isTrace(record))?.seq ?? 0;
  await entry.update(
    Object.assign(
      { [[...root, "stamp"].join(".")]: stamp },
      ...waiting.map(([id]) => deletion([...root, "pending", id])),
    ),
  );
  for (const { volume, ids } of traces) await volume.deleteEmbeddedDocuments("JournalEntryPage", ids);
}

function marked(collection: Iterable<{ id: string | null }>): string[] {
  return [...collection].flatMap(({ id }) => (id?.startsWith(MARK) ? id : []));
}

export function hasTraces(): boolean {
  return [game.actors, game.scenes, game.combats, game.journal].some(
    (collection) => marked(collection).length > 0,
  );
}

/** Removes all that any check has made. One removal that fails does not stop the others. */
export async function sweep(): Promise<void> {
  // This waits for the referee's queue, in which the check may still have a request.
  const drain = async (): Promise<unknown> => game.user.isActiveGM && takeOver();
  const cards = (): string[] =>
    game.messages.filter(({ _source }) => isTrace(_source.system)).map(({ id }) => id);
  const errors: unknown[] = [];
  for (const step of [
    drain,
    () => Combat.deleteDocuments(marked(game.combats)),
    drain,
    sweepJournal,
    () => ChatMessage.deleteDocuments(cards()),
    () => JournalEntry.deleteDocuments(marked(game.journal)),
    () => Scene.deleteDocuments(marked(game.scenes)),
    () => Actor.deleteDocuments(marked(game.actors)),
  ])
    await step().catch((error: unknown) => errors.push(error));
  if (errors.length > 0) throw errors[0];
  if (hasTraces() || cards().length > 0) throw new Error("Some temporary documents could not be deleted");
}
