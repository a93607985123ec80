import { CONST } from "../common/constants.ts";
import { equal, type Data } from "../common/data.ts";
import type { PackManifest } from "../common/protocol.ts";
import { deepClone, getProperty, setProperty } from "../common/utils.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import { welcome } from "./connection.ts";
import type { Document } from "./documents/document.ts";
import { loadDocument } from "./documents/fields.ts";
import { getDocumentClass } from "./documents/registry.ts";
import type { User } from "./documents/user.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** Foundry asks its server, so an answer must never come within the same task. */
function roundTrip(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

function matches(source: Data, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    const held = getProperty(source, key.replace(/__in$/, ""));
    return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(held) : equal(held, wanted);
  });
}

/** A locked pack. As a collection, it holds only the documents that have been asked for. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly metadata: PackManifest & { id: string; packageName: string; packageType: string };
  readonly index = new Collection<Data>();
  readonly #sources: Data[];

  constructor(pack: PackManifest) {
    super();
    const packageName = welcome.manifest.id;
    this.metadata = { ...pack, id: `${packageName}.${pack.name}`, packageName, packageType: "system" };
    this.#sources = welcome.packs[pack.name] ?? [];
    this.#index(INDEX_FIELDS);
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get locked(): boolean {
    return true;
  }

  get ownership(): NonNullable<PackManifest["ownership"]> {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(CONST.USER_ROLES)
      .filter(([, role]) => user.hasRole(role))
      .map(([name]) => LEVELS[this.ownership[name] ?? "NONE"]);
    return Math.max(LEVELS.NONE, ...granted);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    await roundTrip();
    this.#index(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    await roundTrip();
    return this.#sources
      .filter((source) => matches(source, query))
      .flatMap((source) => {
        if (!this.has(String(source._id)))
          loadDocument(this, this.documentName, deepClone(source), null, this.collection);
        return this.get(source._id) ?? [];
      });
  }

  /** An index holds what is stored, without the defaults that a model would fill in. */
  #index(fields: string[]): void {
    for (const source of this.#sources) {
      const id = String(source._id);
      const entry = this.index.get(id) ?? { uuid: this.getUuid(id) };
      for (const field of fields) {
        const value = getProperty(source, field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
      this.index.set(id, entry);
    }
  }
}

export function loadPacks(): Collection<CompendiumCollection> {
  const packs = new Collection<CompendiumCollection>();
  for (const declared of welcome.manifest.packs ?? []) {
    const pack = new CompendiumCollection(declared);
    packs.set(pack.collection, pack);
  }
  return packs;
}
