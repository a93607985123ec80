import { asData, isData, type Data } from "../common/data.ts";
import type { CleanOptions } from "../common/fields/field.ts";
import { SchemaField, type Fields } from "../common/fields/index.ts";
import { applyPatch, diffSources } from "../common/patch.ts";
import { deepClone, expandObject } from "../common/utils.ts";
import { fromPatch, toPatch } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
}

const schemas = new WeakMap<object, SchemaField>();

/** An instance's class, with its static members. */
export function classOf<C>(instance: object): C {
  // TypeScript types every `constructor` as a bare Function.
  return instance.constructor as C;
}

export function migrate(model: typeof DataModel, source: Data): Data {
  const migrated: unknown = model.migrateData(source);
  if (migrated !== source) throw new Error(`${model.name}.migrateData must change and return its argument.`);
  return source;
}

export function checkSource(model: typeof DataModel, source: Data): void {
  const failure = model.schema.validate(source);
  if (failure) throw new Error(`${model.name} validation failed: ${failure.message}`);
  model.validateJoint(source);
}

/** Fills itself inside this constructor, as Foundry's does, so a subclass's class fields overwrite its data. */
export class DataModel {
  declare _source: Data;
  declare parent: DataModel | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    Object.defineProperty(this, "_source", { value: this._initializeSource(data), writable: true });
    this.validate();
    this._initialize();
  }

  static defineSchema(): Fields {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return classOf<typeof DataModel>(this).schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return asData(this.schema.clean(source, options));
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, context);
  }

  _configure(_context: ModelContext): void {}

  _initializeSource(data: object): Data {
    const model = classOf<typeof DataModel>(this);
    let source = data instanceof DataModel ? data.toObject() : data;
    if (Object.keys(source).some((key) => key.includes("."))) source = expandObject(source);
    if (!isData(source)) throw new Error(`${model.name} must be given a plain object.`);
    return model.cleanData(migrate(model, source));
  }

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      // A reference to another document is looked up on each read.
      const read = typeof value === "function" ? { get: (): unknown => value() } : { value, writable: true };
      Object.defineProperty(this, name, { ...read, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate(): boolean {
    checkSource(classOf(this), this._source);
    return true;
  }

  updateSource(changes: object = {}, { dryRun = false }: Data = {}): Data {
    const model = classOf<typeof DataModel>(this);
    const patch = toPatch(changes);
    const after = model.cleanData(applyPatch(deepClone(this._source), patch));
    checkSource(model, after);
    const diff = diffSources(this._source, after, patch);
    if (!dryRun) {
      applyPatch(this._source, diff);
      this._initialize();
    }
    return fromPatch(diff);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export type Veto = Promise<boolean | void>;

export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: object): Veto {}
  async _preUpdate(_changes: Data, _options: Data, _user: object): Veto {}
  async _preDelete(_options: Data, _user: object): Veto {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
