import type { Data } from "../data.ts";
import { deepClone } from "../utils.ts";

export interface CleanOptions {
  /** The whole record that the value belongs to, which `initial` functions receive. */
  source?: Data;
  /** Leaves absent keys absent. */
  partial?: boolean;
}

export class DataField {
  // Options are copied onto the field, so these must not be emitted as class fields.
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare options: Data;
  declare name: string | undefined;
  declare parent: DataField | undefined;

  constructor(options: Data = {}) {
    const defaults = new.target._defaults;
    for (const key of Object.keys(defaults))
      Reflect.set(this, key, key in options ? options[key] : defaults[key]);
    this.options = options;
  }

  static get _defaults(): Data {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required && this.nullable ? null : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  /** Returns the failure, or nothing if the value is valid. */
  validate(value: unknown, options: CleanOptions = {}): Error | undefined {
    if (value === undefined) return this.required ? new Error("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : new Error("may not be null");
    try {
      this._validateType(value, options);
      const { validate, validationError } = this.options;
      if (typeof validate === "function" && validate(value, options) === false) {
        return new Error(String(validationError ?? "is not a valid value"));
      }
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
    return undefined;
  }

  _validateType(_value: unknown, _options: CleanOptions): void {}

  initialize(value: unknown, _model?: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }
}
