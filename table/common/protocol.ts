/** What a tab and the server say to each other. Each message is one websocket frame of JSON. */
import type { CONST } from "./constants.ts";
import type { Data } from "./data.ts";

export type Generation = 13 | 14;

/** World collections by document name, in the order that a client loads them. */
export const WORLD_COLLECTIONS = {
  Setting: "settings",
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

/** Plain document sources by collection. */
export type WorldSeed = Partial<Record<(typeof WORLD_COLLECTIONS)[keyof typeof WORLD_COLLECTIONS], Data[]>>;

/** For each document name, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions", Wall: "walls", Level: "levels" },
  Combat: { Combatant: "combatants", CombatantGroup: "groups" },
  JournalEntry: { JournalEntryPage: "pages", JournalEntryCategory: "categories" },
};

export function embeddedIn(documentName: string): [child: string, field: string][] {
  return Object.entries(EMBEDDED[documentName] ?? {});
}

export interface PackManifest {
  name: string;
  label: string;
  type: string;
  path?: string;
  /** Levels by user role. */
  ownership?: Record<string, keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | undefined>;
}

/** Plain document sources by pack name. */
export type Packs = Record<string, Data[]>;

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  documentTypes?: Record<string, Record<string, unknown>>;
  packs?: PackManifest[];
  socket?: boolean;
  grid?: { type?: number; distance?: number; units?: string };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** A module that a test adds. */
export interface Module {
  id: string;
  title?: string;
  /** The source of an ES module, which runs after the system's and before `init`. */
  script?: string;
}

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Whole sources to create, patches with an `_id` to update, or only an `_id` to delete. */
  rows: Data[];
  options: Data;
}

export interface Welcome {
  event: "welcome";
  userId: string;
  generation: Generation;
  manifest: Manifest;
  packs: Packs;
  world: WorldSeed;
  online: string[];
  modules: Module[];
}

export interface Reply {
  event: "writeReply" | "queryReply";
  id: number;
  operations?: Operation[];
  result?: unknown;
  error?: string;
}

/** The close code of a cut connection, by what the tab does next. The close reason is how long it waits, in ms. */
export const CUT_CODES = { reload: 4101, resume: 4102, never: 4103 } as const;

export type ServerMessage =
  | Welcome
  | Reply
  | { event: "written"; userId: string; operations: Operation[] }
  | { event: "presence"; userId: string; active: boolean }
  | { event: "emit"; userId: string; channel: string; data: unknown }
  | { event: "targets"; userId: string; ids: string[] }
  | { event: "query"; id: number; userId: string; name: string; data: unknown; timeout?: number };

export type ClientMessage =
  | { event: "write"; id: number; operations: Operation[] }
  | { event: "emit"; channel: string; data?: unknown; recipients?: string[] }
  | { event: "targets"; ids: string[] }
  | { event: "query"; id: number; userId: string; name: string; data?: unknown; timeout?: number }
  | { event: "queryAnswer"; id: number; result?: unknown; error?: string };
