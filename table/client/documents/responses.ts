/** Every client's half of a write: applying it, then the `_on` methods and hooks. */
import { asRows, type Data } from "../../common/data.ts";
import { EMBEDDED, WORLD_COLLECTIONS, type Action, type Operation } from "../../common/protocol.ts";
import { sources } from "../connection.ts";
import { Hooks } from "../hooks.ts";
import { fromPatch } from "../operators.ts";
import type { Document } from "./document.ts";
import { loadDocument } from "./fields.ts";
import { collectionOf, descend, findDocument } from "./registry.ts";
import { refreshUnlinked } from "./unlinked.ts";

export interface Change {
  action: Action;
  document: Document;
  /** The source of a created document, or the patch of an updated one. */
  row: Data;
  options: Data;
  userId: string;
}

const watchers: ((change: Change) => void)[] = [];

/** How the table's own interface follows the world, apart from hooks that a system could remove. */
export function watchDocuments(watcher: (change: Change) => void): void {
  watchers.push(watcher);
}

export function loadWorld(documentNames = Object.keys(WORLD_COLLECTIONS)): void {
  for (const name of documentNames) {
    for (const source of sources.all(name)) loadDocument(collectionOf(name, null), name, source, null);
  }
}

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** Brings the documents in line with the sources, which have just changed. */
function reload({ action, documentName, rows }: Operation, parent: Document | null): void {
  const token = lineage(parent).find((ancestor) => ancestor.documentName === "Token");
  if (token) return refreshUnlinked((candidate) => candidate === token);
  const collection = collectionOf(documentName, parent);
  const field = EMBEDDED[parent?.documentName ?? ""]?.[documentName] ?? "";
  for (const { _id } of rows) {
    if (action !== "update") collection.delete(String(_id));
    const source = parent
      ? asRows(parent._source[field]).find((row) => row._id === _id)
      : sources.find(documentName, _id)?.source;
    if (source) loadDocument(collection, documentName, source, parent);
  }
  // Scenes and journals derive nothing from their children, and can hold hundreds.
  const root = lineage(parent).at(-1);
  if (root && !["Scene", "JournalEntry"].includes(root.documentName)) root.reset();
  const ids = root?.documentName === "Actor" ? [root.id] : rows.map(({ _id }) => _id);
  if ((root?.documentName ?? documentName) === "Actor")
    refreshUnlinked(({ actorId }) => ids.includes(actorId), true);
  else if (documentName === "Token") refreshUnlinked(({ id }) => ids.includes(id), true);
}

function safely(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

function announce(
  { action, documentName, options }: Operation,
  parent: Document | null,
  changes: Change[],
  userId: string,
): void {
  const data = changes.map(({ row }) => (action === "delete" ? row._id : fromPatch(row)));
  for (const { document, row } of changes) {
    const changed = action === "update" ? fromPatch(row) : row;
    safely(() => {
      if (action === "create") document._onCreate(changed, options, userId);
      else if (action === "update") document._onUpdate(changed, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(
      `${action}${documentName}`,
      document,
      ...(action === "delete" ? [] : [changed]),
      options,
      userId,
    );
  }
  const field = EMBEDDED[parent?.documentName ?? ""]?.[documentName];
  if (parent && field) {
    const method = (
      {
        create: "_onCreateDescendantDocuments",
        update: "_onUpdateDescendantDocuments",
        delete: "_onDeleteDescendantDocuments",
      } as const
    )[action];
    const documents = changes.map(({ document }) => document);
    for (const ancestor of lineage(parent))
      safely(() => ancestor[method](parent, field, documents, data, options, userId));
  }
  for (const change of changes) for (const watcher of watchers) safely(() => watcher(change));
}

/** Applies operations in turn. An early one's hooks run before a later one is applied, which is the harsher order. */
export function applyOperations(operations: Operation[], userId: string): Document[][] {
  return operations.map((operation) => {
    const { action, documentName, parentUuid, rows, options } = operation;
    const parent = descend(null, parentUuid?.split(".") ?? []);
    const find = (): (Document | undefined)[] =>
      rows.map(({ _id }) => findDocument(documentName, _id, parent));
    const orphaned = parentUuid !== null && !parent;
    const before = orphaned ? [] : find();
    sources.apply(operation);
    if (orphaned) return [];
    reload(operation, parent);
    const documents = action === "delete" ? before : find();
    const changes = documents.flatMap((document, index) =>
      document ? { action, document, row: rows[index] ?? {}, options, userId } : [],
    );
    announce(operation, parent, changes, userId);
    return changes.map(({ document }) => document);
  });
}
