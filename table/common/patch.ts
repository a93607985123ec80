/** Patches: nested data in which `-=key` deletes a key and `==key` replaces one without merging. */
import { asData, asRows, equal, isData, isUnsafeKey, type Data } from "./data.ts";
import { embeddedIn } from "./protocol.ts";
import { deepClone, isEmpty } from "./utils.ts";

export function plainKey(key: string): string {
  return key.replace(/^[-=]=/, "");
}

export function applyPatch(target: Data, patch: Data): Data {
  for (const [key, value] of Object.entries(patch)) {
    const name = plainKey(key);
    if (isUnsafeKey(name) || value === undefined) continue;
    if (key.startsWith("-=")) delete target[name];
    else if (isData(value)) target[name] = applyPatch(key === name ? asData(target[name]) : {}, value);
    else target[name] = deepClone(value);
  }
  return target;
}

/** A source without its embedded collections, so that copying it costs the same however many it holds. */
export function ownFields(documentName: string, source: Data): Data {
  const own = { ...source };
  for (const [, field] of embeddedIn(documentName)) delete own[field];
  return own;
}

/** Embedded collections merge by id, where any other array is replaced whole. */
export function applyDocumentPatch(documentName: string, source: Data, patch: Data): void {
  applyPatch(source, ownFields(documentName, patch));
  for (const [child, field] of embeddedIn(documentName)) {
    if (!(field in patch)) continue;
    const rows = asRows(source[field]);
    for (const row of asRows(patch[field])) {
      const held = rows.find(({ _id }) => _id === row._id);
      if (held) applyDocumentPatch(child, held, row);
      else rows.push(deepClone(row));
    }
    source[field] = rows;
  }
}

/** The patch that turns `before` into `after`. With `all`, it also keeps unchanged keys that were asked for. */
export function diffSources(before: Data, after: Data, asked: Data, all = false): Data {
  const diff: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, value] = [before[key], after[key]];
    const replaced = `==${key}` in asked;
    if (equal(old, value) && !(all && (replaced || key in asked))) continue;
    if (value === undefined) diff[`-=${key}`] = null;
    else if (replaced) diff[`==${key}`] = value;
    else if (isData(old) && isData(value)) {
      const nested = diffSources(old, value, asData(asked[key]), all);
      if (!isEmpty(nested)) diff[key] = nested;
    } else diff[key] = value;
  }
  return diff;
}
