/** Resolving a UUID, in the world or in a pack. */
import type { Data } from "../../common/data.ts";
import type { CompendiumCollection } from "../packs.ts";
import type { Document } from "./document.ts";
import { descend } from "./registry.ts";

function partsOf(uuid: unknown): string[] {
  return typeof uuid === "string" ? uuid.split(".") : [];
}

function packEntry(uuid: unknown): { pack: CompendiumCollection; id: string; below: string[] } | null {
  const [prefix, scope, name, documentName, id, ...below] = partsOf(uuid);
  const pack = prefix === "Compendium" && game.packs.get(`${scope}.${name}`);
  return pack && id && pack.documentName === documentName ? { pack, id, below } : null;
}

/** A pack gives only an index entry, unless the document has been loaded. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  const entry = packEntry(uuid);
  if (!entry) return descend(null, partsOf(uuid));
  const { pack, id, below } = entry;
  if (!below.length) return pack.get(id) ?? pack.index.get(id) ?? null;
  if (strict) throw new Error(`${String(uuid)} is embedded in a pack, and cannot be read synchronously.`);
  return null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  const entry = packEntry(uuid);
  if (!entry) return descend(null, partsOf(uuid));
  const root = await entry.pack.getDocument(entry.id);
  return root && descend(root, entry.below);
}

export async function resolveDrop(kind: typeof Document, { data, uuid }: Data): Promise<Document> {
  const dropped = data ? new kind(Object(data)) : await fromUuid(uuid);
  if (dropped?.documentName !== kind.documentName)
    throw new Error(`The dropped data does not lead to any ${kind.documentName}.`);
  return dropped;
}
