import { asData, isData, type Data } from "../data.ts";
import { deepClone } from "../utils.ts";
import { DataField, type CleanOptions } from "./field.ts";

export type Fields = Record<string, DataField>;

function adopt(parent: DataField, child: DataField, name: string): DataField {
  if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (child.parent) throw new Error(`The "${name}" field already belongs to another schema.`);
  child.parent = parent;
  child.name = name;
  return child;
}

function check(field: DataField, key: string | number, value: unknown, options: CleanOptions): void {
  const failure = field.validate(value, options);
  if (failure) throw new Error(`${key}: ${failure.message}`);
}

function mapValues(data: Data, change: (value: unknown) => unknown): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value)]));
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? {} : initial;
  }

  override _cast(value: unknown): unknown {
    const isModel = typeof value === "object" && value && "toObject" in value;
    return isModel && typeof value.toObject === "function" ? value.toObject() : asData(value);
  }

  override _validateType(value: unknown, _options: CleanOptions): void {
    if (!isData(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model?: object): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    const { validateKey } = this.options;
    for (const key of Object.keys(data)) {
      if (typeof validateKey === "function" && validateKey(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    super._validateType(value, options);
    for (const [key, entry] of Object.entries(asData(value))) check(this.element, key, entry, options);
  }

  override initialize(value: unknown, model?: object): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

export class SchemaField extends DataField {
  readonly fields: Fields;

  constructor(fields: Fields, options: Data = {}) {
    super(options);
    this.fields = fields;
    for (const [name, field] of this.entries()) adopt(this, field, name);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.get(name);
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? {} : initial;
  }

  override _cast(value: unknown): unknown {
    return ObjectField.prototype._cast(value);
  }

  /** Cleans in place, because a model and its document share one source. */
  override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = asData(value);
    const inner = { ...options, source: options.source ?? data };
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.entries()) {
      if (options.partial && !(name in data)) continue;
      const cleaned = field.clean(data[name], inner);
      if (cleaned === undefined) delete data[name];
      else data[name] = cleaned;
    }
    return data;
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    if (!isData(value)) throw new Error("must be an object");
    const inner = { ...options, source: options.source ?? value };
    for (const [name, field] of this.entries()) {
      if (!options.partial || name in value) check(field, name, value[name], inner);
    }
  }

  override initialize(value: unknown, model?: object): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]),
    );
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || !value) return value;
    return Object.fromEntries(
      this.entries().map(([name, field]) => [name, field.toObject(Reflect.get(value, name))]),
    );
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return initial === undefined && this.required ? [] : initial;
  }

  /** An object with number keys becomes a whole new array, so updating one element loses the rest. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isData(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d{1,4}$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    return this._cast(value).map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  override _validateType(value: unknown, options: CleanOptions): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min || value.length > this.max)
      throw new Error("has the wrong number of entries");
    value.forEach((entry, index) => check(this.element, index, entry, { ...options, partial: false }));
  }

  override initialize(value: unknown, model?: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}
