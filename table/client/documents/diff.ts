import { asRows, isData, type Data } from "../../common/data.ts";
import { applyPatch, diffSources, ownFields } from "../../common/patch.ts";
import { deepClone, isEmpty, randomID } from "../../common/utils.ts";
import { checkSource, classOf, migrate } from "../model.ts";
import { toPatch } from "../operators.ts";
import type { Document } from "./document.ts";
import { modelFor } from "./fields.ts";
import { childrenOf, collectionOf, getDocumentClass } from "./registry.ts";

function diffPatch(document: Document, patch: Data, all: boolean): Data {
  const { documentName, _source } = document;
  const model = classOf<typeof Document>(document);
  // Foundry migrates the changes alone, so a migration that fills in defaults overwrites stored values.
  migrate(model, patch);
  const typeModel = isData(patch.system) && modelFor(documentName, _source.type);
  if (typeModel && isData(patch.system)) migrate(typeModel, patch.system);

  const before = ownFields(documentName, _source);
  const after = model.cleanData(applyPatch(deepClone(before), ownFields(documentName, patch)));
  if ("system" in before && after.type !== before.type && !("==system" in patch)) {
    throw new Error("The type of a document can be changed only if its system field is replaced too.");
  }
  checkSource(model, after);
  const diff = diffSources(before, ownFields(documentName, after), patch, all);
  for (const [child, field] of childrenOf(document)) {
    const rows = asRows(patch[field]).flatMap((row) => {
      const held = collectionOf(child, document).get(row._id);
      if (!held)
        return new (getDocumentClass(child))(
          { ...row, _id: row._id ?? randomID() },
          { parent: document },
        ).toObject();
      const changed = diffPatch(held, row, all);
      return isEmpty(changed) ? [] : { ...changed, _id: row._id };
    });
    if (rows.length) diff[field] = rows;
  }
  return diff;
}

/** What `changes` would alter in a document's source, once cleaned. Throws if the result is invalid. */
export function diffDocument(document: Document, changes: object, { recursive, diff }: Data): Data {
  let patch = toPatch(changes);
  if (recursive === false) {
    const own = ownFields(document.documentName, patch);
    patch = Object.fromEntries(
      Object.entries(patch).map(([key, value]) => [
        key in own && /^[a-z]/i.test(key) ? `==${key}` : key,
        value,
      ]),
    );
  }
  return diffPatch(document, patch, diff === false);
}
