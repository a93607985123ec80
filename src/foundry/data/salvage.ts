import type { Stored } from "../migration/upgrade.ts";
import { readWhole } from "../text.ts";
import { storedKey } from "../world/keys.ts";

type Field = foundry.data.fields.DataField.Any;

const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } =
  foundry.data.fields;

function isPlain(value: unknown): value is Stored {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/**
 * Moves to `damaged`, in place, each value that Foundry would reject the document for, or drop without a word.
 * Its field then takes the default, or in an update stays as it was. Only `whole` data is searched for unknown
 * keys and numbers out of range, which an update may fairly hold. Returns whether anything was found.
 */
export function salvage(schema: Field, system: Stored, whole: boolean): boolean {
  const found: Record<string, string> = {};

  /** The value to keep, or `undefined`. */
  function sift(field: Field | undefined, value: unknown, path: string): unknown {
    const isList = Array.isArray(value);
    const nested = isList || isPlain(value);
    // Neither a gap nor one of v14's operators is a stored value.
    if (value === undefined || (typeof value === "object" && !nested)) return value;
    const setAside = (): undefined => void (found[storedKey(path)] = JSON.stringify(value));
    if (!field) return whole ? setAside() : value;
    if (field instanceof NumberField) {
      if (value === "" && field.nullable) return value;
      const number = typeof value === "string" ? readWhole(value) : value;
      if (typeof number !== "number") return setAside();
      if (whole && (!Number.isInteger(number) || number < (field.min ?? number))) setAside();
      return number;
    }
    if (field instanceof BooleanField)
      return !nested && /^(true|false|0|1)$/.test(String(value)) ? value : setAside();
    if (field instanceof StringField) return nested ? setAside() : value;
    if (field instanceof ArrayField) {
      if (!isList) return whole ? setAside() : value;
      return value
        .map((entry, i) => sift(field.element, entry, `${path}/${i}`))
        .filter((entry) => entry !== undefined);
    }
    if (!isPlain(value)) return setAside();
    if (!(field instanceof SchemaField || field instanceof TypedObjectField)) return value;
    for (const [key, entry] of Object.entries(value)) {
      if (/^[-=]=/.test(key)) continue;
      const inner: Field | undefined =
        field instanceof SchemaField ? (field.has(key) ? field.fields[key] : undefined) : field.element;
      const kept = sift(inner, entry, path ? `${path}/${key}` : key);
      if (kept === undefined) Reflect.deleteProperty(value, key);
      else if (kept !== entry) value[key] = kept;
    }
    return value;
  }

  sift(schema, system, "");
  if (Object.keys(found).length === 0) return false;
  system.damaged = { ...(isPlain(system.damaged) && system.damaged), ...found };
  return true;
}
