/** Translates between each version's way of deleting or replacing a key and the table's own patches. */
import { isData, type Data } from "../common/data.ts";
import { plainKey } from "../common/patch.ts";
import { expandObject } from "../common/utils.ts";
import { welcome } from "./connection.ts";

const replacements = new WeakMap<object, unknown>();

export class DataFieldOperator {
  static get(value: unknown): unknown {
    return value instanceof DataFieldOperator ? replacements.get(value) : value;
  }
}

export class ForcedDeletion extends DataFieldOperator {
  static create(): ForcedDeletion {
    return new ForcedDeletion();
  }
}

export class ForcedReplacement extends DataFieldOperator {
  constructor(value: unknown) {
    super();
    replacements.set(this, value);
  }

  /** The result reads like the value it wraps, as a `_preUpdate` that inspects the changes expects. */
  static create(value: unknown): ForcedReplacement {
    const operator = new ForcedReplacement(value);
    return isData(value) ? Object.assign(operator, value) : operator;
  }
}

function convert(changes: Data): Data {
  const patch: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key !== plainKey(key) && welcome.generation >= 14) {
      console.warn(`The "${key}" form is deprecated since v14. Use _del or _replace.`);
    }
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) patch[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement)
      Object.assign(patch, expandObject({ [`==${key}`]: replacements.get(value) }));
    else patch[key] = isData(value) ? convert(value) : value;
  }
  return patch;
}

export function toPatch(changes: object): Data {
  return convert(expandObject(changes));
}

/** A patch as this version's hooks and callbacks see it. */
export function fromPatch(patch: Data): Data {
  if (welcome.generation < 14) return patch;
  const changes: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    if (key.startsWith("-=")) changes[plainKey(key)] = new ForcedDeletion();
    else if (key.startsWith("==")) changes[plainKey(key)] = ForcedReplacement.create(value);
    else changes[key] = isData(value) ? fromPatch(value) : value;
  }
  return changes;
}
