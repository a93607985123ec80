/** Finding documents, their classes and their collections. */
import { EMBEDDED, embeddedIn, WORLD_COLLECTIONS } from "../../common/protocol.ts";
import { DocumentCollection } from "../collection.ts";
import type { TypeDataModel } from "../model.ts";
import type { Document } from "./document.ts";

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel | undefined>;
  typeLabels: Record<string, string>;
}

export function configOf(documentName: string): DocumentConfig {
  return Reflect.get(CONFIG, documentName);
}

export function getDocumentClass(documentName: string): typeof Document {
  return configOf(documentName).documentClass;
}

export const settingDocuments = new DocumentCollection<Document>();

export function collectionOf(documentName: string, parent: Document | null): DocumentCollection<Document> {
  if (!parent && documentName === "Setting") return settingDocuments;
  const field: string | undefined = parent
    ? EMBEDDED[parent.documentName]?.[documentName]
    : Reflect.get(WORLD_COLLECTIONS, documentName);
  if (!field) throw new Error(`There are no ${documentName} documents in ${parent?.uuid ?? "the world"}.`);
  return Reflect.get(parent ?? game, field);
}

/** The kinds of child that a document has in this version, each with its field. */
export function childrenOf({ documentName, schema }: Document): [child: string, field: string][] {
  return embeddedIn(documentName).filter(([, field]) => schema.has(field));
}

export function findDocument(
  documentName: string,
  id: unknown,
  parent: Document | null,
): Document | undefined {
  if (parent?.documentName !== "Token") return collectionOf(documentName, parent).get(id);
  const actor: Document | null = Reflect.get(parent, "actor");
  return documentName === "Actor" && actor?.parent && actor.id === id ? actor : undefined;
}

/** Follows pairs of a document name and an id, down from a document or from the world. */
export function descend(root: Document | null, parts: string[]): Document | null {
  let found = root;
  for (let i = 0; i < parts.length; i += 2) {
    const name = parts[i] ?? "";
    const holder: object = found ? (EMBEDDED[found.documentName] ?? {}) : WORLD_COLLECTIONS;
    if (found?.documentName !== "Token" && !Object.hasOwn(holder, name)) return null;
    found = findDocument(name, parts[i + 1], found) ?? null;
    if (!found) return null;
  }
  return found;
}
