import { CONST } from "../../common/constants.ts";
import { asData, type Data } from "../../common/data.ts";
import type { Fields } from "../../common/fields/index.ts";
import { applyDocumentPatch } from "../../common/patch.ts";
import { mayWrite, userLevel } from "../../common/permissions.ts";
import type { Action } from "../../common/protocol.ts";
import { coreFields } from "../../common/schemas/index.ts";
import { subtypes } from "../../common/schemas/parts.ts";
import type { Located } from "../../common/sources.ts";
import { getProperty } from "../../common/utils.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { sheetFor } from "../applications/sheet-config.ts";
import type { DocumentCollection } from "../collection.ts";
import { sources, welcome } from "../connection.ts";
import { classOf, DataModel, TypeDataModel, type ModelContext, type Veto } from "../model.ts";
import { ForcedDeletion, fromPatch } from "../operators.ts";
import type { CompendiumCollection } from "../packs.ts";
import { diffDocument } from "./diff.ts";
import { adoptSource, schemaHost } from "./fields.ts";
import { childrenOf, collectionOf, getDocumentClass } from "./registry.ts";
import { modify } from "./requests.ts";
import type { User } from "./user.ts";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** Documents that are filling their fields. Their children wait to be prepared by them. */
const filling = new WeakSet<Document>();

function located(document: Document): Located {
  return {
    documentName: document.documentName,
    source: document._source,
    parent: document.parent && located(document.parent),
  };
}

function typeModel({ system }: Document): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

function checkScope(scope: string): void {
  if (!["core", "world", welcome.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid.`);
}

export type Descendants = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

export class Document extends DataModel {
  declare parent: Document | null;
  declare readonly pack: string | null;
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare system: unknown;
  declare flags: Data;
  declare apps: Record<string, ApplicationV2>;

  static documentName = "";

  static override defineSchema(): Fields {
    return coreFields(this.documentName, schemaHost());
  }

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return subtypes(welcome.manifest, this.documentName);
  }

  static createDocuments(data: object[] = [], operation: Data = {}): Promise<Document[]> {
    return modify({ ...operation, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: object[] = [], operation: Data = {}): Promise<Document[]> {
    return modify({ ...operation, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: unknown[] = [], operation: Data = {}): Promise<Document[]> {
    return modify({ ...operation, action: "delete", documentName: this.documentName, ids });
  }

  static async create(data: object, operation: Data = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  get documentName(): string {
    return classOf<typeof Document>(this).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }

  get compendium(): CompendiumCollection | null {
    return this.pack ? (game.packs.get(this.pack) ?? null) : null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get sheet(): ApplicationV2 | null {
    return sheetFor(this);
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium?.getUserLevel(user) ?? userLevel(sources, user._source, located(this));
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : LEVELS[permission];
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user: User, action: Action, data: Data = {}): boolean {
    return mayWrite(sources, user._source, action, located(this), data);
  }

  override _configure({ pack = null }: ModelContext): void {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? pack });
  }

  override _initialize(): void {
    if (!this.apps) Object.defineProperty(this, "apps", { value: {} });
    filling.add(this);
    try {
      super._initialize();
    } finally {
      filling.delete(this);
    }
    if (!this.parent || !filling.has(this.parent)) this._safePrepareData();
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed to prepare ${this.uuid}:`, error);
    }
  }

  prepareData(): void {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const [name] of childrenOf(this))
      for (const child of collectionOf(name, this)) child._safePrepareData();
  }

  prepareDerivedData(): void {}

  override updateSource(changes: object = {}, options: Data = {}): Data {
    const diff = diffDocument(this, changes, { recursive: options.recursive });
    if (!options.dryRun) {
      applyDocumentPatch(this.documentName, this._source, diff);
      adoptSource(this, this._source);
    }
    return fromPatch(diff);
  }

  async update(data: object = {}, operation: Data = {}): Promise<Document | undefined> {
    const options = { ...operation, parent: this.parent, pack: this.pack };
    return (await classOf<typeof Document>(this).updateDocuments([{ ...data, _id: this.id }], options))[0];
  }

  async delete(operation: Data = {}): Promise<Document | undefined> {
    return (
      await classOf<typeof Document>(this).deleteDocuments([this.id], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    return collectionOf(childrenOf(this).find(([, field]) => field === name)?.[0] ?? name, this);
  }

  getEmbeddedDocument(name: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  createEmbeddedDocuments(name: string, data: object[] = [], operation: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: object[] = [], operation: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: unknown[], operation: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(asData(this.flags[scope]), key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    if (welcome.generation >= 14) return this.setFlag(scope, key, new ForcedDeletion());
    return this.setFlag(scope, key.replace(/[^.]+$/, "-=$&"), null);
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Data, options: Data, user: User): Veto {
    return typeModel(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Veto {
    return typeModel(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Veto {
    return typeModel(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    typeModel(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    typeModel(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    typeModel(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...[, , , , options]: Descendants): void {
    if (options.render !== false) this.render();
  }

  _onUpdateDescendantDocuments(...[, , , , options]: Descendants): void {
    if (options.render !== false) this.render();
  }

  _onDeleteDescendantDocuments(...[, , , , options]: Descendants): void {
    if (options.render !== false) this.render();
  }
}
