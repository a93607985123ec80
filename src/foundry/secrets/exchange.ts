import { isBranch } from "../../engine/change.ts";
import { leadIfNobodyDoes, TAB } from "../referee/lead.ts";
import { onMessage, post, until } from "../referee/wire.ts";
import { redrawSecrets } from "../refresh.ts";
import { SYSTEM } from "../system.ts";
import { heldKeys, lockFor, mayHold, takeKeys, wanted } from "./vault.ts";

// Keys travel only by queries, which go to one user (F-23). Who asks is settled on the socket, which names its
// sender in both versions (F-21, F-24). Only the names of keys are ever broadcast.

const QUERY = `${SYSTEM}.keys`;
const QUERY_MS = 5000;
/** Far more than a table ever makes: there is one for each circle and each browser of a GM. */
const MOST_KEYS = 2000;

let granted: string | undefined;
let gains = 0;

export function announceKeys(): void {
  post({ locks: Object.keys(heldKeys()), tab: TAB });
}

/** Asks everybody for the keys that this browser lacks, and waits until some come or the time is up. */
export async function gatherKeys(ms: number): Promise<void> {
  const before = gains;
  announceKeys();
  await until(() => gains > before, ms);
}

function handOver(user: User.Stored, locks: readonly string[]): void {
  const keys = Object.fromEntries(locks.map((lock) => [lock, heldKeys()[lock]]));

  if (locks.length === 0) return;
  if (game.user.isGM) post({ offered: locks, to: user.id });
  // If it fails, they ask again when they next need them.
  user.query(QUERY, keys, { timeout: QUERY_MS }).catch(() => undefined);
}

/** The lock under which the referee will read this user's secret request. Only a GM's word on the socket counts. */
export async function requestLock(): Promise<string | undefined> {
  granted = undefined;
  post({ wantLock: true });
  return (await until(() => granted !== undefined && Object.hasOwn(heldKeys(), granted), QUERY_MS))
    ? granted
    : undefined;
}

/** Runs at `init`. */
export function registerKeys(): void {
  game.settings.register(SYSTEM, "keyrings", { scope: "client", config: false, type: Object, default: {} });
  CONFIG.queries[QUERY] = (keys: unknown): Promise<boolean> => {
    if (isBranch(keys) && takeKeys(keys)) {
      gains++;
      redrawSecrets();
    }
    return Promise.resolve(true);
  };
}

export function listenForKeys(): void {
  onMessage("locks", ({ locks, tab, answer }, sender) => {
    if (!Array.isArray(locks) || locks.length > MOST_KEYS || tab === TAB) return;
    const [theirs, held] = [new Set(locks.map(String)), heldKeys()];
    handOver(
      sender,
      Object.keys(held).filter((lock) => !theirs.has(lock) && mayHold(sender, lock)),
    );
    // An answer is not answered, so two tabs cannot keep each other going.
    const lacking =
      !answer && [...theirs].some((lock) => !Object.hasOwn(held, lock) && mayHold(game.user, lock));
    if (lacking) post({ locks: Object.keys(held), tab: TAB, answer: true });
  });
  onMessage("wantLock", (_message, sender) => {
    void leadIfNobodyDoes().then((leading) => {
      if (!leading) return;
      const lock = lockFor(sender.isGM ? [] : [sender.id]);
      handOver(sender, [lock]);
      post({ useLock: lock, to: sender.id });
    });
  });
  onMessage("offered", ({ offered, to }, sender) => {
    if (sender.isGM && to === game.userId) for (const lock of [offered].flat()) wanted.add(String(lock));
  });
  onMessage("useLock", ({ useLock, to }, sender) => {
    if (sender.isGM && to === game.userId) granted = String(useLock);
  });
  announceKeys();
}
