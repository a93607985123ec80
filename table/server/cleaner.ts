import { asData, asRows, type Data } from "../common/data.ts";
import {
  ArrayField,
  DocumentIdField,
  FilePathField,
  ObjectField,
  SchemaField,
} from "../common/fields/index.ts";
import { embeddedIn, type Generation, type Manifest } from "../common/protocol.ts";
import { coreFields } from "../common/schemas/index.ts";
import type { SchemaHost } from "../common/schemas/parts.ts";
import { randomID } from "../common/utils.ts";

/** Cleans and validates core fields. Like Foundry's server, it runs no system code, so `system` passes as is. */
export class Cleaner {
  readonly #schemas = new Map<string, SchemaField>();
  readonly #host: SchemaHost;

  constructor(manifest: Manifest, generation: Generation) {
    this.#host = {
      manifest,
      generation,
      system: () => new ObjectField(),
      embedded: () => new ArrayField(new ObjectField()),
      foreign: () => new DocumentIdField(),
      artwork: () => new FilePathField({ categories: ["IMAGE"], initial: undefined }),
    };
  }

  /** Cleans in place, children included, and gives an id to whatever lacks one. Throws if invalid. */
  clean(documentName: string, source: Data): Data {
    const schema = this.#schemas.get(documentName) ?? new SchemaField(coreFields(documentName, this.#host));
    this.#schemas.set(documentName, schema);
    source._id ??= randomID();
    const failure = schema.validate(schema.clean(source));
    if (failure) throw new Error(`${documentName} validation failed: ${failure.message}`);
    for (const [child, field] of embeddedIn(documentName)) {
      const ids = asRows(source[field]).map((row) => this.clean(child, row)._id);
      if (new Set(ids).size < ids.length) throw new Error(`${documentName} holds two ${field} with one id.`);
    }
    if (documentName === "Token") this.#cleanDelta(asData(source.delta));
    return source;
  }

  /** A delta's children are whole documents, apart from the marks that deleted ones leave. */
  #cleanDelta(delta: Data): void {
    for (const [child, field] of embeddedIn("Actor"))
      for (const row of asRows(delta[field])) if (!row._tombstone) this.clean(child, row);
  }
}
