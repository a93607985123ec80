import type { Beat, GameRecord } from "../../engine/record.ts";
import type { Pending } from "../../engine/state.ts";
import { lockOfRecord } from "../secrets/records.ts";
import { seal, unseal } from "../secrets/vault.ts";
import { SYSTEM } from "../system.ts";
import type { RollMode, Write } from "../version.ts";
import type { ItemMove } from "./item-writes.ts";
import type { TokenMove } from "./token-writes.ts";
import { journal, pageId, volumeOf, volumes } from "./volumes.ts";

/** A record, with all that another GM needs to finish writing it. */
export interface Entry extends GameRecord {
  sender: string;
  /** The tab that wrote it. */
  tab: string;
  ruleset: string;
  scene: string;
  combat: string;
  mode: RollMode;
  caption: string;
  items: ItemMove[];
  moves: TokenMove[];
  clock?: { from: number; seconds: number };
  /** It holds a secret to which this browser lacks the key, so it looks as if it did nothing. */
  unread?: true;
}

/** A pending hit. These live on the journal, because a first blow waits for its answer before any Combat exists. */
export interface WaitingHit {
  hit: Pending;
  ruleset: string;
  scene: string;
  combat: string;
  /** It was rolled in the open, so everybody may see what it comes to. */
  open: boolean;
}

const parsed = new WeakMap<object, Entry>();

/** A damaged page stands for a record that did nothing, so that play goes on. */
function readPage(json: string, seq: number): Entry & { sealed?: string } {
  try {
    // Pages are written by `pageFor` alone, and never changed.
    const entry = JSON.parse(json) as Entry;
    if (Array.isArray(entry.beats)) return entry;
  } catch {
    // As below.
  }
  return {
    id: "",
    seq,
    beats: [],
    sender: "",
    tab: "",
    ruleset: SYSTEM,
    scene: "",
    combat: "",
    mode: "public",
    caption: "",
    items: [],
    moves: [],
  };
}

/** The records that are kept, oldest first. */
export function history(): Entry[] {
  const pages = journal() ? volumes().flatMap((volume) => volume.pages.contents) : [];
  const entries = pages.flatMap((page) => {
    const known = parsed.get(page);
    if (known || !("json" in page.system) || typeof page.system.json !== "string") return known ?? [];

    const { sealed, ...shell } = readPage(page.system.json, Number(page.name));
    const entry = sealed === undefined ? shell : (unseal(sealed) as Entry | undefined);
    if (entry) parsed.set(page, entry);
    return entry ?? { ...shell, unread: true as const };
  });
  return entries.sort((a, b) => a.seq - b.seq);
}

export function erasure({ seq }: Entry): Write {
  return { action: "delete", documentName: "JournalEntryPage", parent: volumeOf(seq), ids: [pageId(seq)] };
}

export function pageFor(entry: Entry): Write {
  const lock = lockOfRecord(entry);
  const stored = lock
    ? { ...entry, beats: [], caption: "", items: [], moves: [], clock: undefined, sealed: seal(entry, lock) }
    : entry;
  const page = {
    _id: pageId(entry.seq),
    name: String(entry.seq),
    type: "record",
    system: { json: JSON.stringify(stored) },
  };
  return {
    action: "create",
    documentName: "JournalEntryPage",
    parent: volumeOf(entry.seq),
    data: [page],
    keepId: true,
  };
}

/** A secret row as it is stored. */
export type SealedHit = Omit<WaitingHit, "hit"> & { sealed: string; by: string };

let parsedHits = new Map<string, WaitingHit>();

function storedHits(): [id: string, hit: WaitingHit | SealedHit][] {
  const before = parsedHits;
  parsedHits = new Map();
  return Object.entries(journal()?.getFlag(SYSTEM, "pending") ?? {}).map(([id, json]) => {
    // These too are written by the referee alone.
    const stored = before.get(json) ?? (JSON.parse(json) as WaitingHit | SealedHit);
    const waiting = "sealed" in stored ? (unseal(stored.sealed) as WaitingHit | undefined) : stored;
    if (waiting) parsedHits.set(json, waiting);
    return [id, waiting ?? stored];
  });
}

/** The pending rows that this browser can read. */
export function waitingHits(): Map<string, WaitingHit> {
  return new Map(storedHits().flatMap(([id, stored]) => ("hit" in stored ? [[id, stored]] : [])));
}

export function unreadHits(): Map<string, SealedHit> {
  return new Map(storedHits().flatMap(([id, stored]) => ("sealed" in stored ? [[id, stored]] : [])));
}

/** The earlier beats that a record takes back. */
export function reversedBy({ reverses = [] }: GameRecord): Beat[] {
  const records = reverses.length > 0 ? history() : [];
  return reverses.flatMap(
    ([seq, place]) => records.find((earlier) => earlier.seq === seq)?.beats[place] ?? [],
  );
}
