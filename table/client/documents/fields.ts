/** The core fields that need the system's models or other documents, which only a client has. */
import { asData, asRows, isData, type Data } from "../../common/data.ts";
import type { CleanOptions } from "../../common/fields/field.ts";
import { ArrayField, DocumentIdField, FilePathField, ObjectField } from "../../common/fields/index.ts";
import type { SchemaHost } from "../../common/schemas/parts.ts";
import { randomID } from "../../common/utils.ts";
import { DocumentCollection } from "../collection.ts";
import { welcome } from "../connection.ts";
import { checkSource, migrate, type TypeDataModel } from "../model.ts";
import type { Document } from "./document.ts";
import { collectionOf, configOf, getDocumentClass } from "./registry.ts";

export function modelFor(documentName: string, type: unknown): typeof TypeDataModel | undefined {
  return configOf(documentName).dataModels[String(type)];
}

/** Points a document at a source that has changed, and prepares it again. */
export function adoptSource(document: Document, source: Data): void {
  document._source = document._initializeSource(source);
  document.validate();
  document._initialize();
}

/** Makes or refreshes the document for a stored source. One that is invalid leaves its collection. */
export function loadDocument(
  collection: DocumentCollection<Document>,
  documentName: string,
  source: Data,
  parent: Document | null,
  pack: string | null = null,
): void {
  const id = String(source._id);
  try {
    const held = collection.get(id);
    if (held) adoptSource(held, source);
    else collection.set(id, new (getDocumentClass(documentName))(source, { parent, pack }));
    collection.invalidDocumentIds.delete(id);
  } catch (error) {
    collection.delete(id);
    collection.invalidDocumentIds.add(id);
    console.error(`Failed to load ${documentName} [${id}]:`, error);
  }
}

class TypeDataField extends ObjectField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  override _cleanType(value: unknown, { source, partial }: CleanOptions): unknown {
    const model = modelFor(this.#documentName, source?.type);
    return model ? model.cleanData(migrate(model, asData(value)), { partial }) : value;
  }

  override _validateType(value: unknown, { source }: CleanOptions): void {
    const model = modelFor(this.#documentName, source?.type);
    if (model) checkSource(model, asData(value));
  }

  override initialize(value: unknown, parent: Document): unknown {
    const model = modelFor(this.#documentName, parent._source.type);
    return model ? new model(asData(value), { parent }) : super.initialize(value);
  }

  override toObject(value: unknown): unknown {
    const { schema }: Partial<TypeDataModel> = Object(value);
    return schema && !isData(value) ? schema.toObject(value) : super.toObject(value);
  }
}

class EmbeddedCollectionField extends ArrayField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super(new ObjectField());
    this.#documentName = documentName;
  }

  override initialize(value: unknown, parent: Document): DocumentCollection<Document> {
    const collection: DocumentCollection<Document> =
      Reflect.get(parent, this.name ?? "") ?? new DocumentCollection();
    const rows = asRows(value);
    const ids = new Set(rows.map((row) => (row._id ??= randomID())));
    for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
    for (const row of rows) loadDocument(collection, this.#documentName, row, parent);
    return collection;
  }

  override toObject(value: unknown): unknown {
    return value instanceof DocumentCollection
      ? value.map((child: Document) => child.toObject(false))
      : value;
  }
}

class ForeignDocumentField extends DocumentIdField {
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }

  override initialize(value: unknown): unknown {
    return (): Document | null => collectionOf(this.#documentName, null).get(value) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

export function schemaHost(): SchemaHost {
  return {
    generation: welcome.generation,
    manifest: welcome.manifest,
    system: (name) => new TypeDataField(name),
    embedded: (name) => new EmbeddedCollectionField(name),
    foreign: (name) => new ForeignDocumentField(name),
    artwork: (name) => {
      const initial = (source: Data): string => CONFIG[name].documentClass.getDefaultArtwork(source).img;
      return new FilePathField({ categories: ["IMAGE"], initial });
    },
  };
}
