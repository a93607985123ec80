import { asData, type Data } from "../data.ts";
import { DataField } from "./field.ts";

function checkChoice(choices: unknown, value: unknown): void {
  if (!choices) return;
  const offered: unknown = typeof choices === "function" ? choices() : choices;
  const allowed = Array.isArray(offered) ? offered.includes(value) : String(value) in asData(offered);
  if (!allowed) throw new Error(`${String(value)} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }

  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    let number = this.integer ? Math.round(value) : value;
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? -Infinity) || value > (this.max ?? Infinity)) throw new Error("is out of range");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  override getInitialValue(source?: Data): unknown {
    if (this.initial === undefined && this.required && this.blank && !this.nullable) return "";
    return super.getInitialValue(source);
  }

  override clean(value: unknown, options = {}): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  override _cast(value: unknown): unknown {
    return String(value);
  }

  override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") checkChoice(this.choices, value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(value: unknown): void {
    JSON.parse(String(value));
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  declare categories: string[];
  declare wildcard: boolean;

  static override get _defaults(): Data {
    return {
      ...super._defaults,
      categories: [],
      wildcard: false,
      nullable: true,
      blank: false,
      initial: null,
    };
  }

  override _validateType(value: unknown): void {
    super._validateType(value);
    const path = String(value);
    if (path === "" || (this.wildcard && path.includes("*"))) return;
    if (!this.categories.some((category) => EXTENSIONS[category]?.test(path))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  override _validateType(value: unknown): void {
    if (!/^#[0-9a-f]{6}$/i.test(String(value))) throw new Error("must be a hexadecimal colour");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  /** A document stands for its id. */
  override _cast(value: unknown): unknown {
    return typeof value === "object" && value && "_id" in value ? value._id : String(value);
  }

  override _validateType(value: unknown): void {
    if (!/^[a-zA-Z0-9]{16}$/.test(String(value))) throw new Error("must be a 16-character alphanumeric id");
  }
}

export class DocumentUUIDField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  override _validateType(value: unknown): void {
    if (!/^[\w.-]+\.[a-zA-Z0-9]{16}$/.test(String(value))) throw new Error("must be a document UUID");
  }
}

export class AnyField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, nullable: true };
  }
}
