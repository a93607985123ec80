/** Short forms for the fields that core schemas repeat. */
import { asData, type Data } from "../data.ts";
import * as f from "../fields/index.ts";
import type { Generation, Manifest } from "../protocol.ts";

/** What a core schema needs from its host. The server has no system code, so it passes plain fields. */
export interface SchemaHost {
  generation: Generation;
  manifest: Manifest;
  system(documentName: string): f.DataField;
  embedded(documentName: string): f.DataField;
  foreign(documentName: string): f.DataField;
  /** The `img` field, whose default comes from the document class. */
  artwork(documentName: "Actor" | "Item"): f.DataField;
}

export const id = (): f.DataField => new f.DocumentIdField();
export const bool = (initial = false): f.DataField => new f.BooleanField({ initial });
export const text = (options: Data = {}): f.DataField => new f.StringField({ required: true, ...options });
export const name = (): f.DataField => text({ blank: false });
export const html = (): f.DataField => new f.HTMLField();
export const color = (initial: string | null = null): f.DataField => new f.ColorField({ initial });
export const group = (fields: f.Fields, options: Data = {}): f.DataField =>
  new f.SchemaField(fields, options);
export const list = (element: f.DataField): f.DataField => new f.ArrayField(element);
export const object = (options: Data = {}): f.DataField => new f.ObjectField(options);
export const optionalText = (): f.DataField => text({ nullable: true, blank: false, initial: null });

export function number(initial: number | null, options: Data = {}): f.DataField {
  return new f.NumberField({ required: true, nullable: initial === null, initial, ...options });
}

export function integer(initial: number | null, options: Data = {}): f.DataField {
  return number(initial, { integer: true, ...options });
}

export const alpha = (initial: number): f.DataField => number(initial, { min: 0, max: 1 });

export function choice(initial: number, choices: object): f.DataField {
  return number(initial, { choices: Object.values(choices) });
}

export function image(initial: string | null = null): f.DataField {
  return new f.FilePathField({ categories: ["IMAGE"], initial });
}

export function media(initial: string | null = null): f.DataField {
  return new f.FilePathField({ categories: ["IMAGE", "VIDEO"], wildcard: true, initial });
}

export function texture(src: string | null, anchor: number, fit: string, threshold: number): f.DataField {
  return group({
    src: media(src),
    anchorX: number(anchor),
    anchorY: number(anchor),
    offsetX: integer(0),
    offsetY: integer(0),
    fit: text({ initial: fit }),
    scaleX: number(1),
    scaleY: number(1),
    rotation: number(0),
    tint: color("#ffffff"),
    alphaThreshold: alpha(threshold),
  });
}

export function ownership(level = 0): f.DataField {
  const validate = (value: unknown): boolean =>
    Object.entries(asData(value)).every(
      ([key, held]) => /^(default|[a-zA-Z0-9]{16})$/.test(key) && [-1, 0, 1, 2, 3].some((n) => n === held),
    );
  return object({ initial: { default: level }, validate, validationError: "must map user ids to levels" });
}

export function stats(): f.DataField {
  return group({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(null),
    modifiedTime: number(null),
    lastModifiedBy: id(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    exportSource: object({ nullable: true, initial: null }),
  });
}

/** The subtypes that a document may have: core's own, then those that the manifest declares. */
export function subtypes(manifest: Manifest, documentName: string): string[] {
  const core = documentName === "JournalEntryPage" ? ["text", "image", "pdf", "video"] : ["base"];
  return [...core, ...Object.keys(manifest.documentTypes?.[documentName] ?? {})];
}

export function typed(host: SchemaHost, documentName: string, initial?: string): f.Fields {
  const choices = subtypes(host.manifest, documentName).filter((type) => initial || type !== "base");
  return { type: text({ choices, initial }), system: host.system(documentName) };
}
