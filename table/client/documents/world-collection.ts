import { asData, type Data } from "../../common/data.ts";
import { deepClone } from "../../common/utils.ts";
import { DocumentCollection } from "../collection.ts";
import { Document } from "./document.ts";
import { getDocumentClass } from "./registry.ts";

export class WorldCollection<T> extends DocumentCollection<T> {
  /** The data for a world copy of a pack's document. */
  fromCompendium(
    document: Document | Data,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ): Data {
    const data = document instanceof Document ? document.toObject() : deepClone(document);
    if (document instanceof Document && document.pack)
      data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }
}

/** Copies a pack's document into the world. */
export async function importEntry(entry: Document): Promise<Document | undefined> {
  const data = game.items.fromCompendium(entry, { clearFolder: true });
  return (await getDocumentClass(entry.documentName).createDocuments([data]))[0];
}
