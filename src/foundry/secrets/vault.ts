import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce, randomBytes } from "@noble/ciphers/utils.js";
import { SYSTEM } from "../system.ts";
import { actorByKey } from "../world/keys.ts";
import { announceKeys } from "./exchange.ts";

// Foundry sends every document to every client (F-19), so a secret is stored sealed, and its key only in the
// browsers of the GMs and of a circle of players. A key's name, its lock, is that circle and the key's fingerprint.

/** Sealed texts grow in steps of this many bytes, so that their length does not tell one pose from another. */
const STEP = 512;
const CACHED = 2000;

export interface Keyring {
  keys: Record<string, string>;
  /** The locks that this browser made. It seals with no others, so nobody can slip it a key of their own. */
  own: string[];
}

const cipher = managedNonce(xchacha20poly1305);
/** The locks that something stored is sealed under, or that a GM has named. No other key is taken. */
export const wanted = new Set<string>();
const opened = new Map<string, string>();

/** Client settings are shared by all worlds and users of a browser (F-20). */
function keyring(): Keyring {
  return game.settings.get(SYSTEM, "keyrings")[game.user.id] ?? { keys: {}, own: [] };
}

function keep(keys: Keyring["keys"], own: string[] = []): void {
  const ring = keyring();
  const kept = { keys: { ...ring.keys, ...keys }, own: [...ring.own, ...own] };
  void game.settings.set(SYSTEM, "keyrings", {
    ...game.settings.get(SYSTEM, "keyrings"),
    [game.user.id]: kept,
  });
}

function fingerprint(key: string): string {
  return bytesToHex(xchacha20poly1305(hexToBytes(key), new Uint8Array(24)).encrypt(new Uint8Array(4)));
}

export function heldKeys(): Readonly<Keyring["keys"]> {
  return keyring().keys;
}

export function mayHold(user: User.Stored, lock: string): boolean {
  return user.isGM || (lock.split(":")[0] ?? "").split("+").includes(user.id);
}

/** Keeps those of the keys that are new and fit their locks. Returns whether there were any. */
export function takeKeys(given: object): boolean {
  const held = heldKeys();
  const sound = Object.entries(given).filter(
    ([lock, key]) =>
      wanted.has(lock) &&
      !Object.hasOwn(held, lock) &&
      /^[\da-f]{64}$/.test(String(key)) &&
      lock.endsWith(`:${fingerprint(key)}`) &&
      mayHold(game.user, lock),
  );
  if (sound.length > 0) keep(Object.fromEntries(sound));
  return sound.length > 0;
}

/** The players who own any of these actors. */
export function circleOf(...actors: (string | undefined)[]): string[] {
  const owned = actors.flatMap((key) => actorByKey(key ?? "") ?? []);
  return game.users
    .filter((user) => !user.isGM && owned.some((actor) => actor.testUserPermission(user, "OWNER")))
    .map(({ id }) => id);
}

/** The lock with which a GM seals for a circle. A new one's key is offered round at once. */
export function lockFor(circle: readonly string[]): string {
  const name = `${circle.toSorted().join("+")}:`;
  const known = keyring().own.find((lock) => lock.startsWith(name));
  if (known) return known;
  const key = bytesToHex(randomBytes(32));
  const lock = name + fingerprint(key);
  keep({ [lock]: key }, [lock]);
  announceKeys();
  return lock;
}

export function lockOf(sealed: string): string {
  return sealed.slice(0, sealed.indexOf("|"));
}

export function seal(value: unknown, lock: string): string {
  const json = JSON.stringify(value);
  const plain = new TextEncoder().encode(json);
  const padded = new Uint8Array(Math.ceil(plain.length / STEP) * STEP).fill(32);
  padded.set(plain);
  return `${lock}|${bytesToHex(cipher(hexToBytes(heldKeys()[lock] ?? "")).encrypt(padded))}`;
}

function want(lock: string): void {
  if (wanted.has(lock) || !mayHold(game.user, lock)) return;
  wanted.add(lock);
  // A document may be read before the socket is listened to, and joining asks for keys anyway.
  if (game.ready) setTimeout(announceKeys);
}

/** What was sealed, or `undefined` if this browser lacks the key or the text has been tampered with. */
export function unseal(sealed: string): unknown {
  const lock = lockOf(sealed);
  try {
    if (!opened.has(sealed)) {
      const keys = heldKeys();
      if (!Object.hasOwn(keys, lock)) return void want(lock);
      if (opened.size > CACHED) opened.clear();
      const plain = cipher(hexToBytes(keys[lock] ?? "")).decrypt(hexToBytes(sealed.slice(lock.length + 1)));
      opened.set(sealed, new TextDecoder().decode(plain));
    }
    return JSON.parse(opened.get(sealed) ?? "");
  } catch {
    return undefined;
  }
}
