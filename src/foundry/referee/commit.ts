import { ruleset } from "../rulesets.ts";
import { SYSTEM } from "../system.ts";
import { t } from "../text.ts";
import { writeGuarded, writeTogether, type Write } from "../version.ts";
import { actorWrites } from "./actor-writes.ts";
import { cardWrites } from "./card-writes.ts";
import { combatWrites } from "./combat-writes.ts";
import { itemWrites } from "./item-writes.ts";
import { history, journal, pageFor, pruning, type Entry } from "./journal.ts";
import { pendingWrites } from "./pending-writes.ts";
import { tokenWrites } from "./token-writes.ts";

/** How long to wait for the page of a tab that won the race for a number. */
const RIVAL_MS = 300;

function hasRows(write: Write): boolean {
  return (
    (write.action === "create" ? write.data : write.action === "update" ? write.updates : write.ids).length >
    0
  );
}

/** The journal's stamp is sent with the record's writes and after them, so it says that they were all sent. */
function isFinished({ seq }: Entry): boolean {
  return journal()?.getFlag(SYSTEM, "stamp") === seq;
}

/**
 * The writes that a record still needs. Each stamps its document with the record's number, and a document
 * that has the stamp is left alone, so asking again after a dropped connection applies nothing twice.
 */
function outstanding(entry: Entry): Write[] {
  const own = ruleset(entry.ruleset).keeping.writes?.(entry) ?? [];
  const rest = [actorWrites, tokenWrites, itemWrites, combatWrites].flatMap((writer) => writer(entry));
  return [...cardWrites(entry), ...own, ...rest].filter(hasRows);
}

function writesFor(entry: Entry): Write[] {
  return [...outstanding(entry), ...pendingWrites(entry)];
}

/** Records an entry, then applies it. Resolves to false if another tab recorded this number first. */
export async function commit(entry: Entry): Promise<boolean> {
  const recorded = (): Entry | undefined => history().findLast(({ seq }) => seq === entry.seq);
  try {
    await writeGuarded(pageFor(entry), () => [...pruning(), ...writesFor(entry)]);
  } catch (error) {
    if (!recorded()) await new Promise((resolve) => setTimeout(resolve, RIVAL_MS));
    if (!recorded()) throw error;
    // One of the record's own writes was turned down. Nobody will send it again, so the user has to hear of it.
    if (recorded()?.id === entry.id && isFinished(entry) && outstanding(entry).length > 0) throw error;
    // If the page is ours or a twin's, the next try finds the request recorded and finishes it.
    return false;
  }
  if (!recorded()) throw new Error(t("Refusal.vetoed"));
  return recorded()?.id === entry.id;
}

/** Requests are taken one at a time, so only the newest record can be half written. */
export async function finishNewest(): Promise<void> {
  const entry = history().at(-1);
  if (entry && !isFinished(entry)) await writeTogether(writesFor(entry));
}
