import { refuse } from "../../engine/refusal.ts";
import { ruleset } from "../rulesets.ts";
import { gatherKeys } from "../secrets/exchange.ts";
import { notify, t } from "../text.ts";
import { writeGuarded, writeTogether, type Write } from "../version.ts";
import { actorWrites } from "./actor-writes.ts";
import { cardWrites } from "./card-writes.ts";
import { combatWrites } from "./combat-writes.ts";
import { itemWrites } from "./item-writes.ts";
import { erasure, history, pageFor, type Entry } from "./journal.ts";
import { pendingWrites } from "./pending-writes.ts";
import { reversalOf } from "./reversal.ts";
import { tokenWrites } from "./token-writes.ts";
import { lastStamp, shelving } from "./volumes.ts";
import { until } from "./wire.ts";

/** How long to wait for the page of a tab that won the race for a number. */
const RIVAL_MS = 300;
/** How long another tab may still be writing the newest record. Finishing it sooner could overwrite what follows. */
const GRACE_MS = 1500;
/** A write that is unanswered after this long was lost with its connection. */
const LOST_MS = 12_000;

export function hasRows(write: Write): boolean {
  return (
    (write.action === "create" ? write.data : write.action === "update" ? write.updates : write.ids).length >
    0
  );
}

/** The journal's stamp is sent with the record's writes and after them, so it says that they were all sent. */
function isFinished({ seq }: Entry): boolean {
  return lastStamp() >= seq;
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

/** A tab that has missed writes cannot know the game any more, and only loading the world again mends that. */
export function startAfresh(): Promise<never> {
  notify("warn", t("Refusal.outOfStep"));
  foundry.utils.debouncedReload();
  return new Promise(() => undefined);
}

async function answered(writing: Promise<void>): Promise<void> {
  const timer = setTimeout(() => void startAfresh(), LOST_MS);
  await writing.finally(() => clearTimeout(timer));
}

async function moveClock({ clock }: Entry): Promise<void> {
  if (clock?.from === game.time.worldTime) await game.time.advance(clock.seconds);
}

/**
 * Records an entry, then applies it whole. If one of its writes is turned down, the others are taken back.
 * Resolves to false if another tab recorded this number first.
 */
export async function commit(entry: Entry): Promise<boolean> {
  const recorded = (): Entry | undefined => history().findLast(({ seq }) => seq === entry.seq);
  const page = pageFor(entry);
  let takeBack = (): Write[] => [];
  const planned = (): Write[] => {
    const writes = writesFor(entry);
    takeBack = reversalOf(writes);
    return [...shelving(entry.seq).filter(hasRows), ...writes];
  };
  const failure = await answered(writeGuarded(page, planned)).catch((error: unknown) => ({ error }));
  if (failure) await until(() => recorded() !== undefined, RIVAL_MS);
  const winner = recorded();
  if (winner && winner.tab !== entry.tab) return false;
  if (winner && isFinished(entry) && outstanding(entry).length === 0) {
    await answered(moveClock(entry));
    return true;
  }
  if (winner) {
    // The page goes last: while it stands, whoever takes over finishes the record instead.
    await answered(writeTogether(takeBack().filter(hasRows), { noHook: true }));
    await answered(writeTogether([erasure(entry)], { noHook: true }));
  } else if (/already exists/i.test(String(failure?.error))) return startAfresh();
  if (failure) throw failure.error;
  return refuse("vetoed");
}

/** Requests are taken one at a time, so only the newest record can be half written. */
export async function finishNewest(): Promise<void> {
  const newest = (): Entry | undefined => history().at(-1);
  const isWhole = (): boolean => {
    const entry = newest();
    return !entry || isFinished(entry);
  };
  if (await until(isWhole, GRACE_MS)) return;
  if (newest()?.unread) await gatherKeys(GRACE_MS);
  const entry = newest();
  if (!entry || isFinished(entry)) return;
  if (entry.unread) notify("warn", t("Secret.Unfinished"));
  // The record stands, so it is too late for a module to turn a part of it down.
  await answered(writeTogether(writesFor(entry), { noHook: true }));
  await answered(moveClock(entry));
}
